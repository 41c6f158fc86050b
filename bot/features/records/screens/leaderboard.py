"""A server's leaderboards, their management, and what a game did to its players' ratings."""

from collections.abc import Mapping, Sequence

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, heading, lines, small
from bot.blocks.screen import MENU_CHOICES, Button, ButtonStyle, Choice, Menu, Row, Screen, rows
from bot.features.records.rules.ratings import PROVISIONAL_GAMES
from bot.features.records.screens.stats import PROVISIONAL, WHY_IT_ROSE
from bot.features.records.store.standings import Leaderboard, Ranked
from bot.tables.names import FORMER_PLAYER
from bot.tables.table import Table
from bot.ui.screens.people import distinct, user_name
from engines.registry import GAMES
from engines.text import Text, msg, plural, sentences
from engines.words import n_games, remarked, signed


def leaderboard_screen(game: str, board: Leaderboard, asker_id: int, manages: bool) -> Screen:
    """A tab's id keeps the season, or has 0 for whichever is in progress."""
    ids, past = Ids(), board.season < board.seasons
    tabs = [
        Button(
            each.title,
            ids("leaders", each.name, board.season * past),
            ButtonStyle.MAIN if each.name == game else ButtonStyle.PLAIN,
        )
        for each in GAMES.values()
    ]
    seasons = [Choice(_season(n), str(n), chosen=n == board.season) for n in range(board.seasons, 0, -1)]
    share = Button(msg("Share"), ids("share-leaders", game, board.season))
    footer = sentences(
        plural("{n} rated player.", "{n} rated players.", board.players) if board.players else "",
        msg(
            "Everyone starts at 1000. A rating is provisional for the first {count} games.",
            count=PROVISIONAL_GAMES,
        ),
        msg("Games between people are rated, but not friendly first games, or any with hints or cheats."),
        WHY_IT_ROSE,
    )
    return Screen(
        [
            _title(game, board),
            _lines(board.rows, asker_id) or msg("Nobody here has a rating yet. `/play` opens a table."),
            small(footer),
            Menu(ids("season", game), msg("Season"), seasons[:MENU_CHOICES] if board.seasons > 1 else []),
            *rows(tabs),
            Row(
                [*[share] * bool(board.rows), *[Button(msg("Manage"), ids("manage-leaders", game))] * manages]
            ),
        ]
    )


def shared_leaderboard(game: str, board: Leaderboard, sharer: str) -> Screen:
    """The ranks of those who erased their data are left empty."""
    named = [ranked for ranked in board.rows if ranked.row.name]
    by = small(msg("Shared by {name}", name=user_name(sharer)))
    own = Button(msg("Leaderboard"), Ids()("leaders", game, board.season))
    return Screen([lines(_title(game, board), _lines(named, 0), by), Row([own])])


def _title(game: str, board: Leaderboard) -> Text:
    title = msg("{game} leaderboard", game=GAMES[game].title)
    return heading(dotted(title, _season(board.season) if board.seasons > 1 else ""))


def _lines(listed: Sequence[Ranked], asker_id: int) -> Text:
    names = _names({row.user_id: row.name for _, row in listed})

    def line(ranked: Ranked) -> Text:
        rank, row = ranked
        name = remarked(names[row.user_id], msg("you") if row.user_id == asker_id else "")
        place = msg("**{rank}.** {name}: **{rating}**", rank=rank or 0, name=name, rating=row.rating)
        return dotted(place, n_games(row.games), PROVISIONAL if row.provisional else "")

    return lines(*map(line, listed))


def _names(stored: Mapping[int, str]) -> dict[int, Text]:
    named = distinct({user_id: name for user_id, name in stored.items() if name})
    return {user_id: named.get(user_id, FORMER_PLAYER) for user_id in stored}


def _season(number: int) -> Text:
    return msg("Season {number}", number=number)


def management_screen(game: str, board: Leaderboard, hidden: Mapping[int, str]) -> Screen:
    ids = Ids()
    listed = _names({row.user_id: row.name for _, row in board.rows})

    def choices(names: Mapping[int, Text]) -> list[Choice]:
        return [Choice(name, str(user_id)) for user_id, name in names.items()][:MENU_CHOICES]

    return Screen(
        [
            lines(
                heading(_season(board.seasons)),
                msg("A hidden player keeps their rating, but isn't shown on this server's leaderboards."),
            ),
            Menu(ids("hide", game), msg("Hide a player…"), choices(listed)),
            Menu(ids("unhide", game), msg("Show a player again…"), choices(_names(hidden))),
            Row(
                [
                    Button(msg("Back"), Ids()("leaders", game)),
                    Button(msg("Start a new season"), ids("new-season", game, board.seasons)),
                ]
            ),
        ]
    )


def changes_screen(table: Table, changes: Mapping[int, tuple[int, int]]) -> Screen:
    told, rose = list[Text](), False
    for name, seat in sorted(zip(table.names, table.seats, strict=True), key=lambda pair: pair[1].place or 0):
        if seat.user_id in changes:
            new, by = changes[seat.user_id or 0]
            change = signed(by)
            told.append(
                msg(
                    "**{name}**: {old} → **{new}** ({change})",
                    name=name,
                    old=new - by,
                    new=new,
                    change=change,
                )
            )
            rose = rose or (by > 0 and seat.place != 1)
        elif seat.user_id and not seat.excused:
            told.append(msg("**{name}**: no change, as the game had barely started.", name=name))
    return Screen(
        [
            heading(msg("{game} ratings", game=table.engine.title)),
            lines(*told) if changes else msg("This game didn't change anyone's rating."),
            small(WHY_IT_ROSE if rose else ""),
            Row([Button(msg("Leaderboard"), Ids()("leaders", table.game))]),
        ]
    )
