"""Every catalogue is whole, keeps its placeholders and markup, and fits Discord and the pictures."""

import re
from collections import Counter
from gettext import c2py

import pytest
from babel.messages.pofile import read_po

from bot.language.__main__ import TEMPLATE
from bot.language.translator import LANGUAGES, read_catalogue, translator_for
from engines.text import Message, msg
from rendering import Look, Scene, animate, draw, draw_guide, draw_rating, draw_result
from rendering.paint import canvas, fonts
from tests.opponents.games import ALL_TABLES, positions
from tests.words import commands

pytestmark = pytest.mark.parametrize("language", LANGUAGES[1:])


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fixed_parts(text):
    return set(re.findall(r"\{\w*\}", text)), Counter(re.findall(r"`/[^`]*`|\*\*", text))


def test_no_string_is_missing_or_stale(language):
    with TEMPLATE.open("rb") as file:
        wanted = {(each.context, each.id) for each in read_po(file) if each.id}
    messages = [each for each in read_catalogue(language) if each.id]
    assert {(each.context, each.id) for each in messages} == wanted, "Run `python -m bot.language`."
    assert [each.id for each in messages if each.fuzzy or not all(forms(each.string))] == []


def test_placeholders_commands_and_bold_are_kept(language):
    """Only a form that is for 1 alone may leave the count out, where the English does."""
    catalogue = read_catalogue(language)
    has_singular = list(map(c2py(catalogue.plural_expr), range(1, 30))).count(0) == 1
    for message in filter(lambda each: each.id, catalogue):
        for number, form in enumerate(forms(message.string)):
            models = forms(message.id)[0 if has_singular and number == 0 else -1 :]
            assert not form or fixed_parts(form) in map(fixed_parts, models), message.id


def test_the_commands_words_fit_discords_limits(language):
    for command in commands():
        texts = [
            Message(command.description),
            *(Message(option.description) for option in command.parameters),
        ]
        texts += [
            each._locale_name.extras["text"] for option in command.parameters for each in option.choices
        ]
        words = list(map(translator_for(language).say, texts))
        assert [each for each in words if not 1 <= len(each) <= 100] == []
    assert len(translator_for(language).say(msg("Save these rules"))) <= 45
    assert len(translator_for(language).say(msg("Name of the preset"))) <= 45


def test_no_text_in_a_picture_is_cut_or_lacks_a_glyph(language, monkeypatch):
    cut, painted, shortened, line = set(), set(), canvas.shortened, canvas.line

    def noted(text, *how):
        if (shown := shortened(text, *how)) != text:
            cut.add(shown)
        return shown

    monkeypatch.setattr(canvas, "shortened", noted)
    monkeypatch.setattr(canvas, "line", lambda pieces, *how: painted.update(*pieces) or line(pieces, *how))
    look = Look(translator=translator_for(language))
    for table in ALL_TABLES:
        for match in positions(*table)[::-23]:
            scene = Scene(view := match.view(match.turn), list("ABCDEF")[: view.seats])
            (animate if view.over else draw)(scene, look)
        draw_result(scene := Scene(positions(*table)[-1].view(None), scene.names), look)
        draw_guide(view, look)
    draw_rating([], "A", look)
    assert cut == set()
    assert [each for each in painted if each.strip() and not fonts.drawable(each)] == []
