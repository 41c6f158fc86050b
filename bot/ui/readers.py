"""Work out how a screen should look and read for whoever will see it."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from bot.art import Art
from bot.blocks.banter import Banter
from bot.language.translator import LANGUAGES, translator_for
from bot.storage.preferences import PlayerSettings, Preferences, language_of
from bot.ui.escaping import escape, isolate
from bot.ui.faces import FaceEmoji
from engines.text import Brief, Text, UserText
from rendering import Look

_COMMAND = re.compile(r"`/(\w+)(?: ([^`]+))?`")


class Reader(NamedTuple):
    look: Look
    text_only: bool = False
    animations: bool = False
    nameless: bool = False
    """Whether to leave users' text out, since AutoMod blocked it."""
    faces: Mapping[str, str] = {}
    """The emoji of the cards that have one."""
    on_faces_refused: Callable[[], None] = lambda: None
    mute_banter: bool = False
    commands: Mapping[str, str] = {}
    """The mention of each slash command."""

    def plain(self, text: Text) -> str:
        """Put text into words for a label."""
        return self.look.translator.say(text, partial(self._write, markdown=False))

    def markdown(self, text: Text) -> str:
        """A command that it names can be tapped. Users' text cannot name one, since its marks are escaped."""
        words = self.look.translator.say(text, partial(self._write, markdown=True))
        return _COMMAND.sub(self._tappable, words) if "`/" in words else words

    def _tappable(self, found: re.Match[str]) -> str:
        name, option = found.groups()
        mention = self.commands.get(name)
        return f"{mention} `{option}`" if mention and option else mention or found[0]

    def _write(self, text: UserText | Brief, markdown: bool) -> Text:
        if isinstance(text, Banter) and self.mute_banter:
            return text.quiet
        if isinstance(text, Brief):
            return text.full if self.text_only else (markdown and self.faces.get(text.face)) or text.short
        return text.instead if self.nameless else isolate(escape(text.text) if markdown else text.text)


class Readers:
    def __init__(self, preferences: Preferences, art: Art, faces: FaceEmoji) -> None:
        self._translators = {language: translator_for(language) for language in LANGUAGES}
        self._preferences = preferences
        self._art = art
        self.faces = faces
        self.commands: dict[str, str] = {}

    def in_language(self, language: str) -> Reader:
        """Give a reader who needs no database, for when that may be what failed."""
        return Reader(
            Look(translator=self._translators.get(language, self._translators["en"])), commands=self.commands
        )

    async def reader(self, scope_id: int, user_id: int | None = None) -> Reader:
        """Combine a server's settings with a player's. The public table has no player."""
        server = await self._preferences.servers.get(scope_id)
        player = PlayerSettings() if user_id is None else await self._preferences.players.get(user_id)
        theme, deck = server.theme if player.own_theme == "server" else player.own_theme, self._art.deck
        language = language_of(server if user_id is None else player)
        translator = (
            translator_for(language, True)
            if player.native_names
            else self.in_language(language).look.translator
        )
        look = Look(theme, player.four_colour, player.month_numbers, deck, translator)
        if player.text_only:
            return Reader(look, text_only=True, mute_banter=player.mute_banter, commands=self.commands)
        return Reader(
            look,
            animations=server.animations,
            faces=self.faces.of(deck),
            on_faces_refused=self.faces.refused,
            mute_banter=player.mute_banter,
            commands=self.commands,
        )
