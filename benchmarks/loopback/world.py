"""What the fake Discord holds: channels, messages and interactions. Of a file, it keeps only the size."""

import asyncio
import base64
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

import discord

Json = dict[str, Any]

EPHEMERAL = 1 << 6
ANSWER_SECONDS = 3.0
TOKEN_SECONDS = 15 * 60.0
ALLOWED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)

_serial = count()


def snowflake() -> int:
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_serial) % (1 << 22)


def walk(components: Iterable[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


class User(NamedTuple):
    id: int
    name: str


BOT = User(snowflake(), "Card Night")
OWNER = User(1, "host")


@dataclass
class Server:
    name: str = "Card club"
    owner_id: int = OWNER.id
    outsiders: set[int] = field(default_factory=set)
    """Everyone else is a member."""
    has_bot: bool = True
    """Without the bot, it still has the commands."""
    joined_at: str = "2020-01-01T00:00:00+00:00"


@dataclass(eq=False)
class Channel:
    """A text channel, or a thread if it has a parent."""

    guild_id: int
    parent_id: int | None = None
    id: int = field(default_factory=snowflake)
    allowed: discord.Permissions = field(default_factory=lambda: discord.Permissions(ALLOWED.value))
    name: str = "cards"
    voice: bool = False
    private: bool = False
    """A private thread that the bot is not in."""
    archived: bool = False
    locked: bool = False
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    nonces: dict[str, "Message"] = field(default_factory=dict, repr=False)
    watchers: list[Callable[["Message"], None]] = field(default_factory=list, repr=False)
    """Each is told of every message that is posted or edited."""
    _change: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def changed(self) -> None:
        self._change.set()
        self._change = asyncio.Event()

    async def until(self, condition: Callable[[], object], seconds: float) -> bool:
        """Wait until something that the channel shows makes a condition true. Say whether it did."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._change.wait()
        return bool(condition())


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    reader: User | None
    """Who alone sees it, if it is ephemeral."""
    id: int = field(default_factory=snowflake)
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    files: dict[str, int] = field(default_factory=dict)
    sent_at: float = 0.0
    """When the request that wrote it reached the fake. It shows after the latency."""
    custom_ids: list[str] = field(default_factory=list, repr=False)
    table_id: str | None = None

    def show(self, components: list[Json]) -> None:
        self.components = components
        self.custom_ids = [
            part["custom_id"] for part in walk(components) if "custom_id" in part and not part.get("disabled")
        ]
        self.table_id = next((t for each in self.custom_ids if (t := each.split(":")[1]) != "-"), None)

    @property
    def text(self) -> str:
        texts = [part["content"] for part in walk(self.components) if "content" in part]
        return "\n".join(filter(None, [self.content, *texts]))

    def ids(self, action: str) -> list[str]:
        return [custom_id for custom_id in self.custom_ids if custom_id.split(":")[3] == action]


@dataclass(eq=False)
class Interaction:
    user: User
    channel: Channel = field(repr=False)
    clicked: Message | None = field(repr=False)
    id: int = field(default_factory=snowflake)
    token: str = field(default="", repr=False)
    sent_at: float = field(default_factory=time.time)
    acknowledged_at: float | None = None
    deferred: bool = False
    original: Message | None = field(default=None, repr=False)
    answer: Message | None = None
    """A copy of the first message that it posted or edited, as it then stood."""
    answered_at: float | None = None
    """When that appeared. A deferral is not an answer."""

    def __post_init__(self) -> None:
        self.token = base64.b64encode(f"interaction:{self.id}:{secrets.token_hex(64)}".encode()).decode()
        self.token = self.token.rstrip("=")

    async def answered(self, seconds: float) -> Message | None:
        await self.channel.until(lambda: self.answer, seconds)
        return self.answer
