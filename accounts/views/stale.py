"""For pages that were left open while the browser's login changed."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views import csrf
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import returning
from accounts.models import User
from accounts.views.access import has_account

# Django's reason when the form's origin is ours, but a login or logout has replaced its token.
OLD_TOKEN = "CSRF token from POST incorrect."


@require_safe
@never_cache
def who(request: HttpRequest) -> HttpResponse:
    """Who the browser is now. `static/js/accounts/login-watch.js` compares it with its page."""
    user = request.user
    if not isinstance(user, User):
        return JsonResponse(None, safe=False)
    return JsonResponse({"id": str(user.pk), "name": user.username, "guest": user.is_guest})


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """An old form is never carried out, as it was drawn for someone else. It is drawn afresh."""
    if reason == OLD_TOKEN and request.resolver_match:
        entering = request.resolver_match.url_name in ("account_login", "account_signup")
        if entering and has_account(request.user):
            return already_logged_in(request)
        form_page = request.headers.get("Referer")
        if form_page and url_has_allowed_host_and_scheme(form_page, request.get_host()):
            messages.warning(
                request, _("Your login changed while that form was open, so it was not sent.")
            )
            return HttpResponseRedirect(form_page)
    return csrf.csrf_failure(request, reason)


def already_logged_in(request: HttpRequest) -> HttpResponse:
    name = request.user.get_username()
    messages.info(request, _("You are already logged in as {name}.").format(name=name))
    return HttpResponseRedirect(returning.starting_page(request))
