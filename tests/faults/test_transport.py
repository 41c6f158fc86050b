"""What only real sockets and files can show. One process serves every test here."""

import asyncio
import json
import resource
import sqlite3
from contextlib import closing

import pytest
import pytest_asyncio

from benchmarks.loopback.faults import Refused, Reset, too_fast
from benchmarks.loopback.process import BotProcess, eventually
from benchmarks.loopback.server import FakeDiscord
from bot.commands import cli
from tests.faults.live import PATIENCE, Pair, check_log

pytestmark = pytest.mark.asyncio(loop_scope="module")

TESTS_WITH_A_PAIR = 8


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def live(tmp_path_factory):
    async with FakeDiscord() as fake, BotProcess(fake, tmp_path_factory.mktemp("live")) as bot:
        await bot.start()
        yield fake, bot, await asyncio.gather(*(Pair(fake).deal() for _ in range(TESTS_WITH_A_PAIR)))


@pytest.fixture
def pair(live):
    """Dealing takes a second of waiting, so every test's game is dealt at once."""
    return live[2].pop()


@pytest.fixture
def fake(live):
    return live[0]


@pytest.fixture
def bot(live):
    return live[1]


@pytest.fixture(autouse=True)
def _clean_log(fake, bot):
    yield
    check_log(bot, fake, [seed for (seed,) in bot.query("SELECT seed FROM tables WHERE seed IS NOT NULL")])


async def test_two_quick_taps_on_a_buried_hand_leave_one_hand(fake, pair):
    hand = pair.to_move
    for _ in range(9):
        fake.chat(pair.people[0], pair.channel)
    pair.inject("callback", None, delay=0.3)
    for click in [fake.click(hand.reader, hand, hand.ids("refresh")[0]) for _ in range(2)]:
        assert await click.answered(PATIENCE)
    messages = pair.channel.messages.values()
    await pair.until(lambda: sum(m.reader == hand.reader and bool(m.ids("refresh")) for m in messages) == 1)
    assert pair.to_move.id > hand.id


async def test_a_move_is_made_once_and_shown_everywhere_whatever_meets_each_request(fake, bot):
    async def move_through(error, applied):
        pair = await Pair(fake).deal()
        faults = [pair.inject(route, error, applied=applied) for route in ("callback", "token_edit", "edit")]
        await pair.turn_passes(pair.click_move())
        assert [fault.hits for fault in faults] == [1, 1, 1]
        assert (pair.stored_moves(bot), len(pair.boards)) == (1, 1)

    await asyncio.gather(
        *(move_through(too_fast(0.2, everywhere), applied=False) for everywhere in (False, True)),
        *(
            move_through(e, applied)
            for e in (Refused(502), Refused(503), Reset())
            for applied in (False, True)
        ),
    )


@pytest.mark.parametrize(("command", "messages"), [("play", 1), ("solo", 2)])
async def test_an_answer_whose_receipt_was_lost_is_not_posted_twice(fake, command, messages):
    pair = Pair(fake)
    pair.inject("callback", Reset(), applied=True)
    asked = fake.slash(pair.people[0], pair.channel, command, game="pusoy")
    await pair.until(lambda: asked.answer and asked.original.sent_at > asked.answer.sent_at)
    await pair.until(lambda: len(pair.channel.messages) == messages)
    assert pair.boards == [asked.original] == [pair.board]


async def test_a_table_whose_receipt_was_lost_is_not_posted_twice(fake, pair):
    fake.delete_message(pair.board)
    post = pair.inject("send", Reset(), applied=True)
    for _ in range(2):
        await pair.turn_passes(pair.click_move())
    assert (post.hits, len(pair.boards)) == (1, 1)


async def test_when_uploads_keep_failing_the_words_get_through(pair):
    for route in ("callback", "token_edit", "edit"):
        fault = pair.inject(route, Reset(), times=100)
        fault.matches = lambda call, matches=fault.matches: call.files and matches(call)
    await pair.turn_passes(pair.click_move())
    assert not any(message.files for message in pair.channel.messages.values())


async def test_a_click_during_a_cut_is_played_after_the_resume(fake, bot, pair):
    gateway = fake.gateway
    identifies, resumes = gateway.identifies, gateway.resumes
    gateway.cut()
    await pair.turn_passes(pair.click_move())
    assert (gateway.identifies, gateway.resumes) == (identifies, resumes + 1)
    assert pair.stored_moves(bot) == 1


async def test_an_archived_thread_is_reopened_and_a_locked_one_holds_the_clock(fake, bot):
    thread = fake.add_channel(parent=fake.add_channel())
    pair = await Pair(fake, thread).deal()

    def held():
        return bot.query("SELECT deadline IS NULL FROM tables WHERE channel_id = ?", thread.id) == [(1,)]

    thread.archived = True
    await pair.turn_passes(pair.click_move())
    assert not thread.archived
    thread.archived = thread.locked = True
    click = pair.click_move()
    assert await eventually(held)
    thread.locked = False
    fake.announce(thread)
    await pair.turn_passes(click)
    assert await eventually(lambda: not held())
    fake.delete_channel(thread)
    status = "SELECT status FROM tables WHERE channel_id = ?"
    assert await eventually(lambda: bot.query(status, thread.id) == [("shelved",)])


async def test_a_lost_permission_is_named_and_not_asked_for_again_and_again(fake, pair):
    pair.channel.allowed.attach_files = False
    refusals = fake.replies["edit", 403]
    for _ in range(2):
        await pair.turn_passes(click := pair.click_move())
        assert "Attach Files" in click.answer.text
        assert not pair.board.files
    assert fake.replies["edit", 403] == refusals + 1


async def test_a_locked_database_defers_the_click_then_refuses_it_and_loses_nothing(bot, pair):
    with closing(sqlite3.connect(bot.database, timeout=PATIENCE)) as other:
        other.execute("BEGIN IMMEDIATE")
        click = pair.click_move()
        assert "locked" in (await click.answered(PATIENCE)).text
    assert click.deferred
    assert pair.stored_moves(bot) == 0
    await pair.turn_passes(pair.click_move())
    assert pair.stored_moves(bot) == 1


async def test_a_disk_that_fails_the_commit_refuses_the_move_and_loses_nothing(bot, pair):
    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        assert "didn't go through" in (await pair.click_move().answered(PATIENCE)).text
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    assert pair.stored_moves(bot) == 0
    await pair.turn_passes(pair.click_move())
    assert pair.stored_moves(bot) == 1
    assert bot.query("PRAGMA integrity_check") == [("ok",)]


async def test_a_second_process_is_refused_before_discord_hears_of_it(fake, bot, pair):
    logins = fake.replies["whoami", 200]
    async with BotProcess(fake, bot.folder) as second:
        await second.launch()
        assert await second.exit_status() == 2
    assert "already running" in second.log
    assert fake.replies["whoami", 200] == logins
    await pair.turn_passes(pair.click_move())


async def test_status_says_whether_the_bot_is_connected(tmp_path, monkeypatch, capsys):
    def status():
        code = cli.main(["status", "--json"])
        report = json.loads(capsys.readouterr().out)
        return code, report["running"], report["connected"]

    monkeypatch.setenv("CARDNIGHT_DATA_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert status() == (1, False, False)
    async with FakeDiscord() as other, BotProcess(other, tmp_path) as second:
        await second.start()
        assert await eventually(lambda: status() == (0, True, True), PATIENCE, every=0.2)
    assert status() == (1, False, False)
