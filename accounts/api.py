from django.http import HttpRequest
from ninja import Router, Schema

from accounts import identity, services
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
    return Preferences(**identity.require_user(request).preferences)


@router.patch("/preferences", response=Preferences)
def change_preferences(request: HttpRequest, changes: Preferences) -> Preferences:
    """Change the preferences named in the body, and keep the rest."""
    return services.change_preferences(user=identity.require_user(request), changes=changes)
