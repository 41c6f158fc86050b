"""Tables at the real process, for tests. Each wait is for a condition, and fails only after a long time."""

from random import Random

import discord
from yarl import URL

from benchmarks.loopback.faults import Fault
from benchmarks.loopback.players import Party, Plan
from benchmarks.loopback.process import TOKEN
from benchmarks.loopback.server import API

PATIENCE = 30


def aim_at(url, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"{url}{API}")
    monkeypatch.setattr(
        discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(url).with_scheme("ws") / "gateway"
    )


class Pair(Party):
    """Two people at Pusoy Dos, in a channel of their own. They never ask for a fresh hand."""

    def __init__(self, fake, channel=None):
        super().__init__(fake, channel or fake.add_channel(), Plan("pusoy", 2), Random(1))
        self.patience, self.chat_lines = PATIENCE, (0,)

    async def deal(self):
        await self.await_turn()
        await self.until(lambda: all(map(self.hand, self.people)) and self.in_step)
        return self

    async def until(self, condition):
        came_true = await self.channel.until(condition, PATIENCE)
        assert came_true, "\n\n".join(f"{m.reader}: {m.text}" for m in self.channel.messages.values())

    @property
    def boards(self):
        return [m for m in self.channel.messages.values() if m.reader is None and not m.content]

    @property
    def in_step(self):
        """Whether the table and both hands agree on whose turn it is."""
        if not (mover := self.to_move):
            return False
        others = [self.board, *(self.hand(person) for person in self.people if person != mover.reader)]
        return all(other and f"**{mover.reader.name}** to move" in other.text for other in others)

    def click_move(self):
        hand = self.to_move
        return self.fake.click(hand.reader, hand, self.choices(hand)[0])

    async def turn_passes(self, click):
        await self.until(lambda: self.in_step and self.to_move.reader != click.user)

    def inject(self, route, error, **how):
        fault = Fault(error, lambda call: call.channel is self.channel and call.route == route, **how)
        self.fake.faults.append(fault)
        return fault

    def stored_moves(self, bot):
        return len(bot.query("SELECT 1 FROM moves WHERE table_id = ?", self.table_ids[-1]))


def check_log(bot, fake, seeds):
    """The log holds no secret, and no sign of an exception that nobody expected."""
    log = bot.log
    assert "Ready as" in log or "connected to Gateway" in log
    assert not [secret for secret in (TOKEN, *fake.interactions, *seeds) if secret in log]
    assert "Traceback" not in log, log
