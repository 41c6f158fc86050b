"""A hand tells all that happened since its player's last move, in order and once.

The words are read back as a player would read them, and compared with a log that is kept as the game goes.
"""

import re
from random import Random
from types import SimpleNamespace

import pytest

from bot.blocks.screen import Image, Row
from bot.tables import turns
from bot.tables.selection import Selection
from bot.ui.readers import Reader
from bot.ui.screens.common import Extras, scene_of
from bot.ui.screens.hand import hand_screen
from bot.ui.screens.story import whole_story
from engines.text import Text
from rendering import Look
from tests.club.games import dealt, move

NAMES = ["Ann", "Ben", "Cho", "Dev", "Eve", "Fay"]
PICTURES, WORDS = Reader(Look()), Reader(Look(), text_only=True)
GAP = "gap"
SEEDS = range(5)
RANKS = {11: ("J", "jack"), 12: ("Q", "queen"), 13: ("K", "king"), 14: ("A", "ace")}
VERBS = {
    "laid|took(?! the lead)": "lay",
    "drew": "draw",
    "played": "play",
    "(?:hit a |missed a )?last chance": "chance",
    "toppled": "topple",
    "picked up": "pick up",
    "got|skips": "skip",
    "pass(?:ed)?": "pass",
    "(?:went )?out": "out",
    "made": "yaku",
    "called|koi-koi": "call",
    "dealt|go(?:es)? first": "deal",
}
TABLES = [
    ("koikoi", 2, {"rounds": 6}),
    *(("paskahousu", seats, {"play_to_loser": seats == 4}) for seats in range(2, 7)),
    ("pusoy", 2, {"preset": "draw"}),
    ("pusoy", 3, {"preset": "classic", "deals": 4}),
    ("pusoy", 4, {"preset": "classic", "play_for_places": True}),
]


def logged(event):
    """Give who did what, and the ways in which its detail may be written."""

    def rank(card):
        return RANKS.get(card.rank, [str(card.rank)])

    match type(event).__name__, event:
        case "Laid", _:
            return event.seat, "lay", [str(event.card.name)]
        case "Drew", _ if hasattr(event, "card"):
            return event.seat, "draw", [str(event.card.name)]
        case "Played", _:
            cards = event.combination.cards if hasattr(event, "combination") else event.cards
            return event.seat, "play", rank(cards[-1])
        case "Chanced", _:
            return event.seat, "chance", rank(event.card)
        case "Toppled" | "PickedUp" as name, _:
            return event.seat, "topple" if name == "Toppled" else "pick up", [str(len(event.cards))]
        case "PassedOn", _:
            return event.to, "skip", [""]
        case "Dealt", _:
            seat = next(getattr(event, key) for key in ("dealer", "starter", "opener") if hasattr(event, key))
            return seat, "deal", [""]
        case name, _:
            verb = {"Passed": "pass", "WentOut": "out", "YakuMade": "yaku", "Called": "call"}.get(name)
            return verb and (event.seat, verb, [""])


def verb_of(words):
    return next((verb for pattern, verb in VERBS.items() if re.match(rf"(?:{pattern})\b", words)), None)


def read(text):
    """Read the small print as (seat, verb, words). The reader is seat 0."""
    seats, who = {"You": 0, "you": 0, **{name: n for n, name in enumerate(NAMES) if n}}, None
    small = " · ".join(line[3:] for line in text.splitlines() if line.startswith("-# "))
    for piece in re.split(r" · |(?<=[.!]) |(?<=Details\)) ", re.sub(r"\*\*|[💥📥⏩🎲🏁🔥] ?", "", small)):
        piece = re.sub(r"^Deal \d+: |^✨ ?", "", piece.strip())
        if "in Details" in piece or "earlier turn" in piece:
            yield GAP
        elif piece.startswith("Drew "):
            yield who, "draw", piece
        elif notes := re.fullmatch(r"([A-Z]\w\w(?:, \w{3})*): (.+)", piece):
            for name in notes[1].split(", "):
                for note in notes[2].split(", "):
                    verb = "yaku" if "✨" in note else verb_of(note) or ("lay" if "→" in note else "play")
                    yield seats[note.split()[-1] if verb == "skip" else name], verb, note
        elif piece[:3] in seats and (verb := verb_of(piece[4:])):
            yield (who := seats[piece[:3]]), verb, piece


def agrees(told, log):
    """A gap stands for one or more entries of the log."""
    if not told or not log:
        return not told and not log
    if told[0] == GAP:
        return any(agrees(told[1:], log[start:]) for start in range(1, len(log) + 1))
    (seat, verb, words), (*did, details) = told[0], log[0]
    return [seat, verb] == did and any(each in words for each in details) and agrees(told[1:], log[1:])


def screens(table):
    """Yield seat 0's hand, and again after each press of Next."""
    rounds_read = 0
    while True:
        yield (screen := hand_screen(table, 0, Selection(table.prompt(0), rounds_read=rounds_read), Extras()))
        ids = [button.id for block in screen.blocks if isinstance(block, Row) for button in block.buttons]
        if not (onward := [each for each in ids if ":next:" in each]):
            return
        rounds_read = int(onward[0].split(":")[-1])


def text_of(screen, reader):
    return "\n".join(reader.markdown(block) for block in screen.blocks if isinstance(block, Text))


def course(game, seats, rules, seed, absent):
    """Yield the table and the log since seat 0's last move by hand, whenever that seat looks at its hand."""
    random, players = Random(seed), [SimpleNamespace(id=n + 1, name=NAMES[n]) for n in range(seats)]
    table = dealt(1, game, *players, seed=f"story {seed}", rules=rules, sharps=False)
    table = table.with_seat(0, auto_forced=absent)
    events, missed = list(table.view(None).latest), 0
    while table.turn is not None and len(table.moves) < 150:
        steps, own = len(table.view(None).history), table.turn == 0
        if own and absent and not missed and random.random() < 0.25:
            missed = random.choice([1, 1, 2, 12])
        if table.forced_move:
            table = turns.make_forced_move(table, table.active_at)
        elif own and missed:
            table, missed = move(table, stand_in=True), missed - 1
        elif own:
            yield table, events
            picks_for_a_draw = getattr(table.view(0), "drawn", None)
            events = list(table.view(None).latest) if picks_for_a_draw else []
            table = move(table)
        else:
            table = move(table)
        events += [event for step in table.view(None).history[steps:] for event in step.events]
    if table.turn is None:
        yield table, events


@pytest.mark.parametrize("absent", [False, True], ids=["attentive", "timeouts and forced moves"])
@pytest.mark.parametrize(("game", "seats", "rules"), TABLES, ids=str)
def test_a_hand_tells_all_since_the_last_move_in_order_and_once(game, seats, rules, absent):
    lengths, gaps = [], 0
    for seed in SEEDS:
        for table, events in course(game, seats, rules, seed, absent):
            log, shown = [*filter(None, map(logged, events))], list(screens(table))
            but_own_yaku = [
                each for each in log if each[:2] != (0, "yaku")
            ]  # The stakes or the result name it.
            for reader, wanted in ((WORDS, log), (PICTURES, but_own_yaku)):
                text = "\n".join(text_of(screen, reader) for screen in shown)
                assert agrees(list(read(text)), wanted), (text, wanted)
            gaps += "in Details" in text
            lengths += [len(re.sub(r"\*\*|-# ", "", text_of(screen, PICTURES))) for screen in shown]
            whole = list(read(WORDS.markdown(whole_story(scene_of(table, 0, Extras()), table))))
            assert agrees(whole, log)
            assert GAP not in whole or len(log) > 15
    assert len(lengths) > 10
    if not absent:
        assert gaps <= len(lengths) / 20
        assert sum(length > 200 for length in lengths) <= len(lengths) / 10


def test_words_say_who_played_the_cards_to_beat():
    checked = 0
    for table, _ in course("pusoy", 4, {"preset": "classic"}, 0, False):
        if table.turn == 0 and "pass" in map(str, table.view(0).legal_moves()):
            last = next(each.seat for each in reversed(table.moves) if each.notation != "pass")
            (picture,) = (block for block in next(screens(table)).blocks if isinstance(block, Image))
            assert re.search(rf"To beat:.*, played by {NAMES[last]}\n", WORDS.markdown(picture.instead()))
            checked += 1
    assert checked > 3
