from django.contrib import admin
from django.urls import include, path

from tictactoe import installable, languages
from tictactoe.health import healthz

urlpatterns = [
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
    path("languages/<str:version>/<str:language>.js", languages.catalogue, name="catalogue"),
    path("favicon.ico", installable.favicon),
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    path("offline/", installable.offline, name="offline"),
    path("service-worker.js", installable.service_worker, name="service_worker"),
]
