"""The fake Discord: real HTTP and a real WebSocket, with latency, rate limits and faults."""

import asyncio
import re
import socket
import struct
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from typing import Any

from aiohttp import web
from msgspec import json
from PIL import Image

from benchmarks.loopback import payloads, routes
from benchmarks.loopback.faults import Call, Fault, Refused, Reset
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.limits import Limits
from benchmarks.loopback.world import Channel, Interaction, Json, Message, User, snowflake

API = "/api/v10"
_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, Channel: 7}


class FakeDiscord:
    """Serves within an `async with`. A request takes effect after the latency, as its reply leaves."""

    def __init__(self, latency: float = 0.0) -> None:
        self.latency = latency
        self.url = ""
        self.gateway = Gateway(self._guilds)
        self.limits = Limits()
        self.faults: list[Fault] = []
        self.channels = self.gateway.channels
        self.interactions: dict[str, Interaction] = {}
        self.replies: Counter[tuple[str, int]] = Counter()
        """How many requests ended each way, by route and status. A reset has the status 0."""
        self.uploaded_bytes = 0

    async def __aenter__(self) -> "FakeDiscord":
        self._runner = web.ServerRunner(web.Server(self._serve, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway.url = f"{self.url.replace('http', 'ws')}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        self.gateway.cut()
        await self._runner.cleanup()

    def add_channel(self, server: int = 0, parent: Channel | None = None) -> Channel:
        """Add a channel, or a thread, to a numbered server. Its shard is that number modulo the total."""
        guild_id = parent.guild_id if parent else (720_720 * 10**5 + server) << 22
        known = any(channel.guild_id == guild_id for channel in self.channels.values())
        channel = Channel(guild_id, parent and parent.id)
        self.channels[channel.id] = channel
        if known:
            self.announce(channel, "CREATE")
        else:
            server_itself = self.gateway.servers[guild_id]
            self.gateway.emit(guild_id, "GUILD_CREATE", payloads.guild(guild_id, server_itself, [channel]))
        return channel

    def add_bot(self, guild_id: int) -> None:
        """Invite the bot. Discord marks a server that is new to it by leaving `unavailable` out."""
        server = self.gateway.servers[guild_id]
        server.has_bot, server.joined_at = True, datetime.now(UTC).isoformat()
        event = next(guild for guild in self._guilds() if guild["id"] == str(guild_id))
        del event["unavailable"]
        self.gateway.emit(guild_id, "GUILD_CREATE", event)

    def announce(self, channel: Channel, verb: str = "UPDATE") -> None:
        """Tell the bot of a change to a channel or a thread."""
        event = f"{'THREAD' if channel.parent_id else 'CHANNEL'}_{verb}"
        self.gateway.emit(channel.guild_id, event, payloads.channel(channel))

    def delete_channel(self, channel: Channel) -> None:
        del self.channels[channel.id]
        self.announce(channel, "DELETE")

    def delete_message(self, message: Message) -> None:
        routes.remove(self.gateway, message)

    def chat(self, user: User, channel: Channel) -> None:
        """Say something. The bot has no intent that would give it the words."""
        self.gateway.emit(
            channel.guild_id, "MESSAGE_CREATE", payloads.message_event(Message(channel, None), user)
        )

    def slash(
        self, user: User, channel: Channel, name: str, **options: str | int | bool | User | Channel
    ) -> Interaction:
        data: Json = {"id": str(snowflake()), "type": 1, "name": name, "options": [], "resolved": {}}
        for key, value in options.items():
            option = {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
            if isinstance(value, User | Channel):
                option["value"] = str(value.id)
                data["resolved"] |= payloads.resolved(value)
            data["options"].append(option)
        if any(command["name"] == name for command in self.gateway.server_commands):
            data["guild_id"] = str(channel.guild_id)
        return self._interact(Interaction(user, channel, None), data)

    def click(self, user: User, message: Message, custom_id: str, *values: str) -> Interaction:
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        return self._interact(Interaction(user, message.channel, message), data)

    def _interact(self, asked: Interaction, data: Json) -> Interaction:
        self.interactions[asked.token] = asked
        self.gateway.emit(asked.channel.guild_id, "INTERACTION_CREATE", payloads.interaction(asked, data))
        return asked

    def _guilds(self) -> Iterator[Json]:
        grouped = defaultdict(list)
        for channel in self.channels.values():
            grouped[channel.guild_id].append(channel)
        grouped.pop(0, None)
        for guild_id, channels in grouped.items():
            if (server := self.gateway.servers[guild_id]).has_bot:
                yield payloads.guild(guild_id, server, channels)

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path == "/gateway":
            return await self.gateway.serve(request)
        if request.path.startswith("/avatars/"):
            return web.Response(body=_avatar(int(request.path.split("/")[2]) % 16), content_type="image/png")
        for route in routes.ROUTES:
            if route.method == request.method and (found := route.path.fullmatch(request.path[len(API) :])):
                break
        else:
            return _reply(404, {"code": 0, "message": "404: Not Found"}, {})
        headers: dict[str, str] = {}
        try:
            call = await self._read(request, route, found.groups())
            body = await self._carry_out(route, call, headers)
            response = _reply(204 if body is None else 200, body, headers)
        except Refused as refusal:
            response = _reply(refusal.status, refusal.body, headers | refusal.headers)
        except (Reset, ConnectionError):
            self.replies[route.handler.__name__, 0] += 1
            _reset(request)
            return web.Response()
        self.replies[route.handler.__name__, response.status] += 1
        return response

    async def _read(self, request: web.BaseRequest, route: routes.Route, parts: tuple[str, ...]) -> Call:
        raw = await request.content.read()
        self.uploaded_bytes += len(raw)
        call = Call(
            route.handler.__name__,
            f"{request.method} {request.path[len(API) :]}",
            parts,
            *_parse(raw, request.content_type),
            time.time(),
        )
        if route.by_token:
            call.interaction = self.interactions.get(parts[0])
            call.channel = call.interaction.channel if call.interaction else None
        elif parts:
            call.channel = self.channels.get(int(parts[0]))
        return call

    async def _carry_out(self, route: routes.Route, call: Call, headers: dict[str, str]) -> Any:
        fault = None
        try:
            if not route.by_token:
                self.limits.count_globally()
            if route.limit:
                headers |= self.limits.count(route.limit, call.parts[0])
            fault = next((fault for fault in self.faults if fault.strikes(call)), None)
        finally:
            await asyncio.sleep(self.latency + (fault.delay if fault else 0))
        server = self.gateway.servers.get(call.channel.guild_id) if call.channel else None
        if server and not server.has_bot and not route.by_token:
            raise Refused(403, 50001)
        if not (fault and fault.error):
            return route.handler(self.gateway, call)
        if fault.applied:
            route.handler(self.gateway, call)
        raise fault.error.with_traceback(None)


@cache
def _avatar(number: int) -> bytes:
    """Make a picture with about as many colours as a photograph."""
    shades = (
        Image.radial_gradient("L"),
        Image.linear_gradient("L").rotate(22 * number),
        Image.effect_noise((256, 256), 40),
    )
    Image.merge("RGB", shades).resize((128, 128)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def _parse(raw: bytes, content_type: str) -> tuple[Any, dict[str, int]]:
    """Return a body's JSON, and its files' sizes. aiohttp's own multipart reader costs too much time."""
    if content_type != "multipart/form-data":
        return json.decode(raw) if raw else {}, {}
    body, files = {}, {}
    for part in raw.split(raw[: raw.index(b"\r\n")])[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            files[name[1].decode()] = len(data) - 2
        else:
            body = json.decode(data)
    return body, files


def _reply(status: int, body: Any, headers: dict[str, str]) -> web.Response:
    """discord.py needs exactly this content type, and takes a 429 without `Via` for a ban."""
    if body is None:
        return web.Response(status=status, headers=headers)
    headers = {**headers, "Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(status=status, body=json.encode(body), headers=headers)


def _reset(request: web.BaseRequest) -> None:
    if request.transport and not request.transport.is_closing():
        no_lingering = struct.pack("ii", 1, 0)  # Closing then sends a reset, not an orderly end.
        connection = request.transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
        request.transport.abort()
