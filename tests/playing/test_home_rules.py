"""The newer house rules at a table, and in rows that were stored without them."""

import pytest
from sqlalchemy import insert

from bot.blocks.ids import Ids
from bot.games.registry import PARTS
from bot.storage import schema
from engines import Match
from engines.koikoi.yaku import Yaku
from engines.registry import GAMES
from tests.formats.test_released import Release


async def test_a_lobby_from_an_earlier_release_offers_the_newer_rules(room, tmp_path):
    release = await Release(room, "0002").open(tmp_path / "released")
    before = await room.table(release.channels["lobby"])
    option = GAMES[before.game].rulebook.options[-1]
    _, editor = await release.press("lobby", "option", [f"{option.key}=yes"])
    assert f"{option.title}: yes" in editor.text
    assert (await room.table(release.channels["lobby"])).rules == {**before.rules, option.key: True}


async def test_a_preset_saved_without_a_suit_order_keeps_its_own(room):
    old = {"preset": "big-two", "full_ladder": True, "deals": 4}
    row = {"scope_id": room.guild.id, "game": "pusoy", "name": "Ours", "rules": old}
    await room.app.database.run(insert(schema.server_presets).values(row))
    await room.ann.solo("pusoy", preset="Ours")
    rules = (await room.table()).rules
    assert (rules["suit_order"], rules["deals"], rules["winner_leads"]) == ("DCHS", 4, False)
    assert (await room.app.presets.saved(room.guild.id, "pusoy"))["Ours"] == rules


async def test_the_editor_sets_the_suit_order_and_the_rules_page_follows(room):
    editor = await room.ann.click(await room.ann.slash("play", game="pusoy"), "Rules")
    await room.ann.pick(editor, editor.ids("option")[0], "suit_order=DCHS")
    assert (await room.table()).rules["suit_order"] == "DCHS"
    suits = [letter for letter in (await room.ann.slash("rules")).text if letter in "♠♥♦♣"]
    assert "".join(suits[-4:]) == "♦♣♥♠"


@pytest.mark.parametrize("seat_cards", [17, 18])
def test_every_card_of_a_three_player_hand_has_a_button(seat_cards):
    match = Match("pusoy", 3, {"preset": "classic", "deal_all": True}, "home")
    if seat_cards == 17:
        match.play(match.legal_moves()[0])
    view, buttons = match.view(match.turn), []
    for page in ("page0", "page1"):
        rows = PARTS["pusoy"].presenter.controls(view, Ids("table"), ["pick", page]).blocks
        assert len(rows) <= 4
        buttons += [button.id for row in rows for button in getattr(row, "buttons", None) or [row.button]]
    assert len(view.hand) == seat_cards
    assert all(Ids("table")("stage", f"+{card}") in buttons for card in view.hand)


async def test_the_rules_page_gives_each_yakus_japanese_name(room):
    await room.ann.slash("play", game="koikoi", preset="nintendo")
    page = (await room.ann.slash("rules")).text
    assert "Boar-Deer-Butterflies (Inoshikachō)" in page
    assert [yaku for yaku in Yaku if f"{yaku.title} ({yaku.japanese})" not in page] == []
