"""Mention whoever a subject is waiting for, once, since an edit notifies nobody."""

from collections.abc import Callable

import discord

from bot.storage.messages import Posted
from bot.ui.layout import button
from bot.ui.publishing.channel_message import ChannelMessage
from bot.ui.publishing.context import Context
from bot.ui.publishing.subject import Subject
from bot.ui.sending import nonce_of
from engines.text import all_of


class Mention(ChannelMessage):
    """It is classic content, since a mention in Components V2 gives an empty notification."""

    kind = "mention"

    def __init__(
        self, context: Context, subject: Subject, posted: Posted | None, not_before: Callable[[], float]
    ) -> None:
        super().__init__(context, subject, posted)
        self.made = posted.step if posted else None
        """The step of the last call that was made."""
        self._not_before = not_before

    @property
    def _step(self) -> int | None:
        return self._subject.call.step if self._subject.call else None

    @property
    def _obsolete(self) -> bool:
        return self.posted is not None and self.posted.step != self._step

    @property
    def _outdated(self) -> bool:
        return self._obsolete or self._step not in (None, self.made)

    @property
    def ready_at(self) -> float:
        return self._not_before() if self._outdated and not self._obsolete else 0

    async def _update(self) -> None:
        subject, call, players = self._subject, self._subject.call, self._context.preferences.players
        if self._obsolete or call is None:
            await self._replace(None)
            return
        if user_ids := [
            each for each in call.user_ids if not call.optional or (await players.get(each)).mentions
        ]:
            reader, view = (
                await self._context.readers.reader(
                    subject.scope_id, user_ids[0] if len(user_ids) == 1 else None
                ),
                discord.ui.View(timeout=None),
            )
            if call.button:
                view.add_item(button(call.button, reader))
            view.stop()
            users = [discord.Object(user_id) for user_id in user_ids]
            message = await self._channel(self._channel_id).send(
                reader.markdown(call.text(all_of(f"<@{user_id}>" for user_id in user_ids))),
                view=view,
                allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
                nonce=nonce_of(subject.id, self._channel_id, call.step, subject.version),
            )
            await self._replace(Posted(message.channel.id, message.id, self._context.clock(), call.step))
        self.made = call.step
