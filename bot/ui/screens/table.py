"""The table's one public message."""

from bot.blocks.markdown import bold, dotted, lines
from bot.blocks.screen import Row, Screen
from bot.tables.table import Ending, Status, Table
from bot.ui.screens import common, position, result, waiting
from bot.ui.screens.lobby import lobby_screen
from bot.ui.screens.story import story
from engines.text import msg, sentences


def table_screen(table: Table, extras: common.Extras, animated: bool = False) -> Screen:
    if table.status is Status.LOBBY:
        return lobby_screen(table, extras)
    if table.status is Status.CLOSED:
        expired, closed = msg("This {game} lobby expired."), msg("This {game} lobby was closed.")
        fate = (expired if table.ending is Ending.EXPIRED else closed).given(game=table.engine.title)
        return Screen([sentences(fate, msg("Use `/play` to open another."))])
    if table.channel_id is None:
        return Screen(
            [msg("{name} is still playing, in private. `/games` opens the game.", name=table.names[0])]
        )
    if table.status is Status.SHELVED:
        return Screen([waiting.shelved(table)])
    scene = common.scene_of(table, None, extras)
    if table.status is Status.FINISHED:
        return result.result_screen(table, scene, extras, "", animated)
    title = dotted(bold(table.engine.title), *common.rules_names(table), common.cheat_warning(table))
    return Screen(
        [
            lines(
                title,
                story(scene),
                waiting.status(table),
                waiting.offer(table),
            ),
            position.picture(scene, animated),
            Row(
                [
                    common.my_hand(table),
                    common.details(table),
                    *common.react(table, extras),
                    *[waiting.resume_button(table)] * table.paused,
                ]
            ),
        ]
    )
