"""A player's private hand: a line or two, one picture, then the controls. It is enough to play from."""

from dataclasses import replace

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, lines, marked, small
from bot.blocks.screen import Block, Button, ButtonStyle, Row, Screen
from bot.games.presenter import Controls, move_button
from bot.games.registry import PARTS
from bot.tables.selection import Selection
from bot.tables.table import Attention, Presence, Status, Table
from bot.ui.feature import Turn, occasion_of
from bot.ui.screens import common, position, result, waiting
from bot.ui.screens.story import results_shown, story, tell
from engines.text import Brief, Text, msg, sentences
from engines.view import View
from rendering import Scene

_CANNOT_POST = msg(
    "Discord won't let me post the table here, so the clock is stopped. In a private thread, mention "
    "me. Otherwise, ask a manager to check my permissions."
)


def hand_screen(
    table: Table,
    seat: int,
    selection: Selection,
    extras: common.Extras,
    note: Text = "",
    animated: bool = False,
) -> Screen:
    ids, presence = Ids(table.id, table.prompt(seat)), table.seats[seat].presence
    note = marked("⚠️", note or (_CANNOT_POST if table.clock_held and table.status is Status.PLAYING else ""))
    if presence is Presence.LEFT and table.status is not Status.FINISHED:
        return Screen([msg("You left this game, and a computer took over.")])
    if table.status is Status.SHELVED:
        here = Button(msg("Resume here"), ids("resume"), ButtonStyle.MAIN)
        return Screen(
            [lines(note, waiting.shelved(table)), *waiting.choices(table, seat), Row([here, refresh(ids)])]
        )
    scene = common.scene_of(table, seat, extras)
    scene = replace(scene, view=PARTS[table.game].presenter.arranged(scene.view, selection.picks))
    if table.status is Status.FINISHED:
        return result.result_screen(table, scene, extras, note, animated, [refresh(ids)])
    if table.paused:
        text, tools = lines(note, waiting.status(table)), [refresh(ids), common.details(table)]
        resume = Row([waiting.resume_button(table)])
        return Screen([*waiting.choices(table, seat), text, resume, position.picture(scene), Row(tools)])
    if table.seats[seat].excused:
        note = lines(note, small(msg("The others went on without you, so this game doesn't count for you.")))
    if presence is Presence.AWAY:
        away = (
            note
            if table.seats[seat].excused
            else msg(
                "A computer has your seat. If you're still away at the end, you finish behind those "
                "who stayed."
            )
        )
        back = Button(msg("I'm back"), ids("refresh", "back"), ButtonStyle.GOOD)
        return Screen(
            [lines(away, waiting.status(table)), position.picture(scene), Row([back, refresh(ids)])]
        )
    if table.seats[seat].attention is Attention.MISSED:
        missed = msg("Your time ran out, so a computer made one move for you.")
        hidden = table.engine.hindsight(scene.view, max(scene.view.steps_of(seat), default=0))
        note = lines(note, marked("⏱️", sentences(missed, hidden or "")))
    unread = [each for each in results_shown(table, seat) if each.round > selection.rounds_read]
    news: Text = story(scene, table)
    for feature in extras.features:
        news = feature.news(scene, news)
    if seat in table.beginners and not table.moves_by_hand(seat) and not selection.hint:
        news = lines(
            small(*(marked("•", line) for line in PARTS[table.game].presenter.basics(scene.view))), news
        )
    if unread:
        blocks = _round_result(table, replace(scene, result=unread[0]), ids, note)
    elif table.turn == seat and not (table.forced_move or table.next_move):
        turn = _turn(table, scene, ids, selection, news, extras)
        for feature in extras.features:
            turn = feature.turn(table, scene.view, selection, turn)
        choosing = position.choosing(scene, turn.controls, animated)
        blocks = [lines(turn.news, note, turn.status), *choosing, Row(turn.tools)]
    else:
        controls = _out_of_turn(table, scene.view, ids)
        blocks = [
            lines(news, note, _status(table, controls.question)),
            *position.choosing(scene, controls, animated),
            Row([*controls.tools, refresh(ids), *common.react(table, extras), common.details(table)]),
        ]
    return Screen([*waiting.choices(table, seat), *blocks])


def _out_of_turn(table: Table, view: View, ids: Ids) -> Controls:
    """Say what the table waits for. A challenge may cost something, so it is set apart."""
    if table.turn == view.seat and table.next_move:
        move = table.engine.label(view, table.engine.parse(table.next_move))
        return Controls(msg("**{move}** counts in a moment, unless someone doubts the last play.", move=move))
    if table.turn == view.seat:
        return Controls(msg("I'm making your only move for you. `/settings` turns that off."))
    if (challenge := view.challenge(view.seat)) is None:
        return Controls(waiting.status(table))
    apart = [move_button(view, challenge, ids, ButtonStyle.RISKY)]
    if not table.waits_for_tap:
        return Controls(waiting.status(table), apart=apart)
    onward = Button(msg("Go on"), ids("go-on"), ButtonStyle.MAIN)
    return Controls(msg("**Doubt it, or go on.**"), apart=apart, tools=[onward])


def refresh(ids: Ids) -> Button:
    return Button(Brief("🔄", msg("Refresh")), ids("refresh"))


def _status(table: Table, *parts: Text) -> Text:
    """The rules get one name, on a shared line: a phone has few. Only the first turn warns of sharps."""
    warning = common.cheat_warning(table) if len(table.view(None).history) <= len(table.seats) else ""
    return lines(dotted(sentences(*parts), *common.rules_names(table)[-1:]), small(warning))


def _turn(
    table: Table, scene: Scene[View], ids: Ids, selection: Selection, news: Text, extras: common.Extras
) -> Turn:
    controls, yours = (
        PARTS[table.game].presenter.controls(scene.view, ids, selection.picks),
        msg("**Your turn.**"),
    )
    asked = dotted(occasion_of(table, extras.features).label, sentences(yours, controls.question))
    if controls.weighty:
        asked = sentences(Brief("", yours), controls.question)
        news = Brief("", news) if controls.tools else news
    if offer := PARTS[table.game].presenter.offer_to_move(scene.view):
        controls = replace(controls, apart=[*controls.apart, Button(offer, ids("auto"))])
    tools = [
        *controls.tools,
        refresh(ids),
        *common.react(table, extras) * (not controls.tools),
        common.details(table),
    ]
    return Turn(news, _status(table, asked, common.deadline(table)), controls, tools)


def _round_result(table: Table, scene: Scene[View], ids: Ids, note: Text) -> list[Block]:
    """The game goes on behind it."""
    assert scene.result is not None
    clock = (
        sentences(msg("**Your turn.**"), common.deadline(table)) if scene.my_turn and table.deadline else ""
    )
    onward = Button(msg("Next"), ids("next", scene.result.round), ButtonStyle.MAIN)
    return [
        lines(story(scene, table), tell(scene, [scene.result]), note, clock),
        position.picture(scene),
        Row([onward, refresh(ids), common.details(table)]),
    ]
