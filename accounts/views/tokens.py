from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts import services
from accounts.forms import TokenForm
from accounts.models import Token
from accounts.views.access import account_required, logged_in_user
from tictactoe.refusal import Refusal


@account_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    """A new secret is shown in the reply to its POST, since a redirect would have to store it."""
    user = logged_in_user(request)
    form, secret = TokenForm(request.POST or None), None
    if form.is_valid():
        try:
            secret = services.create_token(user=user, name=form.cleaned_data["name"])
            form = TokenForm()
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    context = {"form": form, "secret": secret, "tokens": user.tokens.order_by("-pk")}
    return render(request, "accounts/tokens.html", context, status=201 if secret else 200)


@account_required
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    if request.method != "POST":  # The player had to log in first, and was sent back here.
        return redirect("tokens")
    if not Token.objects.filter(pk=pk).exists():
        messages.info(request, _("That token was already revoked."))
        return redirect("tokens")
    token = get_object_or_404(logged_in_user(request).tokens, pk=pk)
    services.revoke_token(token=token)
    messages.success(request, _("“{name}” is revoked.").format(name=token.name))
    return redirect("tokens")
