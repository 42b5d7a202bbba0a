from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import limits
from accounts.models import Token, User

NAME_INPUT = {"autocapitalize": "none", "spellcheck": "false", "autofocus": True}
PASSWORD_HELP = _("8 or more characters, hard to guess.")


def email_field(**options: Any) -> forms.EmailField:
    widget = forms.EmailInput({"autocomplete": "email"})
    return forms.EmailField(label=_("Email"), max_length=254, widget=widget, **options)


def reword(form: forms.Form, **wording: tuple[Any, Any]) -> None:
    """Gives allauth's fields a (label, help text), and drops placeholders that repeat the label."""
    for name, (label, help_text) in wording.items():
        field = form.fields[name]
        field.label, field.help_text = label, help_text
        field.widget.attrs.pop("placeholder", None)


class SignupForm(allauth.SignupForm):
    email = email_field()
    field_order = ["username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reword(
            self,
            username=(_("Name"), _("Everyone sees it. No spaces or accents.")),
            password1=(_("Password"), PASSWORD_HELP),
            password2=(_("Password again"), ""),
            email=(_("Email (optional)"), _("Used only to reset a forgotten password.")),
        )
        self.fields["username"].widget.attrs |= NAME_INPUT


class LoginForm(allauth.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reword(self, login=(_("Name"), ""), password=(_("Password"), ""))
        self.fields["login"].widget.attrs |= NAME_INPUT


class ChangePasswordForm(allauth.ChangePasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reword(
            self,
            oldpassword=(_("Current password"), ""),
            password1=(_("New password"), PASSWORD_HELP),
            password2=(_("New password again"), ""),
        )


class ResetPasswordForm(allauth.ResetPasswordForm):
    email = email_field()

    def clean_email(self) -> str:
        # Several players may share a parent's address. Each gets a link of their own.
        email: str = self.cleaned_data["email"]
        self.users = list(User.objects.filter(email__iexact=email, is_active=True))
        return email


class NewPasswordForm(allauth.ResetPasswordKeyForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reword(
            self,
            password1=(_("New password"), PASSWORD_HELP),
            password2=(_("New password again"), ""),
        )


class ConfirmForm(forms.Form):
    """Asks for the password again, since a login may have been left open on a shared computer."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        limits.spend(limits.PASSWORD_CHECKS, self.user.pk)
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class DeleteForm(ConfirmForm):
    def clean(self) -> None:
        admins = User.objects.filter(is_active=True, is_staff=True, is_superuser=True)
        if self.user.is_superuser and not admins.exclude(pk=self.user.pk).exists():
            raise forms.ValidationError(_("You are this site's only admin. Make another first."))


class EmailForm(ConfirmForm):
    email = email_field(required=False, help_text=_("Leave it empty to remove your address."))
    field_order = ["email", "password"]


class TokenForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Token
        fields = ["name"]
        labels = {"name": _("Name of the new token")}
        help_texts = {"name": _("Such as the program that will use it.")}
