"""A night's one public message, and what it tells a player or an organiser privately."""

from collections.abc import Iterator, Mapping
from functools import partial

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, heading, lines, small, when
from bot.blocks.screen import MENU_CHOICES, Block, Button, ButtonStyle, Choice, Image, Menu, Row, Screen
from bot.features.night.rules import seating
from bot.features.night.rules.night import ACTIVE, CHECK_IN_SECONDS, NIGHT, Attendance, Night, Phase
from bot.features.night.rules.scoring import standings
from bot.features.night.rules.steps import EXTENSION_MINUTES, length_of
from bot.games.registry import PARTS
from bot.tables.names import FORMER_PLAYER
from bot.tables.table import Table
from bot.ui.feature import Result
from bot.ui.screens.calls import Call
from bot.ui.screens.people import distinct
from bot.ui.screens.question import question_screen
from engines.registry import GAMES
from engines.text import Ordinal, Text, all_of, commas, joined, msg, plural, sentences
from engines.words import n_games, percent, remarked
from rendering.standings import MOST_ROWS, Placing, draw_podium, draw_standings

MOST_NAMES = 30
_TITLE = msg("Game night")
_RULE = msg(
    "A game is worth the share of its opponents that you beat, and your score is your average. "
    "You may be one game behind the middle player: any more that you miss count as 0."
)


def night_screen(night: Night, now: float) -> Screen:
    ids, names = Ids(night.id), _names(night)
    join, manage = Button(msg("Join"), ids("join"), ButtonStyle.GOOD), Button(msg("Manage"), ids("manage"))
    rows = _placings(night, names)
    if night.phase is Phase.CANCELLED or (night.phase is Phase.OVER and not rows):
        return Screen([msg("This game night ended with no game played. `/night` opens another.")])
    if night.phase is Phase.OVER:
        return _podium(night, rows, names)
    if night.phase is not Phase.PLAYING:
        start = [Button(msg("Start"), ids("start"), ButtonStyle.MAIN)] * (night.phase is Phase.GATHERING)
        text = lines(heading(_TITLE), _plan(night), _start(night), *_gathered(night, names), small(_RULE))
        return Screen([text, Row([join, Button(msg("Leave"), ids("leave")), *start, manage])])
    clock = (
        dotted(GAMES[night.game_at(now)].title, _end(night.ends_at or 0))
        if now < night.closes_at
        else msg("The last games are finishing.")
    )
    threads = [f"<#{each}>" for each in night.threads if any(g.thread_id == each for g in night.running)]
    waiting = len(seating.pool(night)) if now < night.closes_at else 0
    listed = lines(*map(_line, rows[:MOST_ROWS]))
    return Screen(
        [
            lines(heading(_TITLE), clock),
            Image(partial(draw_standings, rows), listed, lambda: listed) if rows else small(_RULE),
            small(
                joined(" ", threads),
                plural("{n} player is waiting for a table.", "{n} players are waiting for a table.", waiting)
                if waiting
                else "",
            ),
            Row([join, Button(msg("My table"), ids("mine"), ButtonStyle.MAIN)]),
            Row([Button(msg("Last game for me"), ids("leave")), manage]),
        ]
    )


def reminder(night: Night) -> Call | None:
    user_ids = [each.user_id for each in night.signed_up]
    if night.phase is not Phase.GATHERING or not user_ids:
        return None
    text = msg("The game night starts {when}. Press Join to check in.", when=when(night.starts_at or 0))
    join = Button(msg("Join"), Ids(night.id)("join"), ButtonStyle.GOOD)
    return Call(0, user_ids, lambda mentions: lines(text, mentions), join)


def details(table: Table, seat: int | None) -> list[Button]:
    label, action = (msg("Join"), "join") if seat is None else (msg("Last game for me"), "leave")
    return [Button(label, Ids(table.group_id or "")(action, "new"))]


def on_result(table: Table, _: object, result: Result) -> Result:
    onward = Button(msg("What's next"), Ids(table.group_id or "")("mine", "new"), ButtonStyle.GOOD)
    return result._replace(onward=[onward]) if table.occasion == NIGHT else result


def own_screen(night: Night, user_id: int, now: float, in_full: bool = False) -> Screen:
    """Say where a player is, and what comes next for them."""
    ids, entrant, names = Ids(night.id), night.entrant(user_id), _names(night)
    own = [
        msg(
            "You are {place}, with {percent}% from {games}.",
            place=Ordinal(row.place),
            percent=row.percent,
            games=n_games(row.games),
        )
        for row in standings(night)
        if row.user_id == user_id
    ]
    if entrant and entrant.removed:
        return Screen([lines(msg("You were removed from this night."), *own)])
    is_in = entrant is not None and (night.is_in(entrant) or night.phase is Phase.PLANNED)
    open_ = night.phase in ACTIVE and not (night.ends_at and now >= night.closes_at)
    buttons = [Button(msg("Join"), ids("join"), ButtonStyle.GOOD)] * (open_ and not is_in)
    buttons += [Button(msg("Standings"), ids("standings"))] * (bool(standings(night)) and not in_full)
    table = lines(*map(_line, _placings(night, names)), small(_RULE)) if in_full else ""
    return Screen([lines(_whereabouts(night, user_id, is_in, open_), *own), table, Row(buttons)])


def _whereabouts(night: Night, user_id: int, is_in: bool, open_: bool) -> Text:
    last, home = night.last_game(user_id), f"<#{night.channel_id}>"
    if last and last.running:
        thread = f"<#{last.thread_id}>"
        there = msg("Your table is in {thread}.", thread=thread)
        if not (is_in and open_):
            return sentences(there, msg("It is your last game tonight."))
        return sentences(there, msg("You are seated again when it ends.") if user_id in last.absent else "")
    if not open_:
        return msg("No more games start tonight. The results are in {channel}.", channel=home)
    if not is_in:
        return msg("You are sitting out. Press Join to play.")
    if night.phase is Phase.PLANNED:
        return msg(
            "You are signed up. You will be mentioned {when}, to check in.",
            when=when((night.starts_at or 0) - CHECK_IN_SECONDS),
        )
    return msg("You are in. You will be mentioned when your table is ready.")


def manage_screen(night: Night) -> Screen:
    ids, names = Ids(night.id), _names(night)
    menus = []
    for removed, action, label in (
        (False, "remove", msg("Remove a player")),
        (True, "let-back", msg("Let a removed player back in")),
    ):
        those = [each for each in night.entrants if each.removed == removed and not each.erased]
        choices = [Choice(names[each.user_id], str(each.user_id)) for each in those]
        menus += [
            Menu(ids(action, start), label, choices[start : start + MENU_CHOICES])
            for start in range(0, len(choices), MENU_CHOICES)
        ]
    extend = Button(msg("Add {count} minutes", count=EXTENSION_MINUTES), ids("extend", length_of(night)))
    state = _end(night.ends_at) if night.ends_at else _start(night)
    end = Button(msg("End the night"), ids("end"), ButtonStyle.RISKY)
    return Screen([lines(heading(_TITLE), state), Row([*[extend] * bool(night.ends_at), end]), *menus])


def removal_question(night: Night, user_id: int) -> Screen:
    if user_id not in (names := _names(night)):
        return manage_screen(night)
    text = msg("Remove **{name}**? They get no more tables, and their results stay. You can undo it.")
    ids = Ids(night.id)
    return question_screen(
        text.given(name=names[user_id]), msg("Remove"), ids("remove-now", user_id), ids("manage")
    )


def _names(night: Night) -> dict[int, Text]:
    names = distinct({each.user_id: each.name for each in night.entrants if not each.erased})
    return {each.user_id: names.get(each.user_id, FORMER_PLAYER) for each in night.entrants}


def _placings(night: Night, names: Mapping[int, Text]) -> list[Placing]:
    return [Placing(row.place, names[row.user_id], row.percent, row.games) for row in standings(night)]


def _line(row: Placing) -> Text:
    return msg(
        "**{place}** {name}: {score}",
        place=Ordinal(row.place),
        name=row.name,
        score=percent(row.percent),
    )


def _plan(night: Night) -> Text:
    def title(game: str) -> Text:
        rulebook = GAMES[game].rulebook
        preset = rulebook.preset(night.rules[game]["preset"])
        return remarked(GAMES[game].title, "" if preset is rulebook.presets[0] else preset.title)

    return dotted(all_of(map(title, night.rules)), msg("{count} minutes", count=night.minutes))


def _start(night: Night) -> Text:
    if night.starts_at is None:
        return msg("It starts when the organiser presses Start. Latecomers can join.")
    time = f"<t:{round(night.starts_at)}:F>"
    return msg("It starts {time}, {when}.", time=time, when=when(night.starts_at))


def _end(at: float) -> Text:
    time = f"<t:{round(at)}:t>"
    return msg("Ends at {time}, {when}", time=time, when=when(at))


def _gathered(night: Night, names: Mapping[int, Text]) -> Iterator[Text]:
    signed_up = (
        msg("Signed up ({count}): {names}")
        if night.phase is Phase.PLANNED
        else msg("Yet to check in ({count}): {names}")
    )
    for attendance, text in (
        (Attendance.IN, msg("Playing ({count}): {names}")),
        (Attendance.SIGNED_UP, signed_up),
    ):
        if those := [
            names[e.user_id] for e in night.entrants if e.attendance is attendance and not e.removed
        ]:
            shown = commas([*those[:MOST_NAMES], "…" * (len(those) > MOST_NAMES)])
            yield text.given(count=len(those), names=shown)


def _podium(night: Night, rows: list[Placing], names: Mapping[int, Text]) -> Screen:
    ids, winners = Ids(night.id), [row.name for row in rows if row.place == 1]
    best = list(_highlights(night, names))
    title = (msg("{names} wins the night") if len(winners) == 1 else msg("{names} share the night")).given(
        names=all_of(winners[:5])
    )
    words = lines(*map(_line, rows[:3]), *(dotted(*each) for each in best))
    again = Button(msg("Same time next week"), ids("again"), ButtonStyle.GOOD)
    blocks: list[Block] = [heading(title), Image(partial(draw_podium, rows[:3], best), words, lambda: words)]
    return Screen([*blocks, Row([Button(msg("Standings"), ids("standings")), again])])


def _highlights(night: Night, names: Mapping[int, Text]) -> Iterator[tuple[Text, Text]]:
    """Give each one's title, and up to three who share it."""
    for highlight in (each for game in night.rules for each in PARTS[game].highlights):
        if feats := {e.user_id: e.feats[highlight.key] for e in night.entrants if highlight.key in e.feats}:
            best = max(feats.values())
            yield highlight.title(*best), all_of([names[user] for user in feats if feats[user] == best][:3])
