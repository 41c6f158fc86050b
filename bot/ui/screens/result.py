"""How a finished game is announced, on the table and in every hand."""

from collections.abc import Iterator, Sequence

from bot.blocks.ids import Ids
from bot.blocks.markdown import heading, lines, small
from bot.blocks.screen import Button, ButtonStyle, Row, Screen
from bot.games.shedding import OUT
from bot.tables.results import UNDECIDED, headlined
from bot.tables.table import QUIT, Ending, Permit, Presence, Table
from bot.ui.feature import Feature, Result, occasion_of
from bot.ui.screens import common, position
from bot.ui.screens.story import story
from engines.text import Brief, Message, Ordinal, Text, all_of, commas, msg, plural, sentences, term
from engines.view import View
from engines.words import Players, n_points, remarked
from rendering import Scene

_ENDINGS = {
    Ending.AGREED: msg("The players who were there agreed to end the game."),
    Ending.MODERATOR: msg("A moderator ended the game."),
    Ending.LAPSED: msg("Nobody resumed the game in 14 days."),
    Ending.DECLINED: msg("The game was called off."),
    Ending.ABANDONED: msg("The game was left unfinished, so the table closed."),
    Ending.WALKOVER: msg("No opponents were left, so the game ended early."),
    Ending.CONCEDED: msg("The game was conceded, so it ended early."),
}
_FORFEITS = common.ABSENCES | {
    Presence.CONCEDED: term("of a player", "conceded"),
    Presence.GONE: term("of a player", "never came back"),
}


def result_screen(
    table: Table,
    scene: Scene[View],
    extras: common.Extras,
    note: Text,
    animated: bool,
    more: Sequence[Button] = (),
) -> Screen:
    ids, view = Ids(table.id), scene.view
    again = [Button(msg("Play again"), ids("rematch"), ButtonStyle.GOOD)] * (Permit.REMATCH in table.permits)
    news = story(scene, table)
    if view.seat is None or not view.over:
        news = Brief("", news.full)
    parts = Result(news, small(common.series(table)), [], again)
    for feature in extras.features:
        parts = feature.result(table, scene, parts)
    return Screen(
        [
            lines(
                verdict(table, view.seat, extras.features),
                parts.news,
                note,
                _confession(table),
                parts.small_print,
            ),
            position.picture(
                scene,
                animated,
                commas(_standings(table, msg("{place} {name}: {score}"), msg("{place} {name}"))),
            ),
            Row(parts.looks_back),
            extras.rematch if view.seat is not None else "",
            Row([*parts.onward, common.details(table), *more]),
        ]
    )


def verdict(table: Table, reader: int | None, features: Sequence[Feature]) -> Text:
    how: Text = _ENDINGS.get(table.ending or Ending.PLAYED, "")
    if table.ending is Ending.LAPSED:
        how = occasion_of(table, features).lapsed or how
    if not any(seat.place for seat in table.seats):
        return _uncounted(table, reader, how)
    winners = [number for number, seat in enumerate(table.seats) if seat.place == 1]
    title: Text = msg("Game over")
    if len(winners) == 1:
        title = Players(table.names, reader).tell(winners[0], msg("You win!"), msg("{name} wins"))
    elif winners and table.ending is Ending.PLAYED:
        title = msg("{names} share the win", names=all_of(table.names[number] for number in winners))
    standings = lines(*_standings(table, msg("**{place}** {name}: {score}"), msg("**{place}** {name}")))
    why = sentences(how, _why_not_by_the_cards(table))
    if not why and all(seat.place for seat in table.seats):  # The picture has them.
        standings = Brief("", standings)
    if headlined(table) and (
        headline := table.engine.headline([s.place or 0 for s in table.seats], Players(table.names, reader))
    ):
        title, standings = headline.words, lines(title if [reader] == winners else "", standings)
    return lines(heading(title), standings, small(why))


def _uncounted(table: Table, reader: int | None, how: Text) -> Text:
    """A game that was played out without someone still has a winner, though it goes into no record."""
    title: Text = msg("Game over")
    why: Text = msg("It doesn't count for anyone.")
    absent = [table.names[number] for number, seat in enumerate(table.seats) if seat.excused]
    if table.ending is Ending.PLAYED and absent:
        why = msg("It went on without {names}, so it doesn't count.", names=all_of(absent))
        if (places := list(table.view(None).places)).count(1) == 1:
            title = Players(table.names, reader).tell(places.index(1), msg("You win!"), msg("{name} wins"))
    elif table.ending is Ending.PLAYED:
        why = msg("Everyone was away, so it doesn't count.")
    return lines(heading(title), sentences(how, why))


def _standings(table: Table, scored: Message, unscored: Message) -> Iterator[Text]:
    """Give points or cards only for a seat that they placed."""
    view = table.view(None)
    for number, seat in sorted(enumerate(table.seats), key=lambda pair: pair[1].place or len(table.seats)):
        if seat.place is None:
            yield msg("It doesn't count for {name}.", name=table.names[number])
            continue
        left, points = view.hand_sizes[number], n_points(view.scores[number])
        holding = plural("{n} card left", "{n} cards left", left) if left else OUT
        score = Brief(points, commas([points, holding if left else ""])) if view.has_points else holding
        by_cards = view.earned_place(number) or (
            view.over and (seat.place == view.places[number] or any(s.excused for s in table.seats))
        )
        line = scored if by_cards and not table.forfeits(number) else unscored
        name = remarked(table.names[number], _FORFEITS[seat.presence] if table.forfeits(number) else "")
        yield line.given(place=Ordinal(seat.place or 0), name=name, score=score)


def _why_not_by_the_cards(table: Table) -> Text:
    forfeits = [seat.presence for number, seat in enumerate(table.seats) if table.forfeits(number)]
    quits = sum(presence in QUIT for presence in forfeits) - forfeits.count(Presence.GONE)
    return sentences(
        msg("Places already earned still count, and everyone still playing ties.")
        if table.ending in UNDECIDED
        else "",
        msg(
            "Anyone away at the end finishes behind those who stayed, however well the computer "
            "played their cards."
        )
        if Presence.AWAY in forfeits and table.ending in (Ending.PLAYED, *UNDECIDED)
        else "",
        plural(
            "Whoever quits is last, whatever the cards say.",
            "Whoever quits first is last, whatever the cards say.",
            quits,
        )
        if quits
        else "",
    )


def _confession(table: Table) -> Text:
    if not table.sharps:
        return msg("Nobody cheated.") if table.sharp_possible else ""
    game, name = table.engine, all_of(table.names[seat] for seat in table.sharps)
    rigs = [
        n
        for n, m in enumerate(table.moves)
        if m.seat in table.sharps and game.is_secret(game.parse(m.notation))
    ]
    secret = list(dict.fromkeys(str(number - earlier + 1) for earlier, number in enumerate(rigs)))
    if not secret:
        return msg("**{name} was a cheat**, but never got the chance.", name=name)
    return plural(
        "**{name} was a cheat**, and rigged the stock on move {moves}.",
        "**{name} was a cheat**, and rigged the stock on moves {moves}.",
        len(secret),
        name=name,
        moves=all_of(secret),
    )
