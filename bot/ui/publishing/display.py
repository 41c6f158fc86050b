"""A subject's messages in its channel: the public one, and a mention."""

from collections.abc import Mapping

from bot.storage.messages import Posted
from bot.ui.publishing.context import Context
from bot.ui.publishing.live_message import LiveMessage
from bot.ui.publishing.mention import Mention
from bot.ui.publishing.public_message import PublicMessage
from bot.ui.publishing.subject import Subject

RETRY_SECONDS = 120.0


class Display:
    def __init__(self, context: Context, subject: Subject, posted: Mapping[str, Posted]) -> None:
        self.subject = subject
        self.public = PublicMessage(
            context, subject, posted.get(PublicMessage.kind), self._may_move, self.consider
        )
        self._mention = Mention(context, subject, posted.get(Mention.kind), self._mention_at)
        self._context = context
        self._next_try_at = 0.0

    @property
    def _all(self) -> list[LiveMessage]:
        return [self.public, self._mention]

    @property
    def settled(self) -> bool:
        return not any(message.wanted or message.busy for message in self._all)

    @property
    def blocked(self) -> bool:
        return self.public.blocked or self._mention.blocked

    def consider(self) -> None:
        """Send whatever is out of date."""
        if self.subject.call is None:
            self._mention.made = None
        for message in self._all:
            self._context.dispatcher.consider(message)

    def redraw(self) -> None:
        """Send everything again, whatever Discord is thought to show."""
        for message in self._all:
            message.shown = None
        self.consider()

    def block(self) -> None:
        self.public.blocked = self._mention.blocked = True

    def unblock(self) -> None:
        """Try the channel again, after a sign that the bot may post there."""
        was_blocked = self.blocked
        self.public.unblock()
        self._mention.unblock()
        if was_blocked:
            self.public.shown = None
            self.consider()

    def clicked(self, allowed: bool) -> None:
        """A click says whether the bot may post. Discord may still refuse, so clicks lead to few tries."""
        now = self._context.clock()
        if not allowed:
            self._next_try_at = 0.0
        elif now >= self._next_try_at:
            self._next_try_at = now + RETRY_SECONDS * self.blocked
            self.unblock()

    def _may_move(self) -> bool:
        return True

    def _mention_at(self) -> float:
        return 0
