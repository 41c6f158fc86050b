"""The way to a person's data, an export, and the question before an erasure."""

from collections.abc import Sequence

from bot.blocks.ids import Ids
from bot.blocks.markdown import bullets, heading, lines, small, when
from bot.blocks.screen import Block, Button, ButtonStyle, Download, Row, Screen
from bot.features.privacy.store.exporting import Part
from bot.tables.names import FORMER_PLAYER
from engines.text import Text, UserText, msg, plural


def your_data(contact: str) -> list[Block]:
    notice = msg(
        "This bot keeps your Discord id, name, settings and games on its host's machine until you "
        "erase them. It doesn't read messages."
    )
    ask = msg("Ask the host about your data: {contact}", contact=UserText(contact)) if contact else ""
    return [
        lines(heading(msg("Your data")), small(notice), small(ask)),
        Row([Button(msg("Export my games"), Ids()("export")), Button(msg("Erase my data"), Ids()("erase"))]),
    ]


def held_note(secret_until: Sequence[float]) -> Text:
    """Tell of the finished games that an export leaves out for now."""
    if not secret_until:
        return ""
    return plural(
        "{n} finished game isn't included, because others can still play that deal. You can export it "
        "{when}.",
        "{n} finished games aren't included, because others can still play those deals. You can "
        "export them all {when}.",
        len(secret_until),
    ).given(when=when(max(secret_until)))


def export_screen(part: Part, held: Text) -> Screen:
    whole = part.end - part.start == part.total
    what = msg(
        "Your games {first} to {last} of {total}.", first=part.start + 1, last=part.end, total=part.total
    )
    if whole:
        what = plural("Your {n} finished game.", "Your {n} finished games.", part.total)
    text = lines(what, held, small(msg("`games.json` lists them, and `cardnight replay` reads each record.")))
    name = "cardnight-games.zip" if whole else f"cardnight-games-{part.start + 1}-{part.end}.zip"
    more = [Button(msg("Next part"), Ids()("export", part.end), ButtonStyle.MAIN)] * (part.end < part.total)
    return Screen([text, Download(name, part.data), Row(more)])


def erase_question(seated: int) -> Screen:
    leaves = plural(
        "You'll leave {n} open or saved table. If others are still playing, a computer takes over for you.",
        "You'll leave {n} open or saved tables. Where others are still playing, a computer takes over "
        "for you.",
        seated,
    )
    text = lines(
        heading(msg("Erase your data?")),
        msg("This covers **every server**, and you can't undo it."),
        bullets(
            msg("Your records, head-to-head scores and settings are deleted."),
            msg("Your ratings stay on the leaderboards as “{name}”, so nobody moves up.", name=FORMER_PLAYER),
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
