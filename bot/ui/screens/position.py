"""A position as a picture, and in the words that take its place."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from bot.blocks.markdown import lines
from bot.blocks.screen import Block, Image, Row
from bot.games.presenter import Controls, Fact
from bot.games.registry import PARTS
from bot.ui.screens.story import players_of
from engines.registry import GAMES
from engines.text import Text, all_of, commas, msg, sentences
from engines.view import View
from engines.words import remarked
from rendering import Scene, draw
from rendering.pictures import animate_in_steps


def facts_of(scene: Scene[View]) -> list[Fact]:
    """Say all that a scene's picture shows."""
    view, presenter, players = scene.view, PARTS[scene.view.game].presenter, players_of(scene)
    if scene.result:
        return presenter.result_facts(view, scene.result, players)
    hands = zip(players.names, scene.open_hands or (), strict=False)
    moment = scene.moment if view.seat is None else None
    reactions = [
        *(each.told(players, seat) for seat, each in scene.reactions.items()),
        *(each.told(players, None) for each in scene.crowd),
    ]
    honours = (remarked(each.title, all_of(map(players.label, each.seats))) for each in scene.honours)
    found = [
        (msg("Highlights"), commas(honours)),
        (msg("Big moment"), moment.words if moment else ""),
        (msg("Reactions"), sentences(*reactions)),
        (msg("To move"), "" if scene.turn is None else players.label(scene.turn)),
        (msg("Match"), presenter.progress(view)),
        (msg("Your hand"), presenter.cards(view.hand)),
        (msg("Selected"), presenter.cards([card for card in view.hand if card in scene.staged])),
        *presenter.facts(view, players),
        *((msg("{name}'s hand", name=name), presenter.cards(hand)) for name, hand in hands),
    ]
    return [fact for fact in found if fact[1]]


def listing(facts: Iterable[Fact]) -> Text:
    return lines(*(msg("**{heading}:** {text}", heading=heading, text=text) for heading, text in facts))


def picture(scene: Scene[View], animated: bool = False, first: Text = "") -> Image:
    """A round's end is never announced over the next deal."""
    view, facts = scene.view, facts_of(scene)
    animated = animated and not scene.result and not view.results_since(len(view.history) - 1)
    alt = (msg("{heading}: {text}.", heading=heading, text=text) for heading, text in facts)
    return Image(
        partial(animate_in_steps if animated else draw, scene),
        sentences(msg("{game} table.", game=GAMES[view.game].title), first, *alt),
        partial(listing, facts),
    )


def choosing(scene: Scene[View], controls: Controls, animated: bool = False) -> list[Block]:
    """Set the picture between the moves that give something up and the others."""
    return [
        Row(controls.apart),
        picture(replace(scene, staged=controls.selected), animated),
        *controls.blocks,
    ]
