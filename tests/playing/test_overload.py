"""On a full core, answers lead, and new tables are refused. Time here is made up."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.tables.service import OVERLOADED
from bot.ui.publishing.budget import RequestBudget
from bot.ui.publishing.dispatcher import Dispatcher, Pacing
from bot.ui.publishing.live_message import LiveMessage, Priority


class Note(LiveMessage):
    priority, ready_at = Priority.PUBLIC, 0

    def __init__(self, priority, sent):
        super().__init__()
        self.priority, self._sent = priority, sent

    @property
    def due(self):
        return self.shown is None

    async def push(self):
        self.shown = 1
        self._sent.append(self.priority)


@pytest.fixture
async def core(monkeypatch):
    async def run(seconds_a_round, rounds=100):
        for _ in range(rounds):
            core.now += seconds_a_round
            await asyncio.sleep(0)

    def queue(*priorities):
        for priority in priorities:
            core.dispatcher.consider(Note(priority, core.sent))

    core = SimpleNamespace(now=1000.0, sent=[], run=run, queue=queue)
    monkeypatch.setattr("bot.ui.publishing.dispatcher.monotonic", lambda: core.now)
    core.dispatcher = Dispatcher(lambda: core.now, Pacing(), RequestBudget(40))
    return core


async def test_on_a_full_core_everything_waits_for_answers_and_the_least_needed_goes_last(core):
    drawn = core.dispatcher.yield_to_answer()
    core.queue(*reversed(Priority))
    await core.run(0.005)
    assert core.sent == []
    assert not core.dispatcher.calm
    drawn()
    await core.run(0.005)
    assert core.sent == [
        Priority.TURN,
        Priority.PUBLIC,
        Priority.WAITING,
        Priority.UNWATCHED,
        Priority.FOR_SHOW,
    ]


async def test_an_answer_that_waits_for_the_disk_holds_up_no_hand(core):
    core.dispatcher.yield_to_answer()
    core.queue(Priority.TURN)
    core.now += 0.3
    await core.run(0)
    assert core.sent == [Priority.TURN]


async def test_hands_do_not_starve_a_shared_table(core):
    core.queue(Priority.PUBLIC, Priority.TURN)
    core.now += 16
    await core.run(0)
    assert core.sent == [Priority.PUBLIC, Priority.TURN]


@pytest.mark.parametrize(("priority", "seconds"), [(Priority.TURN, 1.5), (Priority.PUBLIC, 10)])
async def test_it_is_overloaded_only_while_a_movers_hand_or_a_shared_table_lags(core, priority, seconds):
    core.queue(Priority.WAITING, Priority.UNWATCHED)
    core.now += 60
    core.queue(priority)
    core.now += seconds - 1
    assert not core.dispatcher.overloaded
    core.now += 2
    assert core.dispatcher.overloaded
    await core.run(0)
    assert not core.dispatcher.overloaded


async def test_an_overloaded_bot_refuses_new_tables_and_keeps_its_games_going(room, monkeypatch):
    await room.start("pusoy", room.ann, room.ben)
    elsewhere = room.cho.at(room.guild.create_text_channel("other"))
    with monkeypatch.context() as patch:
        patch.setattr(Dispatcher, "overloaded", True)
        assert (await elsewhere.slash("play", game="pusoy")).text == str(OVERLOADED)
        assert (await elsewhere.slash("solo", game="pusoy", private=True)).text == str(OVERLOADED)
        assert await room.step(room.ann, room.ben)
        await room.ben.leave()
        await room.ann.click(room.board, custom_id=room.board.ids("rematch")[0])
        assert (await room.table()).previous_id
    assert (await elsewhere.slash("play", game="pusoy")).ids("join")
