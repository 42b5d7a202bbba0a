"""What the real server does with WebSockets, below the consumers."""

import json
import socket
import sys
import time
from contextlib import contextmanager

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.sync.client import connect
from websockets.uri import parse_uri

from tests.server import ROOT
from tests.tictactoe.players import Guest, expect


@pytest.fixture
def guest(server):
    return Guest(server)


@pytest.mark.parametrize("too_large", [" " * 4097, [" " * 3000, " " * 3000]], ids=["one", "two"])
def test_a_message_over_4_kb_closes_its_socket(guest, too_large):
    with guest.socket(guest.play_alone([])) as connection:
        connection.send('{"type": "ping"}'.ljust(4096))
        expect(connection, "pong")
        with pytest.raises(ConnectionClosed):
            connection.send(too_large)
            expect(connection, "error")


def test_the_server_may_send_more_than_it_accepts(guest):
    games = [guest.post("games", opponent="friend", size=9, listed=True) for _ in range(8)]
    with connect(f"{guest.server.ws_url}/ws/lobby/", proxy=None) as lobby:
        lobby.send('{"type": "watch"}')
        news = expect(lobby, "lobby", lambda news: len(news["challenges"]) >= len(games))
    for game in games:
        guest.post(f"games/{game['id']}/actions", type="abort", version=game["version"])
    assert len(json.dumps(news, separators=(",", ":"))) > 4096


def test_an_unknown_address_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"{server.ws_url}/ws/nowhere/", proxy=None)


@contextmanager
def socket_that_never_reads(guest, game, headers=""):
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.settimeout(60)
        connection.connect(("127.0.0.1", guest.server.port))
        connection.sendall(
            f"GET /ws/games/{game['id']}/ HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"{headers}Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        reply = b""
        while not reply.endswith(b"\r\n\r\n"):
            reply += connection.recv(1) or pytest.fail("The server hung up.")
        assert reply.startswith(b"HTTP/1.1 101")
        yield connection


def frames(count, **message):
    return Frame(Opcode.TEXT, json.dumps(message).encode()).serialize(mask=True) * count


def test_a_peer_that_does_not_read_is_dropped_while_the_others_play_on(guest):
    game = guest.post("games", opponent="local", size=9)
    with guest.socket(game) as healthy, socket_that_never_reads(guest, game) as stalled:
        stalled.sendall(frames(800, type="sync"))  # too few to count as a flood
        with pytest.raises(ConnectionError):
            # It keeps talking, so it is not dropped for silence either.
            for _ in range(150):
                stalled.sendall(frames(1, type="ping"))
                time.sleep(0.2)
        guest.move(game, 40)
        assert expect(healthy, "state", lambda state: state["moves"])["moves"] == [40]


def test_a_peer_that_floods_is_closed(guest):
    with guest.socket(guest.play_alone([]), max_queue=None) as connection:
        connection.socket.sendall(frames(5000, type="ping"))
        with pytest.raises(ConnectionClosed) as closed:
            expect(connection, "nothing")
    assert closed.value.rcvd.code == 4429


QUICK_PINGS = """
import daphne.server
from tictactoe.cli import main
from tictactoe.server import protocols
protocols.PING_SECONDS, protocols.PROGRAM_PONG_SECONDS = 1, 5
main()
"""


def test_a_program_that_answers_its_pings_late_is_kept(new_server):
    site = new_server(command=[sys.executable, "-c", QUICK_PINGS], PYTHONPATH=ROOT).start()
    bot = Guest(site)
    peer = ClientProtocol(parse_uri(site.ws_url), state=State.OPEN)
    token = f"Authorization: Bearer {bot.token}\r\n"
    with socket_that_never_reads(bot, bot.play_alone([]), token) as connection:
        pings = 0
        while pings < 5:  # daphne looks every 2 s, so this outlasts the first ping's time
            peer.receive_data(data := connection.recv(65536))
            assert data, "The server hung up."
            pings += sum(frame.opcode is Opcode.PING for frame in peer.events_received())
            if pings >= 2:  # It was thinking during the first.
                connection.sendall(b"".join(peer.data_to_send()))
