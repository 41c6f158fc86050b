"""Discord refuses a nonce whose message was deleted, so what is sent again must have a new one."""

from benchmarks.loopback.process import eventually
from tests.faults.live import PATIENCE, Pair
from tests.room import NO_WAITING


async def test_a_mention_is_sent_again_after_each_pause_at_the_same_turn(fake, running, monkeypatch):
    monkeypatch.setattr("bot.ui.publishing.table_display.MENTION_SECONDS", 0)
    async with running(NO_WAITING):
        pair = await Pair(fake).deal()
        mover, table = pair.to_move.reader, pair.table_ids[-1]
        (other,) = (person for person in pair.people if person != mover)

        def mentions():
            return [each.id for each in pair.channel.messages.values() if f"<@{mover.id}>" in each.content]

        sent = set()
        for _ in range(2):
            for person in (mover, other):
                await pair.press(person, pair.hand(person), f"1:{table}:0:pause")
            await pair.until(lambda: not mentions())
            await pair.press(other, pair.hand(other), f"1:{table}:0:resume")
            await pair.until(mentions)
            sent.update(mentions())
    assert (len(sent), fake.replies["send", 404]) == (2, 0)


async def test_a_table_is_posted_again_after_each_deletion_and_across_a_restart(fake, running):
    pair = Pair(fake)
    for _ in range(2):
        async with running(NO_WAITING):
            await pair.deal()
            for _ in range(2):
                fake.delete_message(pair.board)
                await pair.turn_passes(pair.click_move())
    assert (len(pair.boards), fake.replies["send", 404]) == (1, 0)


async def test_a_server_that_was_forgotten_gets_a_hello_though_it_deleted_the_last(fake, running):
    channel = fake.add_channel()
    async with running(NO_WAITING) as client:
        for _ in range(2):
            fake.gateway.remove_bot(channel.guild_id)
            await client.app.preferences.servers.change(channel.guild_id, greeted=False)
            fake.add_bot(channel.guild_id)
            assert await eventually(lambda: channel.messages, PATIENCE)
            fake.delete_message(*channel.messages.values())
