"""The OpenAPI document, with the shapes that sockets get outside any call."""

from typing import Any

from ninja import NinjaAPI
from pydantic import TypeAdapter

from games.core.replies import GameReply, LobbyReply

OTHER_SHAPES: TypeAdapter[Any] = TypeAdapter(GameReply | LobbyReply)


class Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> Any:
        document = super().get_openapi_schema(**options)
        others = OTHER_SHAPES.json_schema(ref_template="#/components/schemas/{model}")
        for name, shape in others["$defs"].items():
            document["components"]["schemas"].setdefault(name, shape)
        return document
