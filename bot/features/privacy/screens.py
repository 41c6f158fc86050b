"""The way to a person's data, an export, and the question before an erasure."""

from bot.blocks.ids import Ids
from bot.blocks.markdown import bullets, heading, lines, small
from bot.blocks.screen import Block, Button, ButtonStyle, Download, Row, Screen
from bot.features.privacy.store.exporting import Part
from bot.tables.names import FORMER_PLAYER
from engines.text import msg, plural

SETTINGS: list[Block] = [
    lines(heading(msg("Your data")), small(msg("Export gives your finished games. Erase asks first."))),
    Row([Button(msg("Export my games"), Ids()("export")), Button(msg("Erase my data"), Ids()("erase"))]),
]


def export_screen(part: Part) -> Screen:
    whole = part.end - part.start == part.total
    what = msg(
        "Your games {first} to {last} of {total}.", first=part.start + 1, last=part.end, total=part.total
    )
    if whole:
        what = plural("Your {n} finished game.", "Your {n} finished games.", part.total)
    text = lines(what, small(msg("`games.json` lists them, and `cardnight replay` reads each record.")))
    name = "cardnight-games.zip" if whole else f"cardnight-games-{part.start + 1}-{part.end}.zip"
    more = [Button(msg("Next part"), Ids()("export", part.end), ButtonStyle.MAIN)] * (part.end < part.total)
    return Screen([text, Download(name, part.data), Row(more)])


def erase_question(seated: int) -> Screen:
    leaves = plural(
        "You leave {n} open or shelved table. A computer plays on for you wherever others are still playing.",
        "You leave {n} open or shelved tables. A computer plays on for you wherever others are still "
        "playing.",
        seated,
    )
    text = lines(
        heading(msg("Erase your data?")),
        msg("This covers **every server**, and cannot be undone."),
        bullets(
            msg("Your ratings, records, head-to-head scores and settings are deleted."),
            msg("Other players keep their games, with your seat as “{name}”.", name=FORMER_PLAYER),
            leaves if seated else "",
            msg("Messages already posted in Discord stay as they are."),
        ),
    )
    choices = [
        Button(msg("Erase everything"), Ids()("erase-now"), ButtonStyle.RISKY),
        Button(msg("Cancel"), Ids()("cancel")),
    ]
    return Screen([text, Row(choices)])
