from django.contrib import admin
from django.urls import include, path

from tictactoe.health import healthz

urlpatterns = [
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
]
