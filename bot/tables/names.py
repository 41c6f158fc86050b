"""Make users' names fit to show, and tell look-alikes apart."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from bot.language.translator import LANGUAGES, translator_for
from engines.text import Brief, Text, msg
from engines.words import YOU, remarked

LONGEST_NAME = 32
COMPUTER_MARK = "🤖"
_KEPT = "\n\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_DROPPED = f"{COMPUTER_MARK}\u115f\u1160\u3164\uffa0\u2800"
"""Removed from names: the mark that only computers may have, and characters that look blank."""
_LOOK_ALIKES = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχi1|0", "abekmhopctyxsljabezhlkmnoptyxlllo")
FORMER_PLAYER = msg("Former player")
_RESERVED = (YOU, msg("Your turn"), FORMER_PLAYER)


def clean(text: str) -> str:
    """Make one short line, without control or direction characters. If nothing in it shows, it is empty."""
    kept = (
        c
        for c in text
        if c in _KEPT or (c not in _DROPPED and unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    )
    line = " ".join("".join(kept).split())[:LONGEST_NAME].strip()
    return line if any(unicodedata.category(c)[0] in "LNPS" for c in line) else ""


def _outline(name: str) -> str:
    """Give the same key for names that look alike. Pictures cut a long name's middle, so that is ignored."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold())) or name
    letters = letters.translate(_LOOK_ALIKES).replace("rn", "m")
    return f"{letters[:4]}…{letters[-2:]}" if len(letters) > 8 else letters


@lru_cache(maxsize=128)
def _in_any_language(text: Text) -> frozenset[str]:
    spoken = text.full if isinstance(text, Brief) else text
    return frozenset(_outline(translator_for(language).say(spoken)) for language in LANGUAGES)


def told_apart(names: Sequence[str], shown: Sequence[Text]) -> list[Text]:
    """Number each name that looks like another, or like a word that the bot uses for a seat.

    `shown` is how each name is displayed. An empty name marks a seat that the bot names, such as a
    computer's, which is never numbered.
    """
    outlines = [_outline(name) for name in names]
    own_words = (*_RESERVED, *(text for name, text in zip(names, shown, strict=True) if not name))
    counts = Counter([*outlines, *(outline for text in own_words for outline in _in_any_language(text))])
    alike = [bool(name) and counts[outline] > 1 for name, outline in zip(names, outlines, strict=True)]
    if any(_outline(f"{name}{n}") in counts for n, name in enumerate(names, 1) if alike[n - 1]):
        alike = list(map(bool, names))  # Someone is called "Sam (2)" already.
    return [remarked(text, n) if alike[n - 1] else text for n, text in enumerate(shown, 1)]
