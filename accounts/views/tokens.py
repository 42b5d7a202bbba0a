from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import services
from accounts.forms import TokenForm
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
    return render(request, "accounts/tokens.html", context)


@account_required
@require_POST
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(logged_in_user(request).tokens, pk=pk)
    services.revoke_token(token=token)
    messages.success(request, _("“{name}” is revoked.").format(name=token.name))
    return redirect("tokens")
