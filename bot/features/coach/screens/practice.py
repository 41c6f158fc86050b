"""The words and buttons of practice."""

from bot.blocks.ids import Ids
from bot.blocks.markdown import small
from bot.blocks.screen import Button, ButtonStyle, Row, Screen
from bot.features.coach.rules.practice import can_undo, is_practice
from bot.tables.table import Table
from bot.ui.feature import Result
from engines.text import Brief, Text, msg, sentences

CONFIRMED = "yes"


def on_result(table: Table, _: object, result: Result) -> Result:
    """Review goes beside Replay. Practice starts again from where it began, or was last set back."""
    ids, looks = Ids(table.id), result.looks_back
    if table.secret_until is None and table.engine.mind:
        result = result._replace(looks_back=[*looks[:1], Button(msg("Review"), ids("review")), *looks[1:]])
    if not is_practice(table):
        return result
    again = Button(msg("Try again"), ids("try-again", table.given_moves), ButtonStyle.GOOD)
    return result._replace(
        small_print=small(msg("This was practice, so your stats stay the same.")), onward=[again]
    )


def undo_button(table: Table, seat: int, ids: Ids) -> list[Button]:
    return [Button(Brief("↩️", msg("Undo")), ids("undo"))] if can_undo(table, seat) else []


def try_again_button(table: Table, moves_made: int) -> Button:
    return Button(msg("Try again from here"), Ids(table.id)("try-again", moves_made), ButtonStyle.GOOD)


def undo_question(table: Table, prompt: int, at_stake: Text) -> Screen:
    """The button that concedes is above the words, and Cancel is in the row that Undo was in."""
    ids = Ids(table.id, prompt)
    return Screen(
        [
            Row([Button(msg("Undo and practise"), ids("undo", CONFIRMED), ButtonStyle.RISKY)]),
            sentences(
                msg("**Take back your last move?** This game then counts as a loss."),
                at_stake,
                msg("You keep playing in private as practice, with as many undos as you like."),
            ),
            Row([Button(msg("Cancel"), ids("refresh"))]),
        ]
    )
