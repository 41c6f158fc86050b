"""Play in a made-up language. Any English that is left, in a message or a picture, missed the catalogue."""

import re
from gettext import NullTranslations
from string import ascii_letters

import pytest
from babel import Locale

from bot.features.coach.thinker import Thinker
from bot.games.registry import PARTS
from bot.language.translator import LANGUAGES, LocaleTranslator, name_of
from bot.ui import readers
from engines import advice
from engines.registry import GAMES
from rendering import Look, Scene, animate, draw, draw_guide, draw_result
from rendering.paint import canvas
from tests.opponents.games import ALL_TABLES, positions
from tests.room import BUTTON, MENU, NAMES, walk
from tests.words import key

CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))
NOT_WORDS = re.compile(
    r"^[\w ]+ · \w{3} \d\d:\d\d$|\w*…$|\([A-Z][\w-]+\)|`[^`]*`|<[^>]*>|\b[JQKA]\b|\b(?:"
    + "|".join(
        [
            *NAMES,
            "Boss",
            "Test Guild",
            "Ours",
            "UTC",
            *map(name_of, LANGUAGES),
            *(p.name for game in GAMES.values() for p in game.rulebook.presets),
        ]
    )
    + r")\b"
)
"""Zones, which Babel words; a yaku's Japanese name, in brackets; code, links and times, ranks, what users
typed, and the presets' keys."""


class Pseudo(NullTranslations):
    def gettext(self, message):
        return re.sub(
            r"\{\w+\}|`[^`]*`|(\w+)", lambda m: m[0].translate(CYRILLIC) if m[1] else m[0], key(message)
        )

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


TRANSLATOR = LocaleTranslator(Pseudo(), Locale("ru"))


async def _quick_review(view, played):
    return advice.Assessment(played)


def english_in(texts):
    return {text for text in texts if re.search("[A-Za-z]", NOT_WORDS.sub("", text))}


@pytest.fixture
def painted(monkeypatch):
    """Every line of text that is set in a picture."""
    found, line = set(), canvas.line
    monkeypatch.setattr(canvas, "line", lambda pieces, *how: found.update(pieces) or line(pieces, *how))
    return found


@pytest.fixture
async def tour(room, painted, monkeypatch):
    """Give a function that presses a button by its action. Afterwards, check all that was sent."""
    monkeypatch.setattr(readers, "translator_for", lambda *_: TRANSLATOR)
    monkeypatch.setattr("bot.ui.throttle.BURST", 10_000)
    with room.clock():
        await room.restart()
    monkeypatch.setattr(room.app.find(Thinker), "assess", _quick_review)

    async def press(player, message, action, index=0):
        return await player.click(message, custom_id=message.ids(action)[index])

    yield press
    sent = set(painted)
    for request in room.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        body = body.get("data") or body
        parts = [body, *walk(body.get("components") or [])]
        parts += [
            each
            for part in parts
            for field in ("options", "items", "choices")
            for each in part.get(field, [])
        ]
        fields = ("content", "label", "placeholder", "description", "title", "name")
        sent |= {part[field] for part in parts for field in fields if part.get(field)}
    assert len(sent) > 40
    assert english_in(sent) == set()


@pytest.mark.parametrize("text_only", [False, True])
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_its_lesson_and_every_look_back_at_it(room, tour, game, text_only):
    ann, ben = room.ann, room.ben
    await room.app.preferences.players.change(ann.id, text_only=text_only)
    await room.app.presets.remember(room.guild.id, game, {"rounds": 3} if game == "koikoi" else {})
    page = await ann.slash("learn", game=game)
    for number in range(len(PARTS[game].lesson.pages)):
        await ann.raw(page, f"1:-:0:lesson-page:{game} {number}")
    hand = await ann.solo(game)
    while hand.ids("go-on"):
        await tour(ann, hand, "go-on")
    await tour(ann, hand, "hint")
    await ann.slash("rules")
    await tour(ann, await ann.slash("end"), "end")
    lobby = await ann.slash("play", game=game)
    await tour(ann, await tour(ann, lobby, "setup"), "add")
    await tour(ben, lobby, "join")
    await tour(ann, lobby, "start")
    await room.play_out(ann, ben)
    for action in ("ratings", "review", "replay"):
        page = await tour(ann, ann.hand, action) if ann.hand.ids(action) else None
    await tour(ann, page, "step", -1)
    await tour(ann, page, "record")
    await tour(ann, room.board, "rematch")
    await ann.slash("replay")
    await tour(ann, await ann.slash("stats"), "stats")
    await ann.slash("leaderboard", game=game)


async def test_settings_presets_absences_and_endings(room, tour):
    ann, ben, boss = room.ann, room.ben, room.member("Boss", manage_guild=True, manage_messages=True)
    for command in ("help", "rules", "hand", "stats", "replay"):
        await ann.slash(command)
    lobby = await boss.slash("play", game="pusoy")
    editor = await tour(boss, lobby, "rules")
    await boss.pick(editor, editor.ids("option")[0], "flush_by=rank")
    await tour(boss, editor, "name-preset")
    await boss.fill_in(name="Ours")
    await boss.actor.autocomplete(room.channel, "play", "preset", "", game="pusoy")
    await ann.slash("solo", game="pusoy", preset="Ann")
    await tour(boss, await boss.slash("end"), "end")
    lobby = await ann.slash("play", game="pusoy")
    for player, action in ((ben, "join"), (ben, "start"), (ann, "start")):
        await tour(player, lobby, action)
    await tour(ann, await ann.slash("end"), "propose")
    await room.wait(3600)
    await tour(boss, await boss.slash("play", game="koikoi"), "shelve")
    await boss.slash("leave")
    await tour(ann, await ann.slash("table"), "resume")
    await ben.slash("leave")
    await tour(ann, await ann.slash("end"), "end")
    await tour(ben, await ben.slash("settings"), "export")
    await tour(ben, await tour(ben, await ben.slash("settings"), "erase"), "erase-now")
    await tour(ann, await ann.slash("replay"), "replay")
    for part in (settings := await boss.slash("settings")).parts(BUTTON, MENU):
        await boss.raw(settings, part["custom_id"])


@pytest.mark.parametrize("table", ALL_TABLES, ids=str)
def test_pictures_hints_and_rules_under_every_house_rule(table, painted):
    look, game, texts = Look(translator=TRANSLATOR), GAMES[table[0]], []
    for match in positions(*table)[::-9]:
        scene = Scene(view := match.view(match.turn), NAMES[: view.seats])
        (animate if view.over else draw)(scene, look)
        texts += [game.narrate(event, scene.players) for event in view.latest]
        if view.my_turn:
            texts.append(advice.hint(view).reason)
        else:
            draw_result(scene, look)
    draw_guide(view, look)
    texts.append(PARTS[game.name].presenter.how_to_play(view))
    assert english_in([*painted, *map(TRANSLATOR.say, texts)]) == set()
