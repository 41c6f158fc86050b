"""Choose a night's start from menus, or agree to move it."""

from babel.dates import format_skeleton

from bot.blocks.ids import Ids
from bot.blocks.markdown import lines, small
from bot.blocks.screen import Choice, Menu, Screen
from bot.features.night.rules.night import Night
from bot.features.night.rules.times.menus import starts_by_day
from bot.features.night.screens.words import in_full
from bot.ui.screens.question import question_screen
from bot.ui.time_zones import zone_label
from engines.text import Text, msg


def start_menus(
    text: Text, ids: Ids, argument: str, chosen: int, zone: str, language: str, now: float
) -> Screen:
    """`chosen` is a date's ordinal. Choosing a time is what counts, so it comes last."""
    starts = starts_by_day(zone, now)
    day = next((each for each in starts if each.toordinal() == chosen), min(starts))
    days = [
        Choice(
            format_skeleton("MMMEd", at, at.tzinfo, locale=language),
            str(each.toordinal()),
            chosen=each == day,
        )
        for each, (at, *_) in starts.items()
    ]
    times = [Choice(f"{at:%H:%M}", f"{at.timestamp():.0f}") for at in starts[day]]
    where = msg("Choose a day, then a time. Times are in {zone}.", zone=zone_label(zone, language))
    return Screen(
        [
            lines(text, small(where)),
            Menu(ids("day", argument), msg("Day"), days),
            Menu(ids("time", argument), msg("Time"), times),
        ]
    )


def move_question(night: Night, starts_at: float) -> Screen:
    text = msg("This channel already has a game night. Move it to {time}? I'll tell everyone who signed up.")
    yes = Ids(night.id)("time", round(starts_at))
    return question_screen(text.given(time=in_full(starts_at)), msg("Move it"), yes)
