"""People in a channel. They know only what their hands and the table show."""

import asyncio
import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from benchmarks.loopback.server import FakeDiscord
from benchmarks.loopback.world import ANSWER_SECONDS, Channel, Interaction, Message, User, snowflake

NAMES = ("Aiko", "Väinö", "Bayani", "Жанна", "さくら", "Femi")
HINT_ODDS = 0.2
PICKING_ODDS = 0.5
"""Of the turns that offer a hint, and Pick cards."""
REACTION_ODDS = 0.05
TAP_SECONDS = 0.3
_GIVING_UP = (":take", ":pass")


class Plan(NamedTuple):
    """The kind of game that a party keeps playing. One person with no computers named uses `/solo`."""

    game: str
    people: int = 1
    computers: int = 0
    level: str = "casual"
    private: bool = False

    @property
    def solo(self) -> bool:
        return self.people == 1 and not self.computers


def mixed_plans(count: int) -> list[Plan]:
    """Mix the games equally. A third are solo, half of those private; a third have experts."""
    kinds = [
        *(Plan(game, level="expert") for game in ("koikoi", "paskahousu", "pusoy")),
        *(Plan("koikoi", 2), Plan("paskahousu", 4), Plan("pusoy", 4)),
        *(Plan(game, private=True) for game in ("koikoi", "paskahousu", "pusoy")),
        *(Plan("koikoi", 1, 1, "expert"), Plan("paskahousu", 2, 1, "expert"), Plan("pusoy", 3, 1, "expert")),
        *(Plan("koikoi", 2), Plan("paskahousu", 3), Plan("pusoy", 2)),
        *(Plan("koikoi", 1, 1), Plan("paskahousu", 3, 2), Plan("pusoy", 2, 2)),
    ]
    return [kinds[number % len(kinds)] for number in range(count)]


def prompt_of(custom_id: str) -> int:
    return int(custom_id.split(":")[2])


def is_doubt(custom_id: str) -> bool:
    return "doubt " in custom_id


class Party:
    """Opens a table, plays it out and plays again, one step at a time."""

    def __init__(self, fake: FakeDiscord, channel: Channel, plan: Plan, random: Random) -> None:
        self.fake = fake
        self.channel = channel
        self.plan = plan
        self.random = random
        self.people = [User(snowflake(), f"{name} {random.randrange(1000)}") for name in NAMES[: plan.people]]
        self.table_ids: list[str] = []
        self.plays_again = True
        self.chat_lines = (0, 0, 0, 1, 1, 2, 5)
        """Friends say this much before a move, at random."""
        self._joined: set[tuple[str | None, User]] = set()
        self.patience = 10.0
        """How many seconds they wait for something to do before they ask for their hands again."""
        channel.watchers.append(self.notice)

    @property
    def board(self) -> Message | None:
        return self._newest(lambda message: message.reader is None and not message.content)

    def hand(self, person: User) -> Message | None:
        return self._newest(lambda message: message.reader == person and message.ids("refresh"))

    @property
    def to_move(self) -> Message | None:
        """Find the hand that offers a move."""
        return next((hand for hand in map(self.hand, self.people) if hand and self.choices(hand)), None)

    @property
    def result(self) -> Message | None:
        """Find a message that shows the host the result."""
        return next((m for m in (self.hand(self.people[0]), self.board) if m and m.ids("replay")), None)

    @staticmethod
    def choices(hand: Message) -> list[str]:
        """List the buttons worth pressing: Next, the first two plays, a choice to begin, or giving up."""
        moves = [move for move in hand.ids("move") if not is_doubt(move)]
        plays = [move for move in moves if not move.endswith(_GIVING_UP)]
        begun = hand.ids("clear") or [each for each in hand.ids("stage") if each.endswith(":+claim")]
        return hand.ids("next") or hand.ids("go-on") or plays[:2] or begun or hand.ids("stage")[:1] or moves

    async def await_turn(self) -> Message:
        """Do whatever it takes until a hand offers a move, and return that hand."""
        while not (hand := self.to_move):
            if not self.table_ids:
                await self._open()
            elif self._lobby:
                await self._gather(self._lobby)
            elif self.plays_again and (result := self.result):
                await self.press(self.people[0], result, result.ids("rematch")[0])
            elif not await self.channel.until(self._has_something_to_do, self.patience):
                await self.ask_for_hands()
        return hand

    async def move(self, hand: Message) -> None:
        """Press a hand's choices until one is a move, or none is left."""
        assert hand.reader is not None
        for _ in range(self.random.choice(self.chat_lines) * (self.plan.people > 1)):
            self.fake.chat(self.random.choice(self.people), self.channel)
        while hand.id in self.channel.messages and (choices := self.choices(hand)):
            choice = self.random.choice(choices)
            if not await self.press(hand.reader, hand, choice) or ":move:" in choice:
                return

    async def ponder(self, hand: Message) -> None:
        """Sometimes react, ask for a hint, or pick the cards of a play one by one, without moving yet."""
        assert hand.reader is not None
        wanted = [f":+{card}" for move in hand.ids("move")[-1:] for card in move.split(":")[4].split()]
        picker = [each for each in hand.ids("stage") if each.endswith(":pick")]
        if hand.ids("react") and self.random.random() < REACTION_ODDS:
            if palette := await self.press(hand.reader, hand, hand.ids("react")[0]):
                self.fake.click(hand.reader, palette, self.random.choice(palette.custom_ids or ["-"]))
        elif hand.ids("hint") and self.random.random() < HINT_ODDS:
            await self.press(hand.reader, hand, hand.ids("hint")[0])
        elif picker and self.random.random() < PICKING_ODDS:
            await self.press(hand.reader, hand, picker[0])
            for card in wanted:
                await asyncio.sleep(TAP_SECONDS)
                for toggle in [each for each in hand.ids("stage") if each.endswith(card)]:
                    await self.press(hand.reader, hand, toggle)

    async def press(self, person: User, message: Message, custom_id: str, *values: str) -> Message | None:
        return await self.answer_to(self.fake.click(person, message, custom_id, *values))

    async def answer_to(self, asked: Interaction) -> Message | None:
        """Wait up to three seconds for a sign of life, as Discord does, and then for the answer."""
        await self.channel.until(lambda: asked.acknowledged_at, min(ANSWER_SECONDS, self.patience))
        return await asked.answered(self.patience) if asked.acknowledged_at else None

    @property
    def _lobby(self) -> Message | None:
        board = self.board
        return board if board and board.ids("start") and not any(map(self.hand, self.people)) else None

    def _has_something_to_do(self) -> object:
        return self.to_move or self._lobby or (self.plays_again and self.result)

    async def _open(self) -> None:
        plan, host = self.plan, self.people[0]
        if plan.private and not (await self._look_through_games() and not self.table_ids):
            return
        command, options = (
            ("solo", {"level": plan.level, "private": plan.private}) if plan.solo else ("play", {})
        )
        await self.answer_to(self.fake.slash(host, self.channel, command, game=plan.game, **options))

    async def _gather(self, lobby: Message) -> None:
        """Take the next step toward the deal."""
        host, level = self.people[0], f"level={self.plan.level}"
        absent = [person for person in self.people[1:] if (lobby.table_id, person) not in self._joined]
        computers = len(re.findall(r"^\d\. .*🤖", lobby.text, re.MULTILINE))
        if absent:
            if (answer := await self.press(absent[0], lobby, lobby.ids("join")[0])) and not answer.reader:
                self._joined.add((lobby.table_id, absent[0]))
        elif computers != self.plan.computers:
            action = "add" if computers < self.plan.computers else "remove"
            setup = await self.press(host, lobby, lobby.ids("setup")[0])
            if setup and setup.ids(action) and len(re.findall("🤖", setup.text)) == computers:
                setup = await self.press(host, setup, setup.ids(action)[0])
            for menu in [each for each in setup.ids("setup") if each.endswith(":level")] if setup else ():
                await self.press(host, setup, menu, level)
            await self.channel.until(lambda: lobby.text.count("🤖") != computers, self.patience)
        elif (answer := await self.press(host, lobby, lobby.ids("start")[0])) and answer.reader:
            await self.ask_for_hands()

    async def _look_through_games(self) -> Message | None:
        """Open a private game whose first answer was lost."""
        listing = await self.answer_to(self.fake.slash(self.people[0], self.channel, "games"))
        for custom_id in listing.ids("hand")[:1] if listing else ():
            self.table_ids.append(custom_id.split(":")[1])
            await self.press(self.people[0], listing, custom_id)
        return listing

    async def ask_for_hands(self) -> None:
        if self.plan.private and (self.result or not self.hand(self.people[0])):
            await self._look_through_games()
            return
        for person in [] if self.result else self.people:
            if hand := self.hand(person):
                await self.press(person, hand, hand.ids("refresh")[0])
            elif (board := self.board) and board.ids("hand"):
                await self.press(person, board, board.ids("hand")[0])
            else:
                await self.answer_to(self.fake.slash(person, self.channel, "hand"))

    def notice(self, message: Message) -> None:
        if (table_id := message.table_id) and table_id not in self.table_ids:
            self.table_ids.append(table_id)

    def _newest(self, wanted: Callable[[Message], object]) -> Message | None:
        current = self.table_ids[-1] if self.table_ids else ""
        messages = reversed(self.channel.messages.values())
        return next(
            (message for message in messages if message.table_id == current and wanted(message)), None
        )
