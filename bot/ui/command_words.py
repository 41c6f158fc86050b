"""Localise the slash commands' descriptions and choices. Their names stay English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.language.translator import language_for, translator_for
from engines.options import Option
from engines.text import Message, Text

_LOCALISED = (Location.command_description, Location.parameter_description, Location.choice_name)


def choice(name: Text, value: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=app_commands.locale_str(str(name), text=name), value=value)


def choices_of(option: Option) -> list[app_commands.Choice[str]]:
    return [choice(option.names[value], value) for value in option.choices]


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (language := language_for(locale)) == "en" or context.location not in _LOCALISED:
            return None
        return translator_for(language).say(string.extras.get("text") or Message(string.message))
