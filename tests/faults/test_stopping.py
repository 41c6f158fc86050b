"""The process is stopped, killed and split into shards."""

import asyncio
import signal

from benchmarks import crashes
from benchmarks.loopback.players import Plan
from benchmarks.loopback.process import BotProcess, eventually
from benchmarks.loopback.server import FakeDiscord
from benchmarks.loopback.world import Channel, Interaction, Message, User
from tests.faults.live import Pair, check_log
from tests.postgres import execute


async def test_a_kill_in_mid_post_leaves_one_table_and_sigterm_finishes_what_is_in_flight(tmp_path):
    async with FakeDiscord() as fake, BotProcess(fake, tmp_path) as bot:
        await bot.start()
        pair = await Pair(fake).deal()
        assert await eventually(lambda: len(bot.query("SELECT 1 FROM hand_tokens")) == 2)
        fake.delete_message(pair.board)
        post = pair.inject("send", None, delay=0.5)
        click = pair.click_move()
        assert await eventually(lambda: post.hits)
        await bot.stop(signal.SIGKILL)
        await bot.start()
        await pair.turn_passes(click)

        answer = pair.inject("callback", None, delay=0.3)
        click = pair.click_move()
        assert await eventually(lambda: answer.hits)
        assert await bot.stop(signal.SIGTERM) == 0
        assert click.answer
        assert pair.in_step
        assert (pair.stored_moves(bot), len(pair.boards)) == (2, 1)
        check_log(bot, fake, [seed for (seed,) in bot.query("SELECT seed FROM tables")])


async def test_a_few_kills_lose_nothing(tmp_path):
    plans = [Plan("pusoy", 2), Plan("pusoy")]
    counts, _ = await crashes.run(3, plans, 7, tmp_path)
    assert counts.pop("acknowledged") > 0
    assert counts == {"kills": 3, "lost": 0, "doubled": 0, "stuck": 0}


def test_the_crash_benchmark_notices_a_lost_move_and_a_doubled_one():
    def accepted(*moves):
        hand = Message(channel := Channel(1), user := User(7, "Ann"))
        hand.show([{"custom_id": "1:t:2:refresh"}])
        clicks = [(move, Interaction(user, channel, hand, sent_at=1, answer=hand)) for move in moves]
        return crashes.Turn(clicks, seen_at=3)

    def audit(turn, *stored, at=2):
        counts = crashes.audit(
            {("t", 7, 0): turn}, [("t", 7, m, "person", at + n / 9) for n, m in enumerate(stored)]
        )
        return counts["lost"], counts["doubled"]

    assert audit(accepted("3C"), "3C") == (0, 0)
    assert audit(accepted("3C")) == (1, 0)
    assert audit(accepted("3C"), "3C", at=4) == (1, 0)
    assert audit(accepted("3C"), "3C", "3C") == (0, 1)
    assert audit(accepted("3C", "4C"), "3C") == (0, 1)


def test_the_crash_benchmark_lets_only_a_doubt_displace_a_move():
    def audit(made, *accepted):
        hand = Message(channel := Channel(1), user := User(7, "Ann"))
        hand.show([{"custom_id": "1:t:2:refresh"}])
        clicks = [(move, Interaction(user, channel, hand, answer=hand)) for move in accepted]
        stored = {("t", 1): (made, "person")} if made else {}
        counts = crashes.audit_doubts({("t", 7, 1): crashes.Turn(clicks)}, stored)
        return counts["lost"], counts["doubled"]

    assert audit("doubt 2", "3C as 4", "doubt 2") == audit("take", "take") == (0, 0)
    assert audit("", "3C as 4") == audit("take", "take", "doubt 2") == (1, 0)
    assert audit("doubt 2", "doubt 1", "doubt 2") == (1, 1)
    assert audit("take") == (0, 1)


async def test_two_shards_share_postgres_and_each_serves_only_its_own_servers(tmp_path, postgres_url):
    def shard(number):
        settings = {"DATABASE_URL": postgres_url, "CARDNIGHT_SHARD": f"{number}/2"}
        return BotProcess(fake, tmp_path / str(number), **settings)

    async with FakeDiscord() as fake, shard(0) as first, shard(1) as second:
        even, odd = Pair(fake, fake.add_channel(server=0)), Pair(fake, fake.add_channel(server=1))
        await asyncio.gather(first.launch(), second.launch())
        assert await eventually(lambda: len(fake.gateway.sessions) == 2)
        await asyncio.gather(even.deal(), odd.deal())
        await asyncio.gather(*(pair.turn_passes(pair.click_move()) for pair in (even, odd)))
        assert fake.replies["callback", 400] == 0  # No click was answered twice.

        await second.stop(signal.SIGKILL)
        await even.turn_passes(even.click_move())
        moves = "SELECT count(*) FROM moves JOIN tables ON id = table_id GROUP BY scope_id ORDER BY scope_id"
        assert execute(postgres_url, moves) == [(2,), (1,)]
        assert (fake.replies["sync_commands", 200], fake.replies["commands", 200]) == (1, 1)

        await fake.gateway.hang_up(4004)
        assert await first.exit_status() == 2
        assert "rejected the token" in first.log
        for bot in (first, second):
            check_log(bot, fake, [seed for (seed,) in execute(postgres_url, "SELECT seed FROM tables")])
