"""The bot is added to servers and removed from them, against the loopback fake."""

import re
import time

from yarl import URL

from benchmarks.loopback.faults import Fault, Refused
from benchmarks.loopback.players import Party
from benchmarks.loopback.process import eventually
from benchmarks.loopback.world import ALLOWED, BOT, OWNER, User
from bot.runtime.settings import Shard
from tests.faults.live import PATIENCE
from tests.room import NO_WAITING

ANN, BEN = User(2**40, "Ann"), User(2**41, "Ben")


def server_without_bot(fake, number=0, **facts):
    channel = fake.add_channel(number)
    vars(fake.gateway.servers[channel.guild_id]).update(has_bot=False, **facts)
    return channel


def strangers_server(fake, number=0, **facts):
    return server_without_bot(fake, number, owner_id=ANN.id, outsiders={OWNER.id}, **facts).guild_id


def owners_dms(fake):
    return list(fake.channels[OWNER.id].messages.values()) if OWNER.id in fake.channels else []


async def test_with_the_commands_alone_what_needs_the_bot_gives_the_invite_link(fake, running):
    channel = server_without_bot(fake)
    thread = fake.add_channel(parent=channel)
    async with running():
        help_ = await fake.slash(BEN, channel, "help").answered(PATIENCE)
        friends = help_.ids("friends")[0]
        for asked in (
            fake.slash(ANN, channel, "play", game="pusoy"),
            fake.slash(ANN, channel, "play", game="pusoy", invite=BEN),
            fake.slash(ANN, thread, "play", game="pusoy", invite=BEN),
            fake.slash(ANN, channel, "solo", game="pusoy"),
            fake.slash(ANN, channel, "night"),
            fake.slash(BEN, channel, "settings", home=channel),
            fake.click(BEN, help_, friends),
            fake.click(BEN, help_, friends.replace("friends", "thread")),
        ):
            (link,) = re.findall(r"\((https://\S+)\)", (await asked.answered(PATIENCE)).text)
            query = URL(link).query
            assert (query["client_id"], query["guild_id"]) == (str(BOT.id), str(channel.guild_id))
            assert ("bot" in query["scope"].split(), int(query["permissions"])) == (True, ALLOWED.value)

        fake.add_bot(channel.guild_id)
        assert (await fake.slash(BEN, channel, "play", game="pusoy").answered(PATIENCE)).ids("join")


async def test_with_the_commands_alone_a_private_game_is_played(fake, running):
    channel = server_without_bot(fake)
    async with running(NO_WAITING, CARDNIGHT_AI_DELAY_MS="0") as client:
        hand = await fake.slash(ANN, channel, "solo", game="koikoi", private=True).answered(PATIENCE)

        def move():
            newest = [each for each in channel.messages.values() if each.table_id == hand.table_id][-1]
            return next(((newest, each) for each in Party.choices(newest)), None)

        while len((await client.app.tables.get(hand.table_id)).moves) < 3:
            assert await channel.until(move, PATIENCE)
            await fake.click(ANN, *move()).answered(PATIENCE)
    assert not [status for _, status in fake.replies if status >= 400]


async def test_an_invitation_in_a_channel_hidden_from_the_bot_names_the_bots_permission(fake, running):
    hidden, visible = fake.add_channel(), fake.add_channel()
    hidden.allowed.view_channel = False
    async with running():
        refusal = await fake.slash(ANN, hidden, "play", game="pusoy", invite=BEN).answered(PATIENCE)
        assert refusal.text.startswith("I need the View Channel permission")
        assert (
            "Ben"
            in (await fake.slash(ANN, visible, "play", game="pusoy", invite=BEN).answered(PATIENCE)).text
        )


async def test_the_owner_hears_of_a_strangers_server_and_can_leave_it_later_from_another_shard(fake, running):
    owned = server_without_bot(fake, 1).guild_id
    visited = server_without_bot(fake, 3, owner_id=ANN.id).guild_id
    strange = strangers_server(fake, 5, name="@everyone\n# [a](http://b/c)")
    async with running(shard=Shard(1, 2)) as client:
        for server in (owned, visited, strange):
            fake.add_bot(server)
        settings = client.app.preferences.servers
        assert await eventually(
            lambda: all(settings.cached(each).owner_knows for each in (owned, visited, strange)), PATIENCE
        )
        await client.membership.catch_up()
    (dm,) = owners_dms(fake)
    assert str(strange) in dm.content
    assert not [markup for markup in ("@everyone", "\n", "[a]", "http://") if markup in dm.content]

    async with running(shard=Shard(0, 2)):
        (leave,) = dm.custom_ids
        assert "Only whoever hosts" in (await fake.click(ANN, dm, leave).answered(PATIENCE)).text
        assert fake.gateway.servers[strange].has_bot
        for _ in range(2):
            assert "no longer in" in (await fake.click(OWNER, dm, leave).answered(PATIENCE)).text
    assert [fake.gateway.servers[each].has_bot for each in (owned, visited, strange)] == [True, True, False]


async def test_a_stranger_who_came_while_the_bot_was_down_is_reported_once_the_dm_gets_through(fake, running):
    recent, old = strangers_server(fake, 0), strangers_server(fake, 1)
    fake.add_bot(recent)
    fake.gateway.servers[old].has_bot = True
    fake.faults.append(outage := Fault(Refused(503, 0), lambda call: call.route == "open_dm"))
    async with running():
        assert await eventually(lambda: outage.hits, PATIENCE)
    async with running():
        assert await eventually(lambda: owners_dms(fake), PATIENCE)
    assert [str(recent) in dm.content for dm in owners_dms(fake)] == [True]


async def test_the_time_of_a_removal_is_stored_and_is_cleared_when_the_bot_is_back(fake, running):
    channels = [fake.add_channel(number) for number in range(3)]
    first, second, third = servers = [channel.guild_id for channel in channels]

    def removed(client, *wanted):
        settings = client.app.preferences.servers
        return eventually(
            lambda: {s for s in servers if settings.cached(s).removed_at} == {*wanted}, PATIENCE
        )

    began = int(time.time())
    async with running() as client:
        await fake.slash(ANN, channels[1], "play", game="pusoy").answered(PATIENCE)
        for server in (first, third):
            fake.gateway.remove_bot(server)
        assert await removed(client, first, third)
        assert client.app.preferences.servers.cached(first).removed_at >= began
        await client.app.preferences.servers.change(first, removed_at=1000)
    fake.gateway.remove_bot(second)
    fake.add_bot(third)
    async with running() as client:
        await client.membership.catch_up()
        assert await removed(client, first, second)
        assert client.app.preferences.servers.cached(first).removed_at == 1000
        fake.add_bot(first)
        assert await removed(client, second)
