from django.http import Http404
from ninja.errors import HttpError, ValidationError

import accounts.api
from games.api import analysis, errors, lobby, opponents, play, records, rules
from games.api.document import Api

api = Api(
    title="Tic-tac-toe",
    version="1",
    description="Send `Authorization: Bearer <token>`. POST /api/v1/guests gives a token.",
    urls_namespace="api",
)
for kind in (Exception, Http404, HttpError, ValidationError):
    api.add_exception_handler(kind, errors.respond_to)

api.add_router("", accounts.api.router)
api.add_router("", play.router)
api.add_router("", rules.router)
api.add_router("", lobby.router)
api.add_router("", records.router)
api.add_router("", analysis.router)
api.add_router("", opponents.router)
