"""Translators that follow a language's own rules for lists and numbers."""

from decimal import Decimal
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from engines.native import NativeNames
from engines.text import Translator

FOLDER = Path(__file__).parent
LANGUAGES = ("en", *sorted(path.stem for path in FOLDER.glob("*.po")))


class LocaleTranslator(Translator):
    def __init__(self, catalogue: NullTranslations, locale: Locale) -> None:
        super().__init__(catalogue)
        self._locale = locale
        locale.ordinal_form(1)  # Babel reads a locale's data on first use, which would hold up a click.

    def number(self, number: int | Decimal) -> str:
        """Whole numbers here are small, or are ratings, so they go ungrouped."""
        return str(number) if isinstance(number, int) else format_decimal(number, locale=self._locale)

    def list_of(self, items: list[str], style: Literal["standard", "or"]) -> str:
        return format_list(items, style, self._locale)

    def ordinal_form(self, number: int) -> str:
        return self._locale.ordinal_form(number)


def language_for(locale: object) -> str:
    """Choose a language for one of Discord's locales, such as `en-GB`."""
    language = str(locale).partition("-")[0]
    return language if language in LANGUAGES else "en"


def name_of(language: str) -> str:
    """Give a language's name for itself."""
    return (Locale.parse(language).language_name or language).capitalize()


def read_catalogue(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file)


@cache
def translator_for(language: str, native_names: bool = False) -> Translator:
    catalogue = _compiled(language)
    locale = (
        Locale("en", "GB") if language == "en" else Locale.parse(language)
    )  # It puts no comma before "and".
    return LocaleTranslator(NativeNames(catalogue) if native_names else catalogue, locale)


@cache
def _compiled(language: str) -> NullTranslations:
    """Compile a catalogue, so that no install needs a step for it. What it lacks reads as English."""
    if language == "en":
        return NullTranslations()
    write_mo(compiled := BytesIO(), read_catalogue(language))
    return GNUTranslations(BytesIO(compiled.getvalue()))
