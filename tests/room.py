"""The real bot, database and renderer in simcord."""

import random
import re
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
import simcord
from simcord.backend import serializers
from simcord.interactions import base_payload
from simcord.results import ResponseMessage

from bot.commands.simulation import Simulation
from bot.features.night.service import Nights
from bot.gateway.client import CardNight
from bot.gateway.clock import Clock
from bot.runtime.settings import Settings
from bot.ui.faces import emoji_name
from bot.ui.publishing.dispatcher import Pacing
from rendering.hanafuda import CARDS
from rendering.hanafuda.deck import Deck
from tests.spec import check_request
from tests.words import says

BUTTON, MENU, TEXT, GALLERY, FILE = 2, 3, 10, 12, 13
NO_WAITING = Pacing(table_gap=0, waiting_gap=0, requests_a_second=1e6)
WINDOW = 15
"""The seconds that a move stays open to challenges, in a room."""
NAMES = ("Ann", "Ben", "Cho", "Dev", "Eve", "Fay")


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component["accessory"]] if "accessory" in component else [])


class Message:
    """A live look at one message: it always shows what Discord has now."""

    def __init__(self, env, channel_id, message_id):
        self.env, self.channel_id, self.id = env, channel_id, message_id

    def __repr__(self):
        return f"<Message {self.text!r} {self.labels}>"

    @property
    def _stored(self):
        return self.env.backend.get_message(self.channel_id, self.id)

    @property
    def handle(self):
        """The message as simcord's own calls take it."""
        return ResponseMessage(self.env, self._stored)

    @property
    def payload(self):
        return dict(serializers.message_payload(self.env.backend, self._stored))

    def parts(self, *kinds):
        return [part for part in walk(self.payload.get("components", [])) if part["type"] in kinds]

    @property
    def private(self):
        return bool(self.payload["flags"] & 64)

    @property
    def text(self):
        """A command that can be tapped reads as it does in the catalogue."""
        return re.sub(
            r"</(\w+):\d+>(?: `([^`]+)`)?",
            lambda m: f"`/{' '.join(filter(None, m.groups()))}`",
            self.markdown,
        )

    @property
    def markdown(self):
        return "\n".join(filter(None, [self.payload["content"], *(p["content"] for p in self.parts(TEXT))]))

    @property
    def shows_hand(self):
        """Whether it gives a player their own cards, in words or in its picture."""
        return says("\n".join([self.text, *self.alt_texts]), "Your hand")

    def says(self, english, **values):
        return says(self.text, english, **values)

    @property
    def labels(self):
        return [button["label"] for button in self.parts(BUTTON)]

    def ids(self, action):
        return [p["custom_id"] for p in self.parts(BUTTON, MENU) if p["custom_id"].split(":")[3] == action]

    def id_of(self, label):
        found = [button["custom_id"] for button in self.parts(BUTTON) if button["label"] == label]
        assert found, f"no {label!r} button in {self!r}"
        return found[0]

    @property
    def files(self):
        """The attachments' bytes, by name."""
        return {a["filename"]: self.env.backend.cdn.get(a["url"]) for a in self.payload["attachments"]}

    @property
    def alt_texts(self):
        return [item["description"] for gallery in self.parts(GALLERY) for item in gallery["items"]]


class Player:
    """Each action returns the message that answered it, and fails if there was no answer."""

    def __init__(self, room, actor, channel):
        self.room, self.actor, self.channel = room, actor, channel
        self.id, self.name = actor.id, actor.name

    def at(self, channel):
        return Player(self.room, self.actor, channel)

    def _answer(self, result):
        assert result.acknowledged
        self.result = result
        answer = result.followups[0] if result.deferred and result.followups else result.response
        return answer and Message(self.room.env, answer.channel_id, answer.id)

    @property
    def dm(self):
        """The same person, in the bot's DM."""
        return Player(self.room, self.actor.user, self.actor.user.dm_channel)

    async def slash(self, name, /, **options):
        where = [self.channel] if isinstance(self.actor, simcord.MemberActor) else []
        return self._answer(await self.actor.slash(*where, name, **options))

    async def solo(self, game, **options):
        """Start a solo game, and return the hand."""
        await self.slash("solo", game=game, **options)
        return self.hand

    async def add_computer(self, lobby):
        return await self.click(await self.click(lobby, "Set up"), "Add computer")

    async def leave(self):
        """Use `/leave`, and say yes if it asks."""
        answer = await self.slash("leave")
        return await self.click(answer, custom_id=answer.ids("quit")[0]) if answer.ids("quit") else answer

    async def click(self, message, label=None, *, custom_id=None):
        return self._answer(
            await self.actor.click(message.handle, custom_id=custom_id or message.id_of(label))
        )

    async def pick(self, message, custom_id, *values):
        return self._answer(await self.actor.select(message.handle, list(values), custom_id=custom_id))

    async def fill_in(self, **values):
        """Submit the form that the last click opened."""
        return self._answer(await self.actor.submit_modal(self.result, values))

    def send_raw(self, message, custom_id, values=None):
        """Send a click that the message need not offer, without waiting. Return its record."""
        backend = self.room.env.backend
        data = {
            "custom_id": custom_id,
            "component_type": BUTTON if values is None else MENU,
            "values": values or [],
        }
        record, payload = base_payload(
            backend,
            type=3,
            channel_id=self.channel.id,
            guild_id=self.actor.guild.id,
            user_id=self.id,
            data=data,
        )
        record.source_message_id, payload["message"] = message.id, message.payload
        backend.emit("INTERACTION_CREATE", payload)
        return record

    async def raw(self, message, custom_id, values=None):
        record = self.send_raw(message, custom_id, values)
        await self.room.env.settle()
        assert record.responded
        return Message(self.room.env, self.channel.id, (record.followup_ids or [record.message_id])[-1])

    @property
    def private_messages(self):
        return [m for m in self.room.messages(self.channel, self.actor) if m.private]

    @property
    def hand(self):
        """This player's newest hand."""
        return next((m for m in reversed(self.private_messages) if m.ids("refresh")), None)

    async def move(self):
        """Make some move by clicks alone. Return False if the hand offers none."""
        if not (hand := self.hand):
            return False
        while hand.ids("next"):
            await self.click(hand, custom_id=hand.ids("next")[0])
            hand = self.hand
        if onward := hand.ids("go-on"):
            return bool(await self.click(hand, custom_id=onward[0]))
        if not self._plays(hand) and hand.ids("stage"):
            await self.click(hand, custom_id=hand.ids("stage")[0])
        for claims in [each for each in hand.ids("stage") if each.endswith(":+claim")]:
            await self.click(hand, custom_id=claims)
        if not (moves := self._plays(hand) or [each for each in hand.ids("move") if ":doubt " not in each]):
            return False
        await self.click(hand, custom_id=self.room.random.choice(moves[:2]))
        return True

    async def select(self, *cards, hand=None, action="stage"):
        """Tap some cards under Pick cards."""
        hand = hand or self.hand
        if picker := [each for each in hand.ids(action) if each.endswith((":pick", " pick"))]:
            await self.click(hand, custom_id=picker[0])
        for card in cards:
            await self.click(hand, custom_id=next(i for i in hand.ids(action) if i.endswith(f"+{card}")))
        return hand

    @staticmethod
    def _plays(hand):
        return [move for move in hand.ids("move") if not re.search(r":(take|pass|doubt \d)$", move)]


class Room:
    """One server with a channel. `room.ann`, `room.ben` and so on are its members."""

    def __init__(self, env, make_bot):
        self.env, self._make_bot = env, make_bot
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        self.random = random.Random(1)
        self.locales = {}
        """By a user's or a server's id. simcord's own are all English."""
        emit = env.backend.emit

        def localised(event, payload, *more, **options):
            if event == "INTERACTION_CREATE":
                payload["locale"] = self.locales.get(
                    int(payload.get("member", payload)["user"]["id"]), "en-US"
                )
                if "guild_id" in payload:
                    payload["guild_locale"] = self.locales.get(int(payload["guild_id"]), "en-US")
            emit(event, payload, *more, **options)

        env.backend.emit = localised

    def __getattr__(self, name):
        if name.title() not in NAMES:
            raise AttributeError(name)
        setattr(self, name, self.member(name.title()))
        return getattr(self, name)

    @property
    def app(self):
        return self.env.bot.app

    def member(self, name, guild=None, channel=None, **permissions):
        guild = guild or self.guild
        roles = (
            [guild.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        )
        return Player(
            self, guild.add_member(self.env.create_user(name), roles=roles), channel or self.channel
        )

    def messages(self, channel=None, viewer=None):
        channel = channel or self.channel
        return [Message(self.env, channel.id, message.id) for message in channel.history(viewer=viewer)]

    def public(self, channel=None):
        return [m for m in self.messages(channel) if not m.private and m.payload["author"].get("bot")]

    def board_in(self, channel):
        return [message for message in self.public(channel) if not message.payload["content"]][-1]

    @property
    def board(self):
        return self.board_in(self.channel)

    @property
    def mentions(self):
        return [message for message in self.public() if message.payload["content"]]

    async def table(self, channel=None):
        """The channel's open table, hidden cards and all."""
        return await self.app.tables.in_channel((channel or self.channel).id)

    async def start(self, game, *players, computers=0, choose=(), **options):
        """Open a lobby, seat everyone, set options such as "rounds=1", and deal."""
        lobby = await players[0].slash("play", game=game, **options)
        for player in players[1:]:
            await player.click(lobby, "Join")
        for _ in range(computers):
            await players[0].add_computer(lobby)
        editor = await players[0].click(lobby, "Rules") if choose else None
        for value in choose:
            menu = next(m for m in editor.parts(MENU) if value in [o["value"] for o in m["options"]])
            await players[0].pick(editor, menu["custom_id"], value)
        await players[0].click(lobby, "Start")
        return lobby

    async def step(self, *players):
        """Let whoever has a move make it. Return that player, or None."""
        for player in players:
            if await player.move():
                return player
        return None

    async def play_out(self, *players):
        for _ in range(2000):
            if not await self.step(*players):
                if not ((table := await self.table(players[0].channel)) and table.window_open):
                    break
                await self.wait(WINDOW + 1)
        assert self.board_in(players[0].channel).ids("rematch"), players[0].hand

    async def chat(self, lines):
        for _ in range(lines):
            await self.fay.actor.send(self.channel, "go on then")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def clock(self):
        """Put the test's own calls into the bot on the simulated clock."""
        return self.env.time_context()

    def as_bot(self):
        """Have simcord wait for whatever the test's own calls set going."""
        return self.env._bot_scope()

    async def restart(self, **environ):
        """Replace the bot as a crash would: the old one is not asked to finish anything."""
        old = self.app
        await self.env.restart_bot(self._make_bot(environ))
        for feature in old.features:
            await feature.close()
        await old.database.close()

    def check_limits(self):
        """Check every request against the limits that simcord lets pass."""
        for request in self.env.http_requests:
            check_request(request.method, request.path, request.json)
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            parts = list(walk(body.get("components") or []))
            ids = [part["custom_id"] for part in parts if "custom_id" in part]
            assert len(parts) <= 40
            assert len(ids) == len(set(ids))
            assert all(len(custom_id) <= 100 for custom_id in ids)
            assert sum(len(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
            assert all(len(part.get("options", [])) <= 25 for part in parts)
            assert all(part["emoji"]["id"] for part in parts if "emoji" in part)
            assert all(0 < len(i["description"]) <= 1024 for part in parts for i in part.get("items", []))
            assert len(body.get("choices", [])) <= 25
            assert not body.get("allowed_mentions", {}).get("parse")


@asynccontextmanager
async def open_room(folder, pacing=NO_WAITING, faces=True, **environ):
    environ = {"CARDNIGHT_DATA_DIR": str(folder), "CARDNIGHT_AI_DELAY_MS": "0", **environ}

    def as_bot(function):
        """In a test's own calls the monotonic clock is the real one, and simcord waits for no task."""

        def call(*arguments):
            with env._bot_scope():
                return function(*arguments)

        return call

    class SimulatedClock(Clock):
        __call__ = as_bot(Clock.__call__)

    def make_bot(changes):
        with patch("bot.gateway.client.Clock", SimulatedClock):
            bot = CardNight(Settings.read(environ | changes), pacing)
        for service in (bot.app.tables, *(each for each in bot.app.kept if isinstance(each, Nights))):
            service.listeners[:] = map(as_bot, service.listeners)
        return bot

    env = Simulation(make_bot({}))
    for card in CARDS if faces else ():  # As an earlier start left them, since drawing them takes a second.
        env.backend.create_application_emoji(emoji_name(Deck.builtin(), card))
    await env.start()
    try:
        room = Room(env, make_bot)
        yield room
        room.check_limits()
        env.raise_errors()
    finally:
        with env.time_context():
            await env.bot.close()
        await env.shutdown()
