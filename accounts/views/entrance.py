"""Signing up, logging in and resetting a password: allauth's views, made to know about guests."""

import logging
from typing import Any

from allauth.account import views as allauth
from allauth.account.mixins import NextRedirectMixin
from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import browsers, forms, limits, names, returning
from accounts.identity import client_address
from accounts.models import User
from accounts.views.access import has_account, logged_in_user
from accounts.views.limited import Limited
from accounts.views.stale import already_logged_in

logger = logging.getLogger(__name__)


class Entrance(NextRedirectMixin):
    """Sends on those who have an account. allauth's own check would turn guests away too."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if has_account(request.user):
            if request.method == "POST":
                return already_logged_in(request)
            return redirect(self.get_next_url() or settings.LOGIN_REDIRECT_URL)
        return super().dispatch(request, *args, **kwargs)


class Login(Entrance, Limited, allauth.LoginView):
    form_class = forms.LoginForm
    limit = limits.LOGINS

    def sender(self) -> object:
        """Known browsers have an allowance apart, but only one for each name."""
        name = self.request.POST.get("login", "")
        if not browsers.allowance(self.request, name):
            return super().sender()
        self.limit = limits.KNOWN_LOGINS
        return names.name_key(name)


class Signup(Entrance, Limited, allauth.SignupView):
    form_class = forms.SignupForm
    limit = limits.SIGN_UPS

    def form_valid(self, form: Form) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            if not User.objects.resembling(form.cleaned_data["username"]).exists():
                raise
            form.add_error("username", names.TAKEN)  # while this password was being hashed
            return self.form_invalid(form)


class RequestReset(allauth.PasswordResetView):
    form_class = forms.ResetPasswordForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.MAIL_ENABLED:
            return render(request, "account/password_reset_by_operator.html")
        return super().dispatch(request, *args, **kwargs)

    def get_success_url(self) -> str:
        """allauth would go straight to the starting page, and say nothing of the mail."""
        return returning.and_back(self.request, reverse("account_reset_password_done"))

    def form_valid(self, form: Form) -> Any:
        address, email = client_address(self.request), form.cleaned_data["email"].lower()
        refund = limits.spend_all(
            {limits.RESETS_PER_ADDRESS: address, limits.RESETS_PER_EMAIL: email}
        )
        try:
            return super().form_valid(form)
        except OSError as error:
            refund()
            logger.error("A password reset mail could not be sent: %r", error)
            form.add_error(None, _("The mail could not be sent. Try later, or ask the operator."))
            return self.form_invalid(form)


class FinishReset(Limited, allauth.PasswordResetFromKeyView):
    form_class = forms.NewPasswordForm
    limit = limits.NEW_PASSWORDS

    def logout(self) -> None:
        # A guest stays, so that the login that ends the reset keeps their games.
        if has_account(self.request.user):
            super().logout()


def admin_login(request: HttpRequest) -> HttpResponse:
    """Takes the place of the admin's own form, which has no limit on guesses."""
    if not has_account(request.user):
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
    if not logged_in_user(request).is_staff:
        raise PermissionDenied
    return redirect("admin:index")
