"""The Review button. The work goes on within the click's own task, so a shutdown waits for it."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from bot.blocks.ids import NotUnderstood
from bot.blocks.screen import Screen
from bot.features.coach.rules.review import MOST_DECISIONS, Decision, Finding, Queue, decisions
from bot.features.coach.screens.review import progress_screen, review_screen, waiting_screen
from bot.features.coach.thinker import Thinker
from bot.storage.messages import TOKEN_SECONDS
from bot.tables.errors import Refusal
from bot.ui.faults import FAILURES, Fault, classify, describe
from bot.ui.handlers.finished import finished_table
from bot.ui.layout import Payload
from bot.ui.readers import Reader
from bot.ui.reply import Sent
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.sending import deliver
from engines.text import msg

routes = Routes()
log = logging.getLogger(__name__)

PROGRESS_SECONDS = 3.0
"""A token allows only a few edits in a short window."""
LONGEST_SECONDS = TOKEN_SECONDS - 150
"""On a busy bot a review stops here, and shows what it has while its token still lives."""

_RESTARTING = Screen([msg("I'm restarting, so the review stopped. Press Review again in a moment.")])
_UNAVAILABLE = Screen([msg("The expert can't do a review right now. Try again later.")])


class _ReviewMessage:
    """The review's own private message. It is never the clicked one, which may be a hand or the table."""

    def __init__(self, request: Request, sent: Sent, reader: Reader) -> None:
        self._reader = reader
        self.gone = False
        self._request = request
        self._sent = sent
        self._edited_at = request.now

    async def progress(self, done: int, total: int) -> None:
        if self._request.now - self._edited_at >= PROGRESS_SECONDS:
            with suppress(*FAILURES):
                await self.show(progress_screen(done, total))

    async def show(self, screen: Screen) -> None:
        try:
            if not self.gone:
                await deliver(screen, self._reader, self._edit)
        except FAILURES as error:
            if classify(error) not in (Fault.TOKEN_DEAD, Fault.MESSAGE_GONE):
                raise
            log.info("A review's message is out of reach (%s)", describe(error))
            self.gone = True
        finally:
            self._edited_at = self._request.now

    async def _edit(self, payload: Payload) -> None:
        interaction, (view, files) = self._request.interaction, payload
        if self._sent.original:
            await interaction.edit_original_response(view=view, attachments=files)
        else:
            await interaction.followup.edit_message(self._sent.message_id, view=view, attachments=files)


@routes.action("review")
async def review(request: Request) -> None:
    give_up_at = request.now + LONGEST_SECONDS
    table = await finished_table(request)
    if not table.engine.mind:
        raise NotUnderstood
    if (seat := table.seat_of(request.person.id)) is None:
        raise Refusal(msg("You didn't play in that game, so you have no moves to review."))
    queue = request.app.find(Queue)
    with queue.place(request.person.id) as ahead:
        if not (made := await decisions(table, seat)):
            raise Refusal(msg("You had no choices in that game, so there's nothing to review."))
        chosen, reader = made[-MOST_DECISIONS:], await request.reader()
        first = waiting_screen(ahead) if ahead else progress_screen(0, len(chosen))
        message = _ReviewMessage(request, await request.show(first, new=True), reader)
        async with queue.running:
            findings = await _weigh(request, chosen, message, give_up_at)
    if request.app.closing:
        await message.show(_RESTARTING)
    elif not findings:
        await message.show(_UNAVAILABLE)
    else:
        await message.show(review_screen(table, findings, len(made)))


async def _weigh(
    request: Request, chosen: Sequence[Decision], message: _ReviewMessage, give_up_at: float
) -> list[Finding]:
    """Work back from the end of the game, so that a review cut short still covers a whole stretch."""
    thinker = request.app.find(Thinker)
    findings: list[Finding] = []
    for decision in reversed(chosen):
        await message.progress(len(findings), len(chosen))
        if message.gone or request.app.closing or request.now >= give_up_at:
            break
        verdict = await thinker.assess(decision.view, decision.played)
        if verdict is None:
            break
        findings.append(Finding(decision, verdict))
    return findings
