import asyncio

import pytest
from channels.layers import get_channel_layer

from games.infra import bus
from tests.games.sockets import running_site

pytestmark = pytest.mark.usefixtures("committed_database")


async def test_the_group_is_joined_again_before_the_layer_forgets_it(settings, monkeypatch, caplog):
    layer = {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"group_expiry": 2}}
    settings.CHANNEL_LAYERS = {"default": layer}
    monkeypatch.setattr(bus, "REJOIN_EVERY", 0.5)
    async with running_site():
        await asyncio.sleep(4.5)
        assert get_channel_layer().groups[bus.GROUP]
    assert "not delivering" not in caplog.text
