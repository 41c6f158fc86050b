"""Faces and reactions, wherever they show."""

import io
from dataclasses import replace
from math import atan2
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from engines.reactions import Reaction
from engines.registry import GAMES
from rendering import Person, Scene, animate, draw, draw_lobby, face_from
from rendering.faces import paint_face
from rendering.paint import canvas
from rendering.standings import Placing, draw_podium, draw_standings
from tests.rendering.looking import LOOK, count, frame, opened, positions, reach

COLOURS = [(250, 0, 250), (0, 250, 250), (0, 250, 0), (250, 0, 120), (120, 0, 250), (0, 120, 0)]


def file_of(image, kind="PNG"):
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


FACES = [face_from(file_of(Image.new("RGB", (64, 64), colour))) for colour in COLOURS]


def where(image, colour):
    """Find the centre of all that is one colour, above the band that repeats a face."""
    image = image.crop((0, 0, image.width, image.height - 134))
    apart = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour))
    left, top, right, bottom = (
        apart.point(lambda v: 255 * bool(v)).convert("L").point(lambda v: v == 0).getbbox()
    )
    return (left + right) // 2, (top + bottom) // 2


def painted(face):
    sheet = canvas.Canvas(120, LOOK)
    paint_face(sheet, Person("Aiko", face), 0, 59, 118)
    return sheet.image().convert("RGB").crop((3, 3, 115, 115))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_smooth_picture_keeps_close_to_its_colours(kind):
    grey = Image.radial_gradient("L").resize((112, 112))
    true = Image.merge(
        "RGB", [grey, grey.point(lambda v: v * 0.7), Image.linear_gradient("L").resize((112, 112))]
    )
    missed = ImageChops.difference(painted(face_from(file_of(true, kind))), true).crop((20, 20, 92, 92))
    assert max(ImageStat.Stat(missed).mean) < 14


def test_a_clear_avatar_gets_a_pale_ground():
    assert min(painted(face_from(file_of(Image.new("RGBA", (1, 300))))).getpixel((56, 56))) > 200


def test_a_broken_or_oversized_avatar_gives_no_face():
    whole = file_of(Image.frombytes("RGB", (64, 64), Random(0).randbytes(3 * 64 * 64)))
    bad = [b"", b"<svg/>", whole[:900], whole + bytes(300_000), file_of(Image.new("1", (513, 8)))]
    bad.append(file_of(Image.new("RGB", (8, 8)), "TIFF"))
    assert face_from(whole)
    assert list(map(face_from, bad)) == [None] * len(bad)


@pytest.mark.parametrize("game", GAMES)
def test_every_face_shows_in_a_hand_on_the_table_and_in_the_result(game):
    seats = GAMES[game].seats[-1]
    match = next(positions(game, seats))
    for view in (match.view(0), match.view(None), reach(game, lambda view: view.over, seats)):
        image = frame(view, faces=FACES[:seats])
        assert all(count(image, colour) > 1000 for colour in COLOURS[:seats])


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize("watcher", [None, 2])
def test_seats_go_clockwise_in_turn_order(seats, watcher):
    image = frame(next(positions("paskahousu", seats)).view(watcher), faces=FACES[:seats])
    points = [where(image, colour) for colour in COLOURS[:seats]]
    if watcher is not None:
        points[watcher] = (320, points[watcher][1])  # The viewer's bar spans the picture.
    angles = [atan2(y - 230, x - 280) for x, y in points]  # On a screen, they grow clockwise.
    first = angles.index(min(angles))
    assert angles[first:] + angles[:first] == sorted(angles)


def test_a_lobby_and_a_nights_pictures_show_their_faces():
    rows = [Placing(n + 1, "Aiko", 50, 2, FACES[n]) for n in range(3)]
    lobby = draw_lobby("Paskahousu", [Person("Aiko", face) for face in FACES[:3]], 5, LOOK)
    for picture in (lobby, draw_podium(rows, [], LOOK), draw_standings(rows, LOOK)):
        assert all(count(opened(picture), colour) > 1000 for colour in COLOURS[:3])
    with pytest.raises(ValueError, match="3 people in 2 seats"):
        draw_lobby("Koi-Koi", [Person("Aiko")] * 3, 2, LOOK)


@pytest.mark.parametrize("game", GAMES)
def test_each_reaction_differs_and_changes_only_a_spot_by_its_seat(game):
    view = next(positions(game)).view(None)
    plain = frame(view, faces=FACES[: view.seats]).convert("RGB")
    shown = [frame(view, faces=FACES[: view.seats], reactions={1: each}).convert("RGB") for each in Reaction]
    assert len({image.tobytes() for image in shown}) == len(Reaction)
    left, top, right, bottom = ImageChops.difference(shown[0], plain).getbbox()
    assert max(right - left, bottom - top) <= 80
    assert abs((top + bottom) // 2 - where(plain, COLOURS[1])[1]) < 60
    crowd = frame(view, faces=FACES[: view.seats], crowd=[Reaction.WOW]).convert("RGB")
    assert ImageChops.difference(crowd, plain).getbbox()[2] > 620


@pytest.mark.parametrize("game", GAMES)
def test_ten_letter_names_are_never_cut(game, monkeypatch):
    cut = []
    monkeypatch.setattr(canvas, "shortened", lambda text, *_: cut.append(text) or text)
    seats = GAMES[game].seats[-1]
    names = ["Wilhelmina", "Player Two", "Maximilian", "Alexandria", "Bartolomeo", "Montgomery"][:seats]
    for number, match in enumerate(positions(game, seats, {"rounds": 3} if game == "koikoi" else {})):
        if number % 6 == 0 or match.turn is None:
            scene = Scene(match.view(None), names)
            (animate if match.turn is None else draw)(scene, LOOK)
            draw(replace(scene, view=match.view(0)), LOOK)
    assert cut == []
