"""The catalogue, and putting messages into words."""

import ast
import pickle
from decimal import Decimal

import pytest

from bot.language.__main__ import TEMPLATE, extract, template
from bot.language.translator import translator_for
from engines import IllegalMove, Match
from engines.text import ENGLISH, Ordinal, UserText, all_of, msg, one_of, plural
from tests.words import catalogue, commands


def test_the_template_is_current():
    assert TEMPLATE.read_bytes() == template(extract()), "Run `python -m bot.language`."


def test_every_message_in_the_source_is_a_literal_that_reached_the_catalogue():
    sources = (
        path
        for name in ("bot", "engines", "rendering")
        for path in (TEMPLATE.parents[2] / name).rglob("*.py")
    )
    calls = [
        node
        for path in sources
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
    ]
    where = {"msg": slice(0, 1), "plural": slice(0, 2), "term": slice(1, 2)}
    keys = {
        arg.value for call in calls for arg in call.args[where.get(getattr(call.func, "id", ""), slice(0))]
    }
    assert keys == catalogue()


def test_every_commands_description_and_choice_is_in_the_catalogue():
    texts = {command.description for command in commands()}
    for option in (option for command in commands() for option in command.parameters):
        texts |= {option.description, *(choice.name for choice in option.choices)}
    assert texts <= catalogue()


@pytest.mark.parametrize("translator", [ENGLISH, translator_for("en")], ids=["engines", "Babel"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (all_of("a"), "a"),
        (all_of("abc"), "a, b and c"),
        (one_of("ab"), "a or b"),
        (all_of(map(Ordinal, (1, 2, 3, 4, 11, 22))), "1st, 2nd, 3rd, 4th, 11th and 22nd"),
        (plural("{n} point", "{n} points", -1), "-1 point"),
        (msg("{a} {b}", a=1138, b=Decimal("0.25")), "1138 0.25"),
        (msg("{name} won", name=UserText("{name} {0}")), "{name} {0} won"),
    ],
)
def test_the_engines_english_is_babels(translator, text, words):
    assert translator.say(text) == words


def test_a_refused_move_is_an_english_sentence_and_a_message():
    match = Match("pusoy", seed="1")
    with pytest.raises(IllegalMove) as caught:
        match.play("pass")
    assert str(caught.value) == caught.value.text.key == "You lead, so you can't pass."
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
