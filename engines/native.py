"""Let a reader choose a game's own names for things, such as Akatan for Poetry Ribbons."""

from gettext import NullTranslations

from engines.registry import GAMES


class NativeNames(NullTranslations):
    """A catalogue that gives every game's native names, and the rest as another catalogue does."""

    def __init__(self, catalogue: NullTranslations) -> None:
        super().__init__()
        self.add_fallback(catalogue)
        self._names = {title.key: name for game in GAMES.values() for title, name in game.native_names}

    def gettext(self, message: str) -> str:
        return self._names.get(message) or super().gettext(message)
