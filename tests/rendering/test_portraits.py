"""The computers' portraits."""

import pytest
from PIL import ImageChops

from engines.characters import CHARACTERS, SHARP
from engines.opponents import LEVELS
from engines.rivals import LADDERS, RIVALS
from rendering import portrait_of
from rendering.portraits.ladder import draw_ladder
from tests.rendering.looking import LOOK, frame, opened, reach


def test_every_computer_has_a_portrait_of_its_own_and_the_sharp_has_none():
    keys = [*RIVALS, *CHARACTERS, *LEVELS, "stand-in"]
    assert len({portrait_of(key).at(40, False).indices for key in keys}) == len(keys)
    assert [portrait_of(key) for key in (SHARP.key, None, "../stickers/wow")] == [None] * 3


@pytest.mark.parametrize("game", LADDERS)
def test_a_characters_portrait_is_at_its_seat_and_the_frame_is_no_taller(game):
    view = reach(game, lambda view: view.seat == 0)
    plain = frame(view).convert("RGB")
    for key in ("wren", LADDERS[game].rivals[0].key):
        seated = frame(view, characters=[None, key]).convert("RGB")
        assert seated.size == plain.size
        assert ImageChops.difference(seated, plain).getbbox()[1] < 30


@pytest.mark.parametrize("game", LADDERS)
def test_a_ladder_has_colours_to_spare_and_stars_only_the_badge(game):
    rivals = LADDERS[game].rivals
    assert len(opened(draw_ladder(rivals, RIVALS, LOOK)).getpalette()) < 3 * 256
    bare, starred = (opened(draw_ladder(rivals, keys, LOOK)).convert("RGB") for keys in ([], [rivals[0].key]))
    assert ImageChops.difference(bare, starred).getbbox()[2] < bare.width / 5
