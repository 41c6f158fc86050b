"""The WebSocket: one session a shard, whose events are kept for a RESUME."""

import asyncio
import secrets
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web
from msgspec import json

from benchmarks.loopback import payloads
from benchmarks.loopback.world import BOT, Channel, Json, Server

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
KEPT_EVENTS = 1000


@dataclass(eq=False)
class Session:
    shard: tuple[int, int]
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sequence: int = 0
    events: deque[tuple[int, bytes]] = field(default_factory=lambda: deque(maxlen=KEPT_EVENTS))
    outbox: asyncio.Queue[bytes] | None = None

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    def send(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.events.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, guilds: Callable[[], Iterable[Json]]) -> None:
        self.url = ""
        """Where a session is told to resume."""
        self.channels: dict[int, Channel] = {}
        self.servers: defaultdict[int, Server] = defaultdict(Server)
        self.application = payloads.application()
        self.commands: list[Json] = []
        self.server_commands: list[Json] = []
        """What another bot left in every server."""
        self.sessions: dict[tuple[int, int], Session] = {}
        self.identifies = 0
        self.emojis: list[Json] = []
        self.resumes = 0
        self.reachable = asyncio.Event()
        """While this is clear, a new connection hangs, as on a network that is down."""
        self.reachable.set()
        self._guilds = guilds
        self._sockets: dict[web.WebSocketResponse, web.BaseRequest] = {}

    def emit(self, guild_id: int, event: str, data: Json) -> None:
        for session in self.sessions.values():
            if session.serves(guild_id):
                session.send(event, data)

    def remove_bot(self, guild_id: int) -> None:
        self.servers[guild_id].has_bot = False
        self.emit(guild_id, "GUILD_DELETE", {"id": str(guild_id)})

    def cut(self) -> None:
        """Drop every connection without a word."""
        for request in self._sockets.values():
            if request.transport:
                request.transport.abort()

    async def hang_up(self, code: int) -> None:
        await asyncio.gather(*(socket.close(code=code) for socket in self._sockets))

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        await self.reachable.wait()
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue[bytes]()
        with suppress(ConnectionError):
            await socket.prepare(request)
            self._sockets[socket] = request
            writing = asyncio.create_task(_write(socket, outbox))
            outbox.put_nowait(json.encode({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
            try:
                async for frame in socket:
                    if frame.type is web.WSMsgType.TEXT:
                        self._receive(json.decode(frame.data), outbox)
            finally:
                writing.cancel()
                del self._sockets[socket]
                for session in self.sessions.values():
                    session.outbox = None if session.outbox is outbox else session.outbox
        return socket

    def _receive(self, frame: Json, outbox: asyncio.Queue[bytes]) -> None:
        if frame["op"] == HEARTBEAT:
            outbox.put_nowait(json.encode({"op": HEARTBEAT_ACK}))
        elif frame["op"] == IDENTIFY:
            number, total = frame["d"].get("shard") or (0, 1)
            self._identify(Session((number, total), outbox=outbox))
        elif frame["op"] == RESUME:
            self._resume(frame["d"]["session_id"], frame["d"]["seq"], outbox)

    def _identify(self, session: Session) -> None:
        self.sessions[session.shard] = session
        self.identifies += 1
        guilds = [guild for guild in self._guilds() if session.serves(int(guild["id"]))]
        ready = {
            "user": payloads.user(BOT),
            "application": {"id": str(BOT.id), "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
        }
        session.send("READY", ready)
        for guild in guilds:
            session.send("GUILD_CREATE", guild)

    def _resume(self, session_id: str, seen: int, outbox: asyncio.Queue[bytes]) -> None:
        session = next((each for each in self.sessions.values() if each.id == session_id), None)
        if session is None or session.sequence - seen > KEPT_EVENTS:
            outbox.put_nowait(json.encode({"op": INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        session.outbox = outbox
        for sequence, frame in session.events:
            if sequence > seen:
                outbox.put_nowait(frame)
        session.send("RESUMED", {})


async def _write(socket: web.WebSocketResponse, outbox: asyncio.Queue[bytes]) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_frame(await outbox.get(), web.WSMsgType.TEXT)
