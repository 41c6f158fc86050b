"""A night's one public message, and its mentions."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, heading, lines, marked, small, when
from bot.blocks.screen import Button, ButtonStyle, Image, Row, Screen
from bot.features.night.rules import seating
from bot.features.night.rules.night import MOST_SIGNED_UP, Attendance, CallOff, Night, Phase
from bot.features.night.rules.scoring import has_winner, standings
from bot.features.night.screens import words
from bot.games.registry import PARTS
from bot.ui.screens.calls import Call
from engines.registry import GAMES
from engines.text import Text, UserText, all_of, commas, joined, msg, plural
from engines.words import remarked
from rendering import Face
from rendering.standings import MOST_ROWS, Placing, draw_podium, draw_standings

MOST_NAMES = 30
_NOT_PLAYED = {
    None: msg("This game night ended before any games were played. `/night` starts a new one."),
    CallOff.CHOSEN: msg("This game night was called off. `/night` starts a new one."),
    CallOff.MISSED: msg("This game night was called off because I was offline when it was due."),
}


def night_screen(night: Night, now: float, face_of: Callable[[int], Face | None]) -> Screen:
    ids, names = Ids(night.id), words.names_at(night)
    join, manage = Button(msg("Join"), ids("join"), ButtonStyle.GOOD), Button(msg("Manage"), ids("manage"))
    rows, title = words.placings(night, names), heading(words.TITLE)
    for number, leader in enumerate(standings(night)[:MOST_ROWS]):
        rows[number] = rows[number]._replace(face=face_of(leader.user_id))
    if night.phase is Phase.CANCELLED or (night.phase is Phase.OVER and not rows):
        return Screen([_NOT_PLAYED[night.called_off]])
    if night.phase is Phase.OVER:
        return _podium(night, rows, names)
    if night.phase is not Phase.PLAYING:
        start = [Button(msg("Start"), ids("start"), ButtonStyle.MAIN)] * (night.phase is Phase.GATHERING)
        text = lines(
            title, _plan(night), words.start_line(night), *_gathered(night, names), small(words.RULE)
        )
        return Screen([text, Row([join, Button(msg("Leave"), ids("leave")), *start, manage])])
    threads = joined(" ", [f"<#{each}>" for each in sorted({game.thread_id for game in night.running})])
    table = _standings(rows) if rows else small(words.RULE)
    mine = Button(msg("My table"), ids("mine"), ButtonStyle.MAIN)
    if (game := night.dealing(now)) is None:
        text = lines(title, msg("No more new games tonight."), msg("The last games are finishing."))
        return Screen([text, table, small(threads), Row([mine, manage])])
    waiting = len(seating.pool(night))
    pool = plural("{n} player is waiting for a table.", "{n} players are waiting for a table.", waiting)
    clock = dotted(_game(night, game), words.end_line(night.ends_at or 0))
    return Screen(
        [
            lines(title, clock, _changed_rules(night, game), marked("⚠️", words.no_thread(night))),
            table,
            small(threads, pool if waiting else ""),
            Row([join, mine]),
            Row([Button(msg("Last game for me"), ids("leave")), manage]),
        ]
    )


def call_for(night: Night) -> Call | None:
    """Each time that the night has had brings its own news, reminder and calling off."""
    at, step, button = night.started_at or night.starts_at or 0, 3 * night.times_moved, None
    those = night.signed_up
    if night.phase is Phase.GATHERING:
        text = msg("The game night starts {when}. Press Join to check in.", when=when(at))
        button = Button(msg("Join"), Ids(night.id)("join"), ButtonStyle.GOOD)
    elif night.phase is Phase.PLANNED and night.times_moved:
        step, text = step - 1, msg("The game night has moved to {time}.", time=words.in_full(at))
    elif night.called_off is CallOff.CHOSEN and at:
        those = [each for each in night.entrants if night.is_in(each) or each in night.signed_up]
        step, text = step + 1, msg("The game night planned for {time} is off.", time=words.in_full(at))
    else:
        return None
    user_ids = [each.user_id for each in those[:MOST_SIGNED_UP]]
    return Call(step, user_ids, lambda mentions: lines(text, mentions), button) if those else None


def _standings(rows: list[Placing]) -> Image:
    listed = lines(*map(words.placing_line, rows[:MOST_ROWS]))
    return Image(partial(draw_standings, rows), listed, lambda: listed)


def _plan(night: Night) -> Text:
    games = all_of(_game(night, game) for game in night.rules)
    length = msg("{count} minutes", count=night.minutes)
    return lines(dotted(games, length), *(_changed_rules(night, game) for game in night.rules))


def _game(night: Night, game: str) -> Text:
    """A night of several games has each one's default rules."""
    preset = GAMES[game].rulebook.preset(night.rules[game]["preset"]).title
    named = UserText(night.saved_as, preset) if night.saved_as else preset
    return remarked(GAMES[game].title, named if len(night.rules) == 1 else "")


def _changed_rules(night: Night, game: str) -> Text:
    rules, length = night.rules[game], PARTS[game].short_rules
    changed = [each for each in GAMES[game].rulebook.changes(rules) if each.key not in length]
    return small(dotted(*(each.setting(rules[each.key]) for each in changed)))


def _gathered(night: Night, names: Mapping[int, Text]) -> Iterator[Text]:
    signed_up = (
        msg("Signed up ({count}): {names}")
        if night.phase is Phase.PLANNED
        else msg("Not checked in yet ({count}): {names}")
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
    again = Button(msg("Same time next week"), ids("again"), ButtonStyle.GOOD)
    buttons = Row([Button(msg("Standings"), ids("standings")), again])
    if not has_winner(standings(night)):
        return Screen([heading(msg("The night ended with no winner")), _standings(rows), buttons])
    best = list(_highlights(night, names))
    title = msg("{names} wins the night") if len(winners) == 1 else msg("{names} tie for the night's win")
    told = lines(*map(words.placing_line, rows[:3]), *(dotted(*each) for each in best))
    picture = Image(partial(draw_podium, rows[:3], best), told, lambda: told)
    return Screen([heading(title.given(names=all_of(winners[:5]))), picture, buttons])


def _highlights(night: Night, names: Mapping[int, Text]) -> Iterator[tuple[Text, Text]]:
    """Give each one's title, and up to three who share it."""
    for highlight in (each for game in night.rules for each in PARTS[game].highlights):
        if feats := {e.user_id: e.feats[highlight.key] for e in night.entrants if highlight.key in e.feats}:
            best = max(feats.values())
            yield highlight.title(*best), all_of([names[user] for user in feats if feats[user] == best][:3])
