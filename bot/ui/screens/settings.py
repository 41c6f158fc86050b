"""A player's settings, a server's, and the way to their data."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, heading, lines, marked, small
from bot.blocks.screen import Block, Button, ButtonStyle, Choice, Menu, Row, Screen
from bot.language.translator import LANGUAGES, name_of
from bot.storage.preferences import AUTO, PlayerSettings, ServerSettings
from bot.ui import time_zones, zone_names
from engines.options import Option
from engines.text import Text, msg, term

_THEMES = {"dark": term("theme", "dark"), "light": term("theme", "light")}
_LOOKS = (
    Option(
        "own_theme",
        msg("Theme"),
        "",
        ("server", *_THEMES),
        {"server": term("theme", "server's"), **_THEMES},
    ),
    Option("four_colour", msg("Four-colour deck"), ""),
    Option("month_numbers", msg("Month numbers"), ""),
    Option("native_names", msg("Japanese yaku names"), msg("Akatan instead of Poetry Ribbons.")),
    Option(
        "text_only",
        msg("Text only"),
        msg("Words instead of pictures, with everything a screen reader needs."),
    ),
)
_AT_THE_TABLE = (
    Option("avatar", msg("My avatar"), ""),
    Option("reactions", msg("Reactions"), ""),
    Option(
        "mentions", msg("Turn mentions"), msg("I'll ping you once when a shared table is waiting for you.")
    ),
    Option("auto_forced", msg("Auto-play forced moves"), msg("When you have only one move, such as a pass.")),
)
PLAYER_OPTIONS = (*_LOOKS, *_AT_THE_TABLE)
SERVER_OPTIONS = (
    Option("theme", msg("Theme"), "", tuple(_THEMES), _THEMES),
    Option("animations", msg("Animations"), msg("A short animation for a yaku, a topple or a win.")),
)


def token(value: object) -> str:
    """Spell a value as posted buttons do. That never changes."""
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value)


def _switch(option: Option, settings: object) -> Button:
    """Its label has the present value and its id the next, so a second click does no harm."""
    value = getattr(settings, option.key)
    other = option.choices[(option.choices.index(value) + 1) % len(option.choices)]
    state = (
        option.names[value] if option.names else term("setting", "on") if value else term("setting", "off")
    )
    label, style = (
        msg("{option}: {value}", option=option.title, value=state),
        ButtonStyle.GOOD if value is True else ButtonStyle.PLAIN,
    )
    return Button(label, Ids()("set", f"{option.key}={token(other)}"), style)


def _switches(options: Sequence[Option], settings: object) -> list[Block]:
    notes = (
        msg("{option}: {value}", option=bold(each.title), value=each.help) for each in options if each.help
    )
    return [Row([_switch(option, settings) for option in options]), small(*notes)]


def language_menu(custom_id: str, chosen: str, of_server: bool = False) -> Menu:
    """Each language has its own name, so that it can be found from any other."""
    auto = msg("Server's language: match Discord") if of_server else msg("Language: match Discord")
    choices = [
        Choice(
            marked("🌐", auto if each == AUTO else name_of(each)),
            each,
            chosen=each == chosen,
        )
        for each in (AUTO, *LANGUAGES)
    ]
    return Menu(custom_id, msg("Language"), choices)


def zone_menu(custom_id: str, chosen: str, language: str, now: float) -> Menu:
    """Offer the best known zones from west to east, each with its time."""
    zones = [*dict.fromkeys([chosen, *zone_names.COMMON.split()])]
    zones.sort(key=lambda zone: datetime.fromtimestamp(now, ZoneInfo(zone)).replace(tzinfo=None))
    choices = [Choice(time_zones.zone_with_time(z, language, now), z, chosen=z == chosen) for z in zones]
    return Menu(custom_id, msg("Time zone"), choices)


def zone_question(zone: str, language: str, now: float) -> Screen:
    text = msg(
        "It's **{time}** in **{zone}** right now. Use this time zone?",
        zone=time_zones.zone_label(zone, language),
        time=time_zones.time_in(zone, language, now),
    )
    save = Button(msg("Use this zone"), Ids()("zone", zone), ButtonStyle.GOOD)
    return Screen([text, Row([Button(msg("Cancel"), Ids()("cancel")), save])])


def own_settings(player: PlayerSettings) -> list[Block]:
    return [
        heading(msg("Your settings")),
        language_menu(Ids()("language"), player.language),
        *_switches(_LOOKS, player),
        *_switches(_AT_THE_TABLE, player),
    ]


def server_settings(server: ServerSettings) -> list[Block]:
    return [
        heading(msg("Server settings")),
        language_menu(Ids()("language", "server"), server.language, of_server=True),
        *_switches(SERVER_OPTIONS, server),
    ]


def zone_setting(zone: str, language: str, may_change: bool) -> Text:
    """Everyone is shown it, since it says what a time that they type means."""
    setting = msg("{option}: {value}", option=msg("Time zone"), value=time_zones.zone_label(zone, language))
    how = msg(
        "It sets when a new day starts, and how I read the times you type. Change it with `/settings "
        "time_zone`."
    )
    return lines(bold(setting), small(how)) if may_change else small(setting)
