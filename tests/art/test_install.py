"""From SVGs to the deck that the bot draws with."""

import asyncio
import os

import pytest
from aiohttp import web

from benchmarks.loopback.process import eventually
from bot.art import CREDIT, Art, check_deck, deck_in_use
from bot.art.installer import deck_folder, install_deck
from bot.art.mantia import FILE_NAMES
from bot.commands.art import install
from bot.runtime.errors import UserError
from engines.koikoi.cards import BLUE_RIBBONS
from rendering.hanafuda import CARDS, Deck
from rendering.hanafuda.masters import self_contained, write_master
from tests.art.commons import colour_of, drawing
from tests.shared import shared


def ground(deck, card):
    return deck.face(card, 30, 49).getpixel((8, 8))


def leftovers(data_dir):
    return list(data_dir.glob("art/staging-*"))


async def test_first_start_plays_with_the_builtin_deck_until_the_real_one_is_in(commons, data_dir):
    commons.files = {path.name: path.read_bytes() for path in shared("hanafuda").glob("*.svg")}
    commons.open.clear()
    art = Art(data_dir, commons.route)
    download = asyncio.create_task(art.download_in_background())
    await commons.asked.wait()
    assert art.deck == Deck.builtin()

    commons.open.set()
    await download
    assert art.deck.name == "mantia"
    assert len({art.deck.face(card, 30, 49).tobytes() for card in CARDS}) == 48


async def test_a_failed_download_is_logged_shows_its_progress_and_is_tried_until_it_works(
    commons, data_dir, caplog, monkeypatch
):
    monkeypatch.setattr("bot.art.service.RETRY_SECONDS", (0,))
    commons.mishaps[FILE_NAMES["6a"]] += [web.Response(status=404) for _ in range(6)]
    with pytest.raises(UserError):
        await install_deck(data_dir, commons.route)
    assert "(20 of 48 are downloaded)" in deck_in_use(data_dir)

    art = Art(data_dir, commons.route)
    await art.download_in_background()
    assert "Hanafuda_June_Tane.svg from 127.0.0.1: HTTP 404" in caplog.text
    assert [ground(art.deck, card) for card in CARDS] == [colour_of(card) for card in CARDS]
    assert leftovers(data_dir) == []

    await Art(data_dir, commons.route).download_in_background()
    assert len(commons.queries) == 7


async def test_once_an_original_is_refused_the_rest_come_as_thumbnails(commons, data_dir):
    commons.mishaps[FILE_NAMES["6a"]].append(web.Response(status=429))
    art = Art(data_dir, commons.route)
    await art.download_in_background()
    assert [ground(art.deck, card) for card in CARDS] == [colour_of(card) for card in CARDS]
    assert (commons.queries[0]["iiurlwidth"], sum(name.endswith(".png") for name in commons.downloads)) == (
        "330",
        28,
    )


async def test_data_folder_that_cannot_be_written_does_not_stop_the_bot(commons, data_dir, caplog):
    data_dir.write_text("a file in the folder's place")
    download = asyncio.create_task(Art(data_dir, commons.route).download_in_background())
    assert await eventually(lambda: "Cannot install the deck in" in caplog.text)
    assert download.cancel()


async def test_shutdown_in_mid_download(commons, data_dir):
    commons.open.clear()
    download = asyncio.create_task(Art(data_dir, commons.route).download_in_background())
    await commons.asked.wait()
    download.cancel()
    with pytest.raises(asyncio.CancelledError):
        await download
    assert Deck.installed(deck_folder(data_dir)) is None


async def test_shutdown_in_mid_drawing_leaves_nothing_behind(svg_folder, data_dir):
    task = asyncio.create_task(install_deck(data_dir, svg_folder, lambda: task.cancel()))
    with pytest.raises(asyncio.CancelledError):
        await task
    assert list(data_dir.glob("art/*")) == []


def test_command_installs_for_a_running_bot_which_survives_damage(svg_folder, data_dir, monkeypatch, capsys):
    monkeypatch.setattr("bot.art.service.LOOK_EVERY_SECONDS", 0)
    art = Art(data_dir)
    assert "built-in" in check_deck(data_dir)
    install(data_dir, svg_folder)
    installed = art.deck
    assert ground(installed, "8a") == colour_of("8a")
    assert "are installed" in check_deck(data_dir)
    for credit in (str(CREDIT), (deck_folder(data_dir) / "CREDIT.txt").read_text(), capsys.readouterr().out):
        assert "Louie Mantia" in credit
        assert "by-sa" in credit.lower()

    moon = deck_folder(data_dir) / "8a.png"
    moon.write_bytes(moon.read_bytes()[:100])
    assert installed.face("8a", 30, 49) == Deck.builtin().face("8a", 30, 49)
    with pytest.raises(UserError, match=r"1 of 48 cannot be read, such as 8a\.png"):
        check_deck(data_dir)

    install(data_dir, svg_folder)
    assert art.deck != installed  # So the faces cached from the damaged deck are dropped.
    assert ground(art.deck, "8a") == colour_of("8a")


def test_blue_ribbons_are_marked_by_shape(svg_folder, data_dir):
    install(data_dir, svg_folder)
    deck = Art(data_dir).deck
    marked = {card for card in CARDS if deck.face(card, 30, 49).getpixel((14, 25)) != colour_of(card)}
    assert marked == set(map(str, BLUE_RIBBONS))


def test_one_card_that_cannot_be_drawn_installs_nothing(svg_folder, data_dir):
    killed = data_dir / "art" / "staging-killed-long-ago"
    killed.mkdir(parents=True)
    os.utime(killed, (0, 0))
    (svg_folder / FILE_NAMES["1c"]).write_text("<html>Not found</html>")
    with pytest.raises(UserError, match=r"Cannot draw Hanafuda_January_Kasu_1\.svg: it is not an SVG"):
        install(data_dir, svg_folder)
    assert list(data_dir.glob("art/*")) == []


def test_card_that_takes_too_long_is_given_up(svg_folder, data_dir, monkeypatch):
    monkeypatch.setattr("bot.art.installer.SECONDS_A_CARD", 0)
    with pytest.raises(UserError, match=r"Hanafuda_January_Hikari\.svg: it takes over"):
        install(data_dir, svg_folder)


@pytest.mark.parametrize(
    "inside",
    [
        '<image href="photo.png"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="photo.png"/>',
        '<filter id="f"><feImage href="photo.png"/></filter>',
        '<use href="other.svg#crane"/>',
        '<image href="data:image/svg+xml,%3Csvg/%3E"/>',
    ],
)
def test_svg_that_points_outside_itself_is_refused(inside):
    with pytest.raises(ValueError, match="outside resource"):
        self_contained(drawing(inside))


def test_blank_card_is_refused(tmp_path):
    (tmp_path / "1a.source").write_bytes(drawing(""))
    with pytest.raises(ValueError, match="blank"):
        write_master(tmp_path, "1a")
