"""Show a hint in a hand: its line, and a mark on the button that it means."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.blocks import ids as custom_ids
from bot.blocks.ids import Ids
from bot.blocks.markdown import lines, marked, small
from bot.blocks.screen import Block, Button, ButtonStyle, Faces, Row, Screen, Section
from bot.features.coach.screens.practice import CONFIRMED, undo_button
from bot.games.presenter import Controls
from bot.games.registry import PARTS
from bot.tables.selection import Selection, after
from bot.tables.table import Table
from bot.ui.feature import Turn
from bot.ui.screens import common
from engines.advice import Hint
from engines.registry import GAMES
from engines.text import Brief, Text, joined, msg, sentences
from engines.view import View

MARK = "💡"


def on_turn(table: Table, view: View, selection: Selection, turn: Turn) -> Turn:
    """Offer Hint and Undo, unless a move is half made, and show a hint that was asked for."""
    ids, hint, seat = Ids(table.id, table.prompt(view.seat or 0)), selection.hint, view.seat or 0
    if not turn.controls.tools:
        ask = [Button(msg("Hint"), ids("hint"))] * (table.gives_hints(seat) and not hint)
        # It may give something up, so it does not take the place of Hint.
        follow = [Button(msg("Play it"), ids("follow", hint.move), ButtonStyle.MAIN)] if hint else []
        *others, last = turn.tools
        turn = turn._replace(tools=[*ask, *others, *undo_button(table, seat, ids), last, *follow])
    if hint is None:
        return turn
    status = Brief(common.deadline(table), turn.status)
    news = lines(Brief("", turn.news), line(view, hint))
    return Turn(news, status, controls(view, ids, selection.picks, hint), turn.tools)


def hint_question(table: Table, prompt: int, at_stake: Text) -> Screen:
    """Yes is above the words, and Cancel is in the row that Hint was in."""
    ids = Ids(table.id, prompt)
    return Screen(
        [
            Row([Button(msg("Show the hint"), ids("hint", CONFIRMED), ButtonStyle.MAIN)]),
            sentences(msg("**Want a hint?**"), at_stake),
            Row([Button(msg("Cancel"), ids("refresh"))]),
        ]
    )


def line(view: View, hint: Hint) -> Text:
    game = GAMES[view.game]
    move = game.label(view, game.parse(hint.move))
    return small(marked(MARK, msg("**{move}** · {reason}", move=move, reason=hint.reason)))


def controls(view: View, ids: Ids, picks: Sequence[str], hint: Hint | None) -> Controls:
    """Mark the hinted move's button, the one that leads to it, or else a new one. It alone is blue."""
    presenter = PARTS[view.game].presenter
    plain = presenter.controls(view, ids, picks)
    if hint is None:
        return plain
    wanted = ids("move", hint.move)

    def leads_there(button: Button) -> bool:
        click = custom_ids.parse(button.id)
        if click is None or click.action != "stage" or plain.tools:
            return False
        return wanted in _ids(presenter.controls(view, ids, after(picks, click.argument.split())))

    chosen = (
        wanted if wanted in _ids(plain) else next((b.id for b in _buttons(plain) if leads_there(b)), None)
    )
    if chosen is None and not plain.tools:
        shortcut = presenter.shortcut(view, GAMES[view.game].parse(hint.move), ids)
        plain, chosen = replace(plain, blocks=_with(shortcut, plain)), wanted
    if chosen is None:
        return plain

    def restyled(button: Button) -> Button:
        return _marked(button) if button.id == chosen else _dimmed(button)

    return replace(plain, blocks=_changed(plain.blocks, restyled), apart=[*map(restyled, plain.apart)])


def _with(shortcut: Button, controls: Controls) -> list[Block]:
    """A new button takes the place of one that reads the same, or else has a row of its own."""
    if any(each.label == shortcut.label for each in _buttons(controls)):
        return _changed(controls.blocks, lambda each: shortcut if each.label == shortcut.label else each)
    return [Row([shortcut]), *controls.blocks]


def _changed(blocks: Sequence[Block], change: Callable[[Button], Button]) -> list[Block]:
    def changed(block: Block) -> Block:
        if isinstance(block, Section):
            return replace(block, button=change(block.button))
        return (
            replace(block, buttons=[*map(change, block.buttons)]) if isinstance(block, Row | Faces) else block
        )

    return [*map(changed, blocks)]


def _buttons(controls: Controls) -> list[Button]:
    rows = (block.buttons for block in controls.blocks if isinstance(block, Row | Faces))
    beside = (block.button for block in controls.blocks if isinstance(block, Section))
    return [*controls.apart, *(button for row in rows for button in row), *beside]


def _ids(controls: Controls) -> set[str]:
    return {button.id for button in _buttons(controls)}


def _marked(button: Button) -> Button:
    face = button.face and button.face._replace(label=joined("", [MARK, button.face.label]))
    return replace(button, label=joined("", [MARK, button.label]), face=face, style=ButtonStyle.MAIN)


def _dimmed(button: Button) -> Button:
    return replace(button, style=ButtonStyle.PLAIN) if button.style is ButtonStyle.MAIN else button
