"""The expert's review of a finished game."""

import asyncio
from functools import partial

import pytest

from bot.features.coach.handlers.review import LONGEST_SECONDS
from bot.features.coach.rules.review import (
    MOST_DECISIONS,
    MOST_REVIEWS,
    Decision,
    Finding,
    Queue,
    best_done,
    costliest,
    decisions,
)
from bot.features.coach.thinker import Thinker
from bot.storage.messages import TOKEN_SECONDS
from bot.ui.request import Request
from engines.advice import Assessment
from tests.club.games import dealt, move, open_replay, played_out, store, words_only


class Expert:
    """It finds the loss that `losses` gives for the nth decision it is shown, and else none."""

    def __init__(self, room):
        self.seen, self.losses, self.before_each = [], {}, None
        self.open = asyncio.Event()
        self.open.set()
        self._room = room
        room.app.find(Thinker).assess = self.assess

    async def assess(self, view, played):
        if not self.open.is_set():
            await self._room.env.external_wait(self.open.wait(), reason="the test holds the expert")
        loss = self.losses.get(len(self.seen), 0)
        self.seen.append((view, played))
        if self.before_each:
            self.before_each()
        other = next(str(move) for move in view.legal_moves() if str(move) != played)
        return Assessment(other, loss, 0.05, f"about {loss}", f"Because of {loss}.")


@pytest.fixture
def expert(room):
    return Expert(room)


async def finished(room, *players, game="koikoi", rounds=3, channel_id=None, **more):
    rules = {"rounds": rounds} if game == "koikoi" else None
    return await store(
        room, played_out(dealt(room.guild.id, game, *players, rules=rules, channel_id=channel_id), **more)
    )


async def ask(player, table):
    return await player.raw(await player.slash("replay"), f"1:{table.id}:0:review")


def make_slow(room, expert, seconds, monkeypatch):
    clock = room.app.tables.clock
    monkeypatch.setattr(room.app.tables, "clock", lambda: clock() + seconds * len(expert.seen))


def edits(room):
    return [r for r in room.env.http_requests if r.method == "PATCH"]


async def test_the_three_costliest_are_shown_worst_first_as_the_player_saw_them(room, expert):
    table = await finished(room, room.ann, room.ben)
    expert.losses = {0: 0.1, 2: 0.4, 3: 0.04, 5: 0.2, 7: 0.3}
    replay = await open_replay(room.ben, table)
    review = await room.ben.click(replay, "Review")
    assert review.private
    assert review.id != replay.id
    assert [line.split()[-1] for line in review.text.splitlines() if "Better" in line] == [
        "0.4.",
        "0.3.",
        "0.2.",
    ]
    assert all(view.seat == view.turn == 1 and len(view.legal_moves()) > 1 for view, _ in expert.seen)
    view, played = expert.seen[2]
    label = (await room.app.readers.reader(0)).markdown(table.engine.label(view, table.engine.parse(played)))
    assert review.says("You chose: {move}", move=label)
    assert all(str(card.name) in review.alt_texts[0] for card in view.hand)
    assert "by about 0.4.\n💡 Because of 0.4." in review.text
    assert len(review.files) == len(review.ids("try-again")) == 3
    there = await room.ben.click(review, "Replay")
    assert f"move {len(view.history) - 1} of" in there.text


async def test_it_is_silent_within_noise_and_complete_in_words(room, expert):
    table = await finished(room, room.ann, room.ben)
    await words_only(room, room.ann)
    expert.losses = {1: 0.05}
    assert "no clear mistakes" in (await ask(room.ann, table)).text
    expert.seen, expert.losses = [], {1: 0.06}
    review = await ask(room.ann, table)
    assert "Your hand:" in review.text
    assert review.says("Field")
    assert not review.files


async def test_a_judgement_is_called_an_opinion_and_has_its_reason_and_try_again(room):
    async def judge(view, played):
        other = next(str(move) for move in view.legal_moves() if str(move) != played)
        return Assessment(other, 0.03, reason="Just because.")

    room.app.find(Thinker).assess = judge
    review = await ask(room.ann, await finished(room, room.ann, room.ben))
    assert review.text.count("The expert prefers **") == review.text.count("💡 Just because.") == 3
    assert len(review.ids("try-again")) == 3


def finding(name, hinted=False, **verdict):
    return Finding(Decision(None, name, 0, hinted), Assessment("best", **verdict))


def test_a_missed_certain_win_comes_before_any_estimate():
    guess, certain = finding("guess", loss=0.6), finding("certain", loss=0.1, certain=True)
    assert costliest([guess, certain]) == [certain, guess]


def test_praise_is_for_the_players_own_best_move_and_never_for_a_hinted_or_costly_one():
    hinted, costly = (
        finding("hinted", True, reason="Why.", merit=2),
        finding("costly", loss=0.3, reason="Why."),
    )
    fair, good, fine = (
        finding("fair", loss=0.01, noise=0.1),
        *(finding("", reason="Why.", merit=m) for m in (0.1, 1)),
    )
    assert best_done([hinted, costly, fair, good, fine]) == fine
    assert best_done([hinted, costly, fair]) == fair
    assert best_done([hinted, costly]) is None


async def test_one_thing_done_well_is_named_with_its_reason(room, expert):
    table = await finished(room, room.ann, room.ben)
    review = await ask(room.ann, table)
    view, played = expert.seen[0]
    label = (await room.app.readers.reader(0)).markdown(table.engine.label(view, table.engine.parse(played)))
    assert f"Well played: **{label}**.\n👍 Because of 0." in review.text
    assert not review.ids("try-again")


async def test_stand_ins_moves_and_strangers_get_no_review(room, expert):
    table = await finished(room, room.ann, room.ben, stand_in_for=0, channel_id=room.channel.id)
    assert "nothing to review" in (await ask(room.ann, table)).text
    assert "didn't play" in (await ask(room.cho, table)).text
    assert not expert.seen


async def test_a_long_match_is_capped_and_progress_is_throttled(room, expert, monkeypatch):
    table = await finished(room, room.ann, room.ben, rounds=12)
    made = await decisions(table, 0)
    assert 60 < len(made) <= MOST_DECISIONS, "the longest match is reviewed whole"
    monkeypatch.setattr("bot.features.coach.handlers.review.MOST_DECISIONS", 60)
    make_slow(room, expert, 0.5, monkeypatch)
    assert f"last 60 of {len(made)} decisions" in (await ask(room.ann, table)).text
    assert expert.seen[::-1] == [(each.view, each.played) for each in made[-60:]]
    assert 8 <= len(edits(room)) <= 14
    assert "of 60 decisions.\\n▰" in str(edits(room)[3].json)


async def test_a_starved_review_shows_what_it_has_before_its_token_dies(room, expert, monkeypatch):
    table = await finished(room, room.ann, room.ben)
    make_slow(room, expert, LONGEST_SECONDS / 2, monkeypatch)
    assert "your last 2 of" in (await ask(room.ann, table)).text


async def test_one_review_a_user_and_a_short_queue_while_play_goes_on(room, expert):
    players = [room.ann, room.ben, room.cho, room.dev, room.eve][: MOST_REVIEWS + 1]
    table = await finished(room, *players, game="paskahousu")
    expert.open.clear()
    acquire = asyncio.Lock.acquire

    async def parked(lock):  # simcord takes a wait for a lock to be a hang.
        return await room.env.external_wait(acquire(lock), reason="in the queue")

    queue = room.app.find(Queue)
    queue.running.acquire = partial(parked, queue.running)
    reviews = []
    for player in players[:-1]:
        listing = await player.slash("replay")
        reviews.append(await player.raw(listing, f"1:{table.id}:0:review"))
    assert "checked 0 of" in reviews[0].text
    assert "behind 3 others" in reviews[3].text
    assert "still running" in (await ask(room.ann, table)).text
    assert "Try again in a minute" in (await ask(players[-1], table)).text
    await room.fay.solo("pusoy")
    assert await room.fay.move()
    expert.open.set()
    await room.env.settle()
    assert all("no clear mistakes" in review.text for review in reviews)


async def test_a_shutdown_stops_a_review_and_says_so(room, expert):
    table = await finished(room, room.ann, room.ben)
    expert.before_each = partial(setattr, room.app, "closing", True)
    assert "restarting" in (await ask(room.ann, table)).text
    assert len(expert.seen) == 1


async def test_a_token_that_dies_ends_the_review_quietly(room, expert):
    table = await finished(room, room.ann, room.ben)
    expert.open.clear()
    await ask(room.ann, table)
    await room.wait(TOKEN_SECONDS + 60)
    expert.open.set()
    await room.env.settle()
    assert len(expert.seen) == len(edits(room)) == 1
    assert "no clear mistakes" in (await ask(room.ann, table)).text


async def test_a_late_answer_never_edits_the_clicked_table(room, expert, monkeypatch):
    await room.start("koikoi", room.ann, room.ben)
    mover = await room.step(room.ann, room.ben)
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    show = Request.show

    async def late(request, *args, **kwargs):
        await request.reply.defer()
        return await show(request, *args, **kwargs)

    monkeypatch.setattr(Request, "show", late)
    review = await mover.click(room.board, "Review")
    assert mover.result.deferred
    assert review.private
    assert "no clear mistakes" in review.text
    assert "Play again" in room.board.labels


async def test_the_real_expert_faults_a_call_that_risked_a_won_match(room):
    table = dealt(room.guild.id, "koikoi", room.ann, room.ben, seed="7")
    while "stop" not in map(str, table.view(0).legal_moves()):
        table = move(table, stand_in=True)
    table = await store(room, played_out(move(table, "koikoi"), stand_in_for=0))
    review = await ask(room.ann, table)
    assert "your 1 decision. This one is worth another look" in review.text
    assert "You chose: Koi-koi! Play on\nDefinitely better: **Stop and score" in review.text
    assert review.says("Stop, and the match is yours. Calling could only put that at risk.")
    assert "percentage" not in review.text
    assert (await ask(room.ann, table)).text == review.text


async def test_without_its_worker_the_expert_does_not_call_a_game_faultless(room):
    table = await finished(room, room.ann, room.ben)
    await room.app.find(Thinker).close()
    assert "can't do a review" in (await ask(room.ann, table)).text
