"""`cardnight replay` and `cardnight render`."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from PIL import Image

from bot.art.installer import deck_folder
from engines import Match, opponent
from engines.registry import GAMES
from engines.words import Players
from rendering.hanafuda import CARDS

HASH = sha256(b"9f2c").hexdigest()


def played(game="pusoy", moves=10_000):
    match, player = Match(game, seed="9f2c"), opponent("casual", seed=1)
    while match.turn is not None and len(match.record()["moves"]) < moves:
        match.play(player.choose(match.view(match.turn)))
    Path("game.json").write_text(json.dumps(match.record(), indent=1))
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_tells_the_game_and_its_result(cardnight, game):
    match = played(game)
    told = cardnight("replay", "game.json").out
    for event in match.view(None).events():
        assert str(GAMES[game].narrate(event, Players(["Seat 0", "Seat 1", "Seat 2"]))) in told
    assert f"Seat {match.winners[0]} won." in told
    assert HASH in told
    result = json.loads(cardnight("replay", "game.json", "--json").out)
    assert result == {"scores": match.scores, "winners": match.winners}


def test_a_replay_checks_the_hash_that_the_table_showed(cardnight):
    record = played(moves=3).record()
    checked = cardnight("replay", "game.json", "--hash", f"`{HASH.upper()}` ")
    assert "is to move" in checked.out
    assert "It matches" in checked.out
    wrong = cardnight("replay", "game.json", "--json", "--hash", "0" * 64)
    assert (wrong.status, wrong.out) == (2, "")
    assert "does not match" in wrong.err
    assert "all 64" in cardnight("replay", "game.json", "--hash", HASH[:8]).err
    Path("game.json").write_text(json.dumps(record | {"seed_sha256": "0" * 64}))
    assert "does not have the hash" in cardnight("replay", "game.json").err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_is_read(cardnight, encoding):
    match = played(moves=3)
    Path("game.json").write_bytes(
        f" {Path('game.json').read_text()}\n".replace("\n", "\r\n").encode(encoding)
    )
    assert json.loads(cardnight("replay", "game.json", "--json").out)["scores"] == match.scores


def test_a_record_copied_from_a_chat_message_is_read(cardnight):
    played(moves=3)
    Path("game.json").write_text(f"```json\n{Path('game.json').read_text()}\n```\n")
    assert HASH in cardnight("replay", "game.json").out


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "is empty"),
        (b'{"format": 1,\n "game": }', "line 2, column 10"),
        (b"{}\n{}", "one record"),
        (b'{"format": NaN}', "`format` is NaN"),
        (b"[]", "JSON object"),
        (b'{"seed": "a", "seed": "b"}', "twice"),
        (b'{"format": 1, "game": "pusoy", "seats": 2, "seed": "a", "moves": ["ZZ"]}', "Move 1"),
        pytest.param(b"[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(b" " * 1_000_001, "1 MB", id="large"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not UTF-8"),
    ],
)
def test_a_malformed_record_gets_one_line(cardnight, content, complaint):
    Path("game.json").write_bytes(content)
    status, out, err = cardnight("replay", "game.json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


def test_a_picture_follows_its_extension_move_and_seat(cardnight):
    def render(name, *options):
        assert cardnight("render", "game.json", "--out", name, *options).status == 0
        return Path(name).read_bytes()

    played(moves=2)
    second = render("a.png")
    played(moves=5)
    assert render("a.png", "--move", 2) == second
    assert len({second, render("a.png"), render("a.png", "--seat", 0), render("a.png", "--seat", 1)}) == 4
    for name, expected in [("a.png", "PNG"), ("a.JPG", "JPEG"), ("a.webp", "WEBP"), ("a.gif", "GIF")]:
        render(name)
        with Image.open(name) as image:
            assert image.format == expected


def test_a_picture_uses_the_installed_deck(cardnight, data_dir):
    def magenta():
        cardnight("render", "game.json", "--out", "a.png")
        with Image.open("a.png") as image:
            colours = image.convert("RGB").getcolors(1 << 24)
        return sum(count for count, (red, green, blue) in colours if min(red, blue) > 200 and green < 60)

    played("koikoi", moves=0)
    assert magenta() == 0
    deck_folder(data_dir).mkdir(parents=True)
    for card in CARDS:
        Image.new("RGBA", (61, 100), "magenta").save(deck_folder(data_dir) / f"{card}.png")
    assert magenta() > 10_000


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--out", "a.txt"], "must end in"),
        (["--out", "nowhere/a.png"], "Cannot write"),
        (["--out", "a.png", "--move", "4"], "from 0 to 3"),
        (["--out", "a.png", "--move", "-1"], "from 0 to 3"),
        (["--out", "a.png", "--seat", "2"], "no seat 2"),
    ],
)
def test_a_picture_that_cannot_be_drawn_says_why(cardnight, options, complaint):
    played(moves=3)
    assert complaint in cardnight("render", "game.json", *options).err
    assert not list(Path().glob("a.*"))
