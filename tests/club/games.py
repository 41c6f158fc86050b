"""Games on known deals, played without Discord and then stored as the bot stores them."""

import secrets
from dataclasses import replace
from itertools import count

from sqlalchemy import select

from bot.features.records.rules.ledger import FEWEST_MOVES
from bot.features.records.store.counting import count_result
from bot.storage import schema
from bot.storage.tables import TableStore
from bot.tables import clock, leaving, lobby, turns
from bot.tables.options import TableOptions
from bot.tables.table import Person, Presence, Seat, Status
from engines import Match, opponent

_clock = count(1_700_000_000, 1000)


def person(player):
    return Person(player.id, player.name)


def dealt(scope_id, game, *players, computers=0, seed="club", rules=None, channel_id=None, **options):
    host, now = person(players[0]), next(_clock)
    rules = rules or ({"rounds": 1} if game == "koikoi" else {})
    table = lobby.new_table(
        scope_id, channel_id or secrets.randbits(40), game, rules, TableOptions(**options), host, now
    )
    seats = [Seat(player.name, Presence.HERE, player.id) for player in players]
    seats += [Seat("", Presence.COMPUTER, character="wren")] * computers
    match = Match(game, len(seats), rules, seed)
    table = replace(
        table, seats=tuple(seats), rules=match.record()["rules"], seed=seed, match=match, version=1
    )
    return clock.begin_turn(replace(table, status=Status.PLAYING, rated=not table.why_unrated), now)


def move(table, notation=None, stand_in=False):
    if table.window_open:
        return turns.close_window(table, next(_clock))
    number, now = table.turn, next(_clock)
    seat = table.seats[number]
    notation = notation or str(opponent("casual", seed=len(table.moves)).choose(table.view(number)))
    if stand_in or seat.presence is not Presence.HERE:
        return turns.computer_moves(table, [notation], now)
    return turns.person_moves(
        table, Person(seat.user_id, seat.name), table.prompt(number), notation, False, now
    )


def played_out(table, stand_in_for=None):
    while table.turn is not None:
        table = move(table, stand_in=table.turn == stand_in_for)
    return table


def under_way(table):
    """Play until the game would count in full."""
    while any(table.moves_by_hand(n) < FEWEST_MOVES for n, seat in enumerate(table.seats) if seat.user_id):
        table = move(table)
    return table


def conceded(table, player):
    return leaving.end(table, person(player)._replace(moderator=True), next(_clock))


async def store(room, table):
    await room.app.store.save(None, table, next(_clock))
    return table


async def beat(room, winner, loser, game="koikoi", **options):
    return await store(room, conceded(under_way(dealt(room.guild.id, game, winner, loser, **options)), loser))


async def rows(database, *names):
    """Read whole tables, in the order of their keys."""
    tables = [
        schema.metadata.tables[name] for name in names or ("tallies", "head_to_heads", "ratings", "results")
    ]
    return {
        table.name: [row._asdict() for row in await database.rows(select(table).order_by(*table.primary_key))]
        for table in tables
    }


async def open_replay(player, table):
    """Find a game in `/replay`, and open it."""
    return await player.click(await player.slash("replay"), custom_id=f"1:{table.id}:0:replay")


async def words_only(room, player):
    await room.app.preferences.players.change(player.id, text_only=True)


def plain(text):
    """Drop the marks that keep suit symbols from turning into emoji."""
    return text.replace("\N{VARIATION SELECTOR-15}", "")


async def press(player, message, words):
    """Click the one button whose label begins with some words."""
    (label,) = [label for label in message.labels if plain(label).startswith(words)]
    return await player.click(message, label)


def counting_store(database):
    store = TableStore(database)
    store.on_new_status.append(count_result)
    return store
