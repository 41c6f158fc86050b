"""Waiting is fair, as players see it. These people know only their messages and the wall clock."""

import os
import re
from random import Random

import pytest

TURN, DAY = 120, 24 * 3600
SEEDS = range(int(os.environ.get("CARDNIGHT_WAITING_SEEDS", "4")))
ACTIONS = {
    "move": 8,
    "look": 3,
    "wait": 5,
    "pause": 2,
    "resume": 3,
    "shelve": 1,
    "outage": 1,
    "restart": 1,
    "go_on": 2,
}


class Evening:
    def __init__(self, room, seed):
        self.room, self.dice = room, Random(seed)
        self.people = [room.ann, room.ben, room.cho, room.dev][: 2 + seed % 3]
        self.unaware = set()
        """Who has not clicked since the game last stood still."""
        self.seen, self.still = None, 0
        """The table's picture, and for how long it has not changed."""
        self.uptime, self.called_at, self.timed = 0, {}, set()

    @property
    def board(self):
        return [
            m for m in self.room.public() if not m.payload["content"] and "Pusoy" in f"{m.text}{m.alt_texts}"
        ][-1]

    @property
    def over(self):
        return bool(self.board.ids("rematch"))

    def watch(self):
        """A clock may show only for someone who has clicked since the game last stood still."""
        if (picture := self.board.alt_texts) != self.seen:
            self.seen, self.still = picture, 0
        if "Paused" in self.board.text or not picture:
            self.unaware = {each.name for each in self.people}
        for person in self.people:
            if any(f"<@{person.id}>" in mention.text for mention in self.room.mentions):
                self.called_at.setdefault(person.name, self.uptime)
        if clock := re.search(r"\*\*(\w+)\*\* to move\. ⏱", self.board.text):
            assert clock[1] not in self.unaware, f"a clock runs for {clock[1]}, who cannot know"
            self.timed.add(clock[1])

    async def pass_time(self, seconds):
        """Look often while clocks may run out. A table that is unchanged for two turns has stood still."""
        while seconds > 0 and not self.over:
            step = min(seconds, 100 if "⏱" in self.board.text else seconds)
            await self.room.wait(step)
            seconds, self.uptime, self.still = seconds - step, self.uptime + step, self.still + step
            if self.still > 2 * TURN + 100 and "⏱" not in self.board.text:
                self.unaware = {each.name for each in self.people}
            self.watch()

    async def look(self, person):
        """Open a fresh hand, or what `/hand` gives for a shelved game."""
        self.unaware.discard(person.name)
        self.called_at.pop(person.name, None)
        was_paused, hand = "Paused" in self.board.text, await person.slash("hand")
        assert not was_paused or "Paused" in self.board.text, "only Resume resumes"
        assert not was_paused or "Your turn" not in hand.text
        return hand

    async def press(self, person, message, *actions):
        """Whatever a fresh screen offers must work."""
        if offered := [each for action in actions for each in message.ids(action)]:
            answer = await person.click(message, custom_id=self.dice.choice(offered))
            assert answer is None or answer.ids("refresh") or answer.ids("hand"), answer
            assert answer is None or "⚠" not in answer.text, answer
            self.unaware.discard(person.name)
        return bool(offered)

    async def act(self, action, person):
        room = self.room
        match action:
            case "move" if mover := [
                each for each in self.people if f"To move: {each.name}" in str(self.seen)
            ]:
                await self.look(mover[0])
                await mover[0].move()
            case "look":
                await self.look(person)
            case "wait":
                await self.pass_time(self.dice.choice([20, 130, 700, 7200, DAY + 60]))
            case "pause" if self.seen:
                for each in self.people:
                    await self.press(each, await each.click(await self.look(each), "Details"), "pause")
                    self.watch()
            case "resume":
                if await self.press(person, await self.look(person), "resume"):
                    self.still = 0
            case "shelve" if self.seen:
                offer = await person.slash("play", game="koikoi")
                if offer.ids("shelve"):
                    await person.click(offer, custom_id=offer.ids("shelve")[0])
                    await person.slash("leave")
            case "outage":
                with room.as_bot():
                    await room.env.bot.on_disconnect()
                await room.wait(2 * DAY)
                with room.as_bot():
                    await room.env.bot.on_connect()
                await room.wait(1)
                self.unaware = {each.name for each in self.people}
            case "restart":
                await room.restart()
            case "go_on":
                await self.press(person, await self.look(person), "stand-in", "agree")
        self.watch()

    async def finish_alone(self, person):
        """Someone who is there is never kept for long by those who are not."""
        for _ in range(8 * len(self.people)):
            if self.over:
                return
            hand = await self.look(person)
            if not await self.press(person, hand, "resume", "propose"):
                await person.move()
                if "(away)" in str(self.seen):
                    await self.press(person, await person.slash("end"), "propose")
            self.watch()
            await self.pass_time(TURN + 10)
        pytest.fail(f"{person.name} could not get out: {self.board}")

    def check_result(self):
        """Nobody is placed by their absence unless they saw a clock, or were called and had their day."""
        for name in re.findall(r"(\w+) \((?:away|never came back)\)", self.board.text):
            assert name in self.timed or self.uptime - self.called_at[name] >= DAY - 200


@pytest.mark.usefixtures("rare_ticks")
@pytest.mark.parametrize("seed", SEEDS)
async def test_nobody_loses_on_a_clock_that_they_could_not_know_of_and_nobody_is_kept_waiting(room, seed):
    evening = Evening(room, seed)
    await room.start("pusoy", *evening.people)
    evening.watch()
    for action in evening.dice.choices(list(ACTIONS), list(ACTIONS.values()), k=25):
        if not evening.over:
            await evening.act(action, evening.dice.choice(evening.people))
    await evening.finish_alone(evening.people[0])
    evening.check_result()
