"""What a night's public message and its private ones both say."""

from collections.abc import Mapping

from bot.blocks.markdown import when
from bot.features.night.rules import seating
from bot.features.night.rules.night import Night
from bot.features.night.rules.scoring import standings
from bot.tables.names import FORMER_PLAYER
from bot.tables.table import Status
from bot.ui.screens.people import distinct
from engines.text import Ordinal, Text, msg, sentences
from engines.words import percent
from rendering.standings import Placing

TITLE = msg("Game night")
RULE = msg(
    "Each game scores the percentage of opponents you beat, and your total is your average. You can "
    "play one game fewer than the typical player. Any more you miss count as 0."
)


def names_at(night: Night) -> dict[int, Text]:
    names = distinct({each.user_id: each.name for each in night.entrants if not each.erased})
    return {each.user_id: names.get(each.user_id, FORMER_PLAYER) for each in night.entrants}


def placings(night: Night, names: Mapping[int, Text]) -> list[Placing]:
    return [Placing(row.place, names[row.user_id], row.percent, row.games) for row in standings(night)]


def placing_line(row: Placing) -> Text:
    return msg(
        "**{place}** {name}: {score}", place=Ordinal(row.place), name=row.name, score=percent(row.percent)
    )


def in_full(at: float) -> str:
    return f"<t:{round(at)}:F>"


def start_line(night: Night) -> Text:
    if (at := night.started_at or night.starts_at) is None:
        text = msg("It starts when the organiser presses Start. Latecomers can join.")
    else:
        text = msg("It starts {time}, {when}.", time=in_full(at), when=when(at))
    return sentences(text, weekly_line(night))


def weekly_line(night: Night) -> Text:
    return msg("It repeats every week.") if night.weekly else ""


def end_line(at: float) -> Text:
    time = f"<t:{round(at)}:t>"
    return msg("Ends at {time}, {when}", time=time, when=when(at))


def no_thread(night: Night) -> Text:
    waited_for = seating.pool(night) or any(game.status is Status.SHELVED for game in night.running)
    text = msg(
        "Discord won't open another thread right now, so the next table has to wait. I'll keep trying."
    )
    return text if night.thread_refused and waited_for else ""
