"""What a night tells a player or an organiser privately, and adds to its tables."""

from bot.blocks.ids import Ids
from bot.blocks.markdown import heading, lines, marked, small, when
from bot.blocks.screen import MENU_CHOICES, Button, ButtonStyle, Choice, Menu, Row, Screen
from bot.features.night.rules.night import ACTIVE, CHECK_IN_SECONDS, NIGHT, Night, Phase
from bot.features.night.rules.scoring import standings
from bot.features.night.rules.steps import EXTENSION_MINUTES, length_of
from bot.features.night.screens import words
from bot.tables.table import Table
from bot.ui.feature import Result
from bot.ui.screens.question import question_screen
from engines.text import Ordinal, Text, msg, sentences
from engines.words import n_games


def details(table: Table, seat: int | None) -> list[Button]:
    label, action = (msg("Join"), "join") if seat is None else (msg("Last game for me"), "leave")
    return [Button(label, Ids(table.group_id or "")(action, "new"))]


def on_result(table: Table, _: object, result: Result) -> Result:
    onward = Button(msg("What's next"), Ids(table.group_id or "")("mine", "new"), ButtonStyle.GOOD)
    return result._replace(onward=[onward]) if table.occasion == NIGHT else result


def own_screen(night: Night, user_id: int, now: float, in_full: bool = False) -> Screen:
    """Say where a player is, and what comes next for them."""
    ids, entrant, names = Ids(night.id), night.entrant(user_id), words.names_at(night)
    own = [
        msg(
            "You're {place}, with {percent}% from {games}.",
            place=Ordinal(row.place),
            percent=row.percent,
            games=n_games(row.games),
        )
        for row in standings(night)
        if row.user_id == user_id
    ]
    if entrant and entrant.removed:
        return Screen([lines(msg("You were removed from this game night."), *own)])
    is_in = entrant is not None and (night.is_in(entrant) or night.phase is Phase.PLANNED)
    open_ = night.phase in ACTIVE and not (night.ends_at and now >= night.closes_at)
    buttons = [Button(msg("Join"), ids("join"), ButtonStyle.GOOD)] * (open_ and not is_in)
    buttons += [Button(msg("Standings"), ids("standings"))] * (bool(standings(night)) and not in_full)
    table = (
        lines(*map(words.placing_line, words.placings(night, names)), small(words.RULE)) if in_full else ""
    )
    return Screen([lines(_whereabouts(night, user_id, is_in, open_), *own), table, Row(buttons)])


def _whereabouts(night: Night, user_id: int, is_in: bool, open_: bool) -> Text:
    last, home = night.last_game(user_id), f"<#{night.channel_id}>"
    if last and last.running:
        thread = f"<#{last.thread_id}>"
        there = msg("Your table is in {thread}.", thread=thread)
        if not (is_in and open_):
            return sentences(there, msg("It's your last game tonight."))
        return sentences(there, msg("You'll get a new seat when it ends.") if user_id in last.absent else "")
    if night.phase is Phase.CANCELLED:
        return msg("This game night was called off. `/night` starts a new one.")
    if not open_:
        return msg("No more new games tonight. The results are in {channel}.", channel=home)
    if not is_in:
        return msg("You're sitting out. Press Join to play.")
    if night.phase is Phase.PLANNED:
        return msg(
            "You're signed up. I'll ping you {when} to check in.",
            when=when((night.starts_at or 0) - CHECK_IN_SECONDS),
        )
    time = f"<t:{round(night.closes_at)}:t>"
    return lines(
        msg("You're in! I'll ping you when your table is ready."),
        marked("⚠️", words.no_thread(night)),
        small(msg("No new tables after {time}.", time=time) if night.ends_at else ""),
    )


def manage_screen(night: Night) -> Screen:
    ids, names = Ids(night.id), words.names_at(night)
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
    if night.ends_at:
        state = lines(words.end_line(night.ends_at), words.weekly_line(night))
        first = Button(msg("Add {count} minutes", count=EXTENSION_MINUTES), ids("extend", length_of(night)))
    else:
        state, first = words.start_line(night), Button(msg("Change the time"), ids("reschedule"))
    weekly = (
        Button(msg("Stop repeating"), ids("weekly", "off"))
        if night.weekly
        else Button(msg("Repeat weekly"), ids("weekly", "on"))
    )
    end = Button(_end_label(night), ids("end"), ButtonStyle.RISKY)
    return Screen([lines(heading(words.TITLE), state), Row([first, weekly]), *menus, Row([end])])


def _end_label(night: Night) -> Text:
    return msg("End the night") if night.ends_at else msg("Call it off")


def end_question(night: Night) -> Screen:
    text: Text = msg("End the night? No new games will start. Any still going will finish and count.")
    if not night.ends_at:
        text = sentences(
            msg("Call the night off?"),
            msg("I'll tell everyone who signed up.") if night.starts_at else "",
            msg("It won't repeat any more.") if night.weekly else "",
        )
    return question_screen(text, _end_label(night), Ids(night.id)("end-now"))


def removal_question(night: Night, user_id: int) -> Screen:
    if user_id not in (names := words.names_at(night)):
        return manage_screen(night)
    text = msg("Remove **{name}**? They won't get another table, but their results stay. You can undo this.")
    ids = Ids(night.id)
    return question_screen(
        text.given(name=names[user_id]), msg("Remove"), ids("remove-now", user_id), ids("manage")
    )
