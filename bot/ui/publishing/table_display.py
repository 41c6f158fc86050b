"""All the messages that show one table: those in its channel, and its players' hands."""

import asyncio
from collections.abc import Mapping

from bot.storage.messages import HandToken, Posted
from bot.tables.errors import Refusal
from bot.tables.table import Table
from bot.ui.publishing.context import Context
from bot.ui.publishing.display import Display
from bot.ui.publishing.hand_message import HandMessage
from bot.ui.publishing.live_message import LiveMessage
from bot.ui.publishing.table_subject import TableSubject
from bot.ui.reply import Reply
from bot.ui.screens.lobby import rematch_offer
from engines.reactions import Reaction
from engines.text import msg

MENTION_SECONDS = 20.0
JUST_CLICKED_SECONDS = 30.0
SLOWEST_SECONDS = 6.0
"""A hand that takes longer than this to show a move holds the table up no further."""
REACTION_SECONDS, REACT_EVERY_SECONDS = 6.0, 3.0


class TableDisplay(Display):
    subject: TableSubject

    def __init__(
        self, context: Context, table: Table, posted: Mapping[str, Posted], tokens: Mapping[int, HandToken]
    ) -> None:
        """Take the messages to be current. A change, or `redraw`, says otherwise."""
        super().__init__(context, TableSubject(context, table), posted)
        self.used_at = context.clock()
        self.confirmed: int | None = table.version
        """The version that the database knows to be shown."""
        self._reacted_at: dict[int, float] = {}
        self.hands: dict[int, HandMessage] = {}
        for user_id, token in tokens.items():
            self.hand(user_id, token)
        for message in self._all:
            message.shown = table.version

    @property
    def _all(self) -> list[LiveMessage]:
        return [*self.hands.values(), *super()._all]

    def hand(self, user_id: int, token: HandToken | None = None) -> HandMessage:
        if user_id not in self.hands:
            self.hands[user_id] = HandMessage(
                self._context, self.subject, user_id, token, self.public, self.consider
            )
        return self.hands[user_id]

    async def show_table(self, reply: Reply, hand_follows: bool) -> bool:
        hand = self.hand(reply.interaction.user.id) if hand_follows else None
        with self._context.dispatcher.answering(hand or self._mention):  # Both belong below the table.
            shown = await self.public.answer(reply)
            if hand:
                hand.follow_up(reply.interaction)
        return shown

    def follow(self, table: Table) -> None:
        if table.version >= self.subject.version:
            if (table.channel_id or 0) != self.subject.channel_id:
                self.public.unblock()
                self._mention.unblock()
            self.subject.follow(table)
            self.used_at = self._context.clock()
            self.consider()

    def redraw(self) -> None:
        self.confirmed = None
        super().redraw()

    def _may_move(self) -> bool:
        """The table never lands below a hand that is in place for its turn."""
        return all(hand.clicked_at is None or hand.turn_is_new for hand in self._hands_to_act.values())

    @property
    def _hands_to_act(self) -> dict[int, HandMessage]:
        return {user: hand for user, hand in self.hands.items() if user in self.subject.users_to_act}

    @property
    def shown_at(self) -> float:
        """Since when those who may answer the last move have had it. One still on its way counts as now."""
        subject, now = self.subject, self._context.clock()
        times = (
            subject.seen_at.get(user, now if hand.wanted or hand.busy else 0)
            for user, hand in self._hands_to_act.items()
        )
        return min(max([subject.moved_at, *times]), subject.moved_at + SLOWEST_SECONDS)

    def react(self, user_id: int, reaction: Reaction) -> None:
        """Show a reaction for a few seconds, or refuse one that comes too soon after its sender's last."""
        now, shown = self._context.clock(), self.subject.extras.reactions
        assert shown is not None
        if user_id in shown and now - self._reacted_at[user_id] < REACT_EVERY_SECONDS:
            raise Refusal(msg("One at a time! Try again in a moment."))
        shown[user_id], self._reacted_at[user_id] = reaction, now
        self.touch()

        def fade() -> None:
            if self._reacted_at.get(user_id) == now:
                del shown[user_id], self._reacted_at[user_id]
                self.touch()

        asyncio.get_running_loop().call_later(REACTION_SECONDS, fade)

    def touch(self) -> None:
        """Redraw whatever is in sight, once there is time to spare."""
        self.public.touched = True
        for hand in self.hands.values():
            hand.touched = not hand.far_up
        self.consider()

    def offer_rematch(self, lobby: Table) -> None:
        """Tell this finished game's players of the next one. Its result no longer follows the chat."""
        self.subject.stays = True
        if (offer := rematch_offer(lobby)) != self.subject.extras.rematch:
            self.subject.extras = self.subject.extras._replace(rematch=offer)
            for hand in self.hands.values():
                hand.shown = None
        self.consider()

    def _mention_at(self) -> float:
        """Someone who is probably looking at their hand gets a while to move first."""
        table, hand = self.subject, self.hands.get(self.subject.user_to_move or 0)
        if hand is None or table.call is None:
            return 0
        just_clicked = (
            hand.clicked_at is not None and table.wait_began - hand.clicked_at < JUST_CLICKED_SECONDS
        )
        follows = hand.clicked_at is not None and table.is_live and not table.call.urgent
        return table.wait_began + MENTION_SECONDS if hand.answers or just_clicked or follows else 0
