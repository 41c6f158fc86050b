"""A review's progress, and what it found."""

from collections.abc import Sequence

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, dotted, heading, lines, marked, small
from bot.blocks.screen import Block, Button, Row, Screen, Section
from bot.features.coach.rules.review import Decision, Finding, best_done, costliest
from bot.features.coach.screens.practice import try_again_button
from bot.games.registry import PARTS
from bot.tables.table import Table
from bot.ui.screens import common, position
from engines.text import Text, msg, plural, sentences

_BAR = 10
_TITLE = heading(msg("Review"))


def waiting_screen(ahead: int) -> Screen:
    text = plural("You're in line, behind {n} other.", "You're in line, behind {n} others.", ahead)
    return Screen([lines(_TITLE, text)])


def progress_screen(done: int, total: int) -> Screen:
    filled = _BAR * done // total
    text = msg("The expert has checked {done} of {decisions}.", done=done, decisions=_decisions(total))
    return Screen([lines(_TITLE, text, "▰" * filled + "▱" * (_BAR - filled))])


def review_screen(table: Table, findings: Sequence[Finding], decisions: int) -> Screen:
    """`findings` are for the last of the player's `decisions`."""
    worst = costliest(findings)
    weighed = msg("The expert checked your {decisions}.")
    if len(findings) < decisions:
        weighed = msg("The expert checked your last {count} of {decisions}.", count=len(findings))
    verdict = msg("It found no clear mistakes.")
    if worst:
        verdict = plural("This one is worth another look.", "These are worth another look.", len(worst))
    return Screen(
        [
            lines(_TITLE, sentences(weighed.given(decisions=_decisions(decisions)), verdict)),
            *(block for finding in worst for block in _finding(table, finding)),
            _done_well(table, best_done(findings)),
            small(msg("The expert saw only what you could see, and skips close calls.")),
        ]
    )


def _decisions(count: int) -> Text:
    return plural("{n} decision", "{n} decisions", count)


def _finding(table: Table, finding: Finding) -> list[Block]:
    decision, verdict = finding
    better = msg("Better: **{move}**, by {margin}.", margin=verdict.words)
    if verdict.certain:
        better = msg("Definitely better: **{move}**.")
    elif verdict.judged:
        better = msg("The expert prefers **{move}**.")
    text = lines(
        _place(decision),
        msg("You chose: {move}", move=_label(table, decision, decision.played)),
        better.given(move=_label(table, decision, verdict.best)),
        marked("💡", verdict.reason),
    )
    return [
        text,
        position.picture(common.scene_at(table, decision.view)),
        Row([try_again_button(table, decision.moves_before), _replay(table, decision)]),
    ]


def _done_well(table: Table, finding: Finding | None) -> Block:
    if finding is None:
        return ""
    decision, verdict = finding
    text = lines(
        _place(decision),
        msg("Well played: **{move}**.", move=_label(table, decision, decision.played)),
        marked("👍", verdict.reason or msg("The expert found nothing clearly better.")),
    )
    return Section(text, _replay(table, decision))


def _place(decision: Decision) -> Text:
    progress = PARTS[decision.view.game].presenter.progress(decision.view)
    return dotted(bold(msg("Move {number}", number=decision.number)), progress)


def _label(table: Table, decision: Decision, move: str) -> Text:
    return table.engine.label(decision.view, table.engine.parse(move))


def _replay(table: Table, decision: Decision) -> Button:
    return Button(msg("Replay"), Ids(table.id)("replay", decision.number - 1))
