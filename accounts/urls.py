"""Only the parts of allauth that the site uses are routed, under the names allauth expects."""

from allauth.account import views as allauth
from django.urls import include, path, re_path

from accounts.views import colours, entrance, settings, stale, tokens
from accounts.views.access import account_required

change_password = settings.ChangePassword.as_view()

account_pages = [
    path("signup/", entrance.Signup.as_view(), name="account_signup"),
    path("login/", entrance.Login.as_view(), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("who/", stale.who),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/change/", account_required(change_password), name="account_change_password"),
    path("password/reset/", entrance.RequestReset.as_view(), name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        entrance.FinishReset.as_view(),
        name="account_reset_password_from_key",
    ),
    path("settings/", settings.overview, name="settings"),
    path("email/", settings.change_email, name="change_email"),
    path("data/", settings.download_data, name="download_data"),
    path("delete/", settings.delete_account, name="delete_account"),
    path("tokens/", tokens.tokens, name="tokens"),
    path("tokens/<int:pk>/revoke/", tokens.revoke, name="revoke_token"),
]

urlpatterns = [
    path("accounts/", include(account_pages)),
    path("admin/login/", entrance.admin_login),
    path("colours.css", colours.stylesheet, name="colours"),
]
