from django.http import HttpRequest, HttpResponse
from ninja import Router, Schema

from accounts import identity, preferences, services
from accounts.preferences import Preferences

router = Router(tags=["accounts"])


class NewGuest(Schema):
    name: str
    token: str


@router.post("/guests", response=NewGuest)
def create_guest(request: HttpRequest) -> dict[str, str]:
    """Make a guest, and a token to send as `Authorization: Bearer <token>`."""
    guest = services.create_guest(address=identity.client_address(request))
    return {"name": guest.username, "token": services.create_token(user=guest, name="Guest")}


@router.get("/preferences", response=Preferences)
def get_preferences(request: HttpRequest) -> Preferences:
    """Your theme, colours and other preferences."""
    return preferences.of_viewer(request, identity.user_of_request(request))


@router.patch("/preferences", response=Preferences)
def change_preferences(
    request: HttpRequest, response: HttpResponse, changes: Preferences
) -> Preferences:
    """Change the preferences named in the body. Without an account they are kept in a cookie."""
    user = identity.user_of_request(request)
    if user and not user.is_guest:
        return services.change_preferences(user=user, changes=changes)
    changed = preferences.from_cookie(request).with_changes(changes)
    preferences.set_cookie(response, changed)
    return changed
