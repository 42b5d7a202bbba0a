"""The settings page, and what a player can do to their own account from it."""

from typing import Any

from allauth.account.views import PasswordChangeView
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from accounts import browsers, export, forms, limits, services
from accounts.preferences import BoardStyle, Theme
from accounts.views.access import account_required, has_account, logged_in_user
from accounts.views.limited import Limited

THEMES: list[tuple[Theme, Promise]] = [
    ("system", pgettext_lazy("theme", "System")),
    ("light", pgettext_lazy("theme", "Light")),
    ("dark", pgettext_lazy("theme", "Dark")),
]
BOARD_STYLES: list[tuple[BoardStyle, Promise]] = [
    ("tiles", pgettext_lazy("board style", "Tiles")),
    ("lines", pgettext_lazy("board style", "Lines")),
    ("neon", pgettext_lazy("board style", "Neon")),
]
SWATCHES = [
    (_("Orange"), "#d9730d"),
    (_("Pink"), "#d6409f"),
    (_("Purple"), "#8e5cf0"),
    (_("Teal"), "#0d9aa8"),
    (_("Green"), "#2f9e44"),
]


@require_safe
@ensure_csrf_cookie
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    context = {
        "has_account": has_account(request.user),
        "themes": THEMES,
        "board_styles": BOARD_STYLES,
        "swatches": SWATCHES,
    }
    return render(request, "accounts/settings.html", context)


class ChangePassword(Limited, PasswordChangeView):
    form_class = forms.ChangePasswordForm
    limit = limits.PASSWORD_CHANGES

    def sender(self) -> object:
        return self.request.user.pk

    def form_valid(self, form: forms.ChangePasswordForm) -> Any:
        response = super().form_valid(form)
        browsers.remember(self.request, form.user)
        return response


@account_required
@sensitive_post_parameters()
def change_email(request: HttpRequest) -> HttpResponse:
    user = logged_in_user(request)
    form = forms.EmailForm(user, request.POST or None, initial={"email": user.email})
    if form.is_valid():
        services.change_email(user=user, email=form.cleaned_data["email"])
        messages.success(
            request, _("Email address saved.") if user.email else _("Email address removed.")
        )
        return redirect("settings")
    return render(request, "accounts/email.html", {"form": form})


@login_required
@require_safe
@never_cache
def download_data(request: HttpRequest) -> HttpResponse:
    user = logged_in_user(request)
    limits.spend(limits.EXPORTS, user.pk)
    response = JsonResponse(export.data_of(user), json_dumps_params={"indent": 1})
    response["Content-Disposition"] = f'attachment; filename="tictactoe-{user.username}.json"'
    return response


@login_required
@sensitive_post_parameters()
def delete_account(request: HttpRequest) -> HttpResponse:
    user = logged_in_user(request)
    form = forms.DeleteForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        auth.logout(request)
        services.delete_user(user=user)
        messages.success(request, _("Your account and your data have been deleted."))
        return redirect("home")
    return render(request, "accounts/delete.html", {"form": form})
