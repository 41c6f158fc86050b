"""What players read, as values. A `Translator` puts them into words when they are shown.

A message is a whole sentence, or a whole name for something, with named arguments. Babel finds the calls of
`msg`, `plural` and `term`, so their texts must be literals. `str()` of any text gives English.
"""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from gettext import NullTranslations
from typing import Literal, TypeAlias


class _Value:
    __slots__ = ()

    def __str__(self) -> str:
        return ENGLISH.say(self)


@dataclass(frozen=True, slots=True)
class Message(_Value):
    key: str
    """The English, which is also its key in the catalogue."""
    args: "tuple[tuple[str, Argument], ...]" = ()
    plural_key: str | None = None
    """The English plural, if any. The argument `n` then chooses the form."""
    context: str | None = None

    def given(self, **args: "Argument") -> "Message":
        return Message(self.key, (*self.args, *args.items()), self.plural_key, self.context)


@dataclass(frozen=True, slots=True)
class UserText(_Value):
    """Something that a user typed, such as their name. Where it cannot be shown, `instead` is."""

    text: str
    instead: "Text" = "…"


@dataclass(frozen=True, slots=True)
class Brief(_Value):
    """Text in two forms: `short` goes beside a picture, and `full` is for text-only mode and alt text."""

    short: "Text"
    full: "Text"
    face: str = ""
    """The notation of a card whose emoji may be shown in place of the text."""


@dataclass(frozen=True, slots=True)
class Joined(_Value):
    parts: "tuple[Text, ...]"
    between: "Text" = ""


@dataclass(frozen=True, slots=True)
class Listed(_Value):
    items: "tuple[Text, ...]"
    style: Literal["standard", "or"]


@dataclass(frozen=True, slots=True)
class Ordinal(_Value):
    number: int


@dataclass(frozen=True, slots=True)
class Capital(_Value):
    """Text with its first letter in upper case."""

    text: "Text"


Text: TypeAlias = str | Message | UserText | Brief | Joined | Listed | Ordinal | Capital
"""A plain string is the same in every language: a symbol, a notation, some markup, or nothing."""
Argument: TypeAlias = Text | int | Decimal


def msg(key: str, /, **args: Argument) -> Message:
    return Message(key, tuple(args.items()))


def plural(key: str, plural_key: str, n: int, /, **args: Argument) -> Message:
    return Message(key, (("n", n), *args.items()), plural_key)


def term(context: str, key: str, /, **args: Argument) -> Message:
    """Make a message with a `context`, which tells translators what a short text means."""
    return Message(key, tuple(args.items()), context=context)


def joined(between: Text, parts: Iterable[Text]) -> Text:
    """Leave out the empty parts. With none left, the result is empty too."""
    kept = tuple(filter(None, parts))
    return Joined(kept, between) if len(kept) > 1 else kept[0] if kept else ""


_SPACE, _COMMA = term("between sentences", " "), term("between items", ", ")


def sentences(*parts: Text) -> Text:
    return joined(_SPACE, parts)


def commas(items: Iterable[Text]) -> Text:
    return joined(_COMMA, items)


def all_of(items: Iterable[Text]) -> Text:
    """Say "a, b and c"."""
    return Listed(kept, "standard") if (kept := tuple(items)) else ""


def one_of(items: Iterable[Text]) -> Text:
    """Say "a, b or c"."""
    return Listed(kept, "or") if (kept := tuple(items)) else ""


ORDINALS = {
    "one": term("ordinal: one", "{n}st"),
    "two": term("ordinal: two", "{n}nd"),
    "few": term("ordinal: few", "{n}rd"),
    "other": term("ordinal: other", "{n}th"),
}
"""By Unicode's plural categories."""


def reads_leftward(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def as_it_is(text: UserText | Brief) -> Text:
    return text.text if isinstance(text, UserText) else text.short


class Translator:
    """Puts text into the words of a catalogue. Its own lists and numbers are English."""

    def __init__(self, catalogue: NullTranslations) -> None:
        self._catalogue = catalogue

    def say(self, text: object, write: Callable[[UserText | Brief], Text] = as_it_is) -> str:
        """`write` fits users' text, and brief text, to the place where they are shown."""
        match text:
            case str():
                return text
            case Message() if not text.args:
                return self._look_up(text, None)
            case Message():
                args = dict(text.args)
                pattern = self._look_up(text, args.get("n"))
                return pattern.format_map({name: self.say(value, write) for name, value in args.items()})
            case Joined(parts, between):
                return self.say(between, write).join(filter(None, [self.say(part, write) for part in parts]))
            case int() | Decimal():
                return self.number(text)
            case UserText() | Brief():
                return self.say(write(text), write)
            case Listed(items, style):
                return self.list_of([self.say(item, write) for item in items], style)
            case Ordinal(number):
                form = ORDINALS.get(self.ordinal_form(number), ORDINALS["other"])
                return self.say(form.given(n=number))
            case Capital(inner):
                words = self.say(inner, write)
                return words[:1].upper() + words[1:]
        raise TypeError(f"{type(text).__name__} is not text.")

    def number(self, number: int | Decimal) -> str:
        return str(number)

    def list_of(self, items: list[str], style: Literal["standard", "or"]) -> str:
        last = " or " if style == "or" else " and "
        return last.join(filter(None, [", ".join(items[:-1]), items[-1]]))

    def ordinal_form(self, number: int) -> str:
        return (
            "other" if number % 100 // 10 == 1 else {1: "one", 2: "two", 3: "few"}.get(number % 10, "other")
        )

    def _look_up(self, message: Message, n: object) -> str:
        if message.plural_key and isinstance(n, int):
            return self._catalogue.ngettext(message.key, message.plural_key, abs(n))
        if message.context:
            return self._catalogue.pgettext(message.context, message.key)
        return self._catalogue.gettext(message.key)


ENGLISH = Translator(NullTranslations())


class Explained(Exception):
    """An error that a player is told about. `str()` gives it in English."""

    def __init__(self, text: Text = "") -> None:
        super().__init__(str(text))
        self.text = text
