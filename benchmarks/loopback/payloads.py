"""The JSON that Discord sends, in about its real size, so that the bot pays for parsing it."""

import discord

from benchmarks.loopback.world import ALLOWED, BOT, OWNER, Channel, Interaction, Json, Message, Server, User

_TIME = "2026-01-01T00:00:00.000000+00:00"
_VIEW = discord.Permissions(view_channel=True)
_SIGNATURE = f"?ex=6955b900&is=69546780&hm={'0f' * 32}&"


def user(who: User) -> Json:
    names = {"username": who.name, "global_name": None, "discriminator": "0"}
    return {"id": str(who.id), **names, "avatar": f"{who.id:032x}", "bot": who == BOT, "public_flags": 0}


def member(who: User) -> Json:
    return {"user": user(who), "roles": [], "joined_at": _TIME, "flags": 0, "deaf": False, "mute": False}


def application() -> Json:
    """A new application's Add App button installs the commands and no bot."""
    install = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(OWNER),
        "verify_key": "",
        "integration_types_config": {"0": install, "1": install},
        "flags": 0,
    }


def channel(place: Channel) -> Json:
    common = {"id": str(place.id), "guild_id": str(place.guild_id), "name": place.name}
    if place.parent_id is None:
        voice = {"type": 2, "bitrate": 64000, "user_limit": 0} if place.voice else {}
        # A channel that is hidden from the bot comes as one that is hidden from everyone.
        hidden = {"id": str(place.guild_id), "type": 0, "allow": "0", "deny": str(_VIEW.value)}
        overwrites = [] if place.allowed.view_channel else [hidden]
        return {**common, "type": 0, "position": 0, "permission_overwrites": overwrites, **voice}
    state = {"archived": place.archived, "locked": place.locked}
    return {
        **common,
        "type": 12 if place.private else 11,
        "parent_id": str(place.parent_id),
        "owner_id": str(BOT.id),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {**state, "auto_archive_duration": 1440, "archive_timestamp": _TIME},
    }


def dm(user_id: int) -> Json:
    """A DM has its user's id, and no server."""
    return {"id": str(user_id), "type": 1, "recipients": [user(User(user_id, "someone"))]}


def resolved(value: User | Channel) -> Json:
    """Describe the user or the channel that a command's option names."""
    if isinstance(value, Channel):
        return {"channels": {str(value.id): channel(value) | {"permissions": str(ALLOWED.value)}}}
    return {"users": {str(value.id): user(value)}, "members": {str(value.id): member(value)}}


def guild(guild_id: int, server: Server, channels: list[Channel]) -> Json:
    return {
        "id": str(guild_id),
        "name": server.name,
        "owner_id": str(server.owner_id),
        "unavailable": False,
        "member_count": 50,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(ALLOWED.value)}],
        "members": [member(BOT) | {"joined_at": server.joined_at}],
        "channels": [channel(each) for each in channels if each.parent_id is None],
        "threads": [
            channel(each) for each in channels if each.parent_id and not (each.archived or each.private)
        ],
    }


def message(shown: Message, author: User = BOT) -> Json:
    return {
        "id": str(shown.id),
        "channel_id": str(shown.channel.id),
        "type": 0,
        "author": user(author),
        "content": shown.content,
        "components": shown.components,
        "attachments": [_attachment(shown, name, size) for name, size in shown.files.items()],
        "flags": shown.flags,
        "timestamp": _TIME,
        "edited_timestamp": _TIME,
        **{key: [] for key in ("embeds", "mentions", "mention_roles")},
        **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
    }


def message_event(shown: Message, author: User = BOT) -> Json:
    return {**message(shown, author), "guild_id": str(shown.channel.guild_id), "member": member(author)}


def interaction(asked: Interaction, data: Json) -> Json:
    in_server = {
        "guild_id": str(asked.channel.guild_id),
        "channel": channel(asked.channel),
        "member": {**member(asked.user), "permissions": "0"},
        "context": 0,
        "guild_locale": "en-GB",
    }
    in_dm = {"channel": dm(asked.channel.id), "user": user(asked.user), "context": 1}
    return {
        "id": str(asked.id),
        "application_id": str(BOT.id),
        "type": 3 if asked.clicked else 2,
        "version": 1,
        "token": asked.token,
        "data": data,
        "channel_id": str(asked.channel.id),
        "app_permissions": str(asked.channel.allowed.value),
        "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": {"0": str(asked.channel.guild_id)},
        "locale": "en-GB",
        **(in_server if asked.channel.guild_id else in_dm),
        **({"message": message(asked.clicked)} if asked.clicked else {}),
    }


def _attachment(shown: Message, name: str, size: int) -> Json:
    url = f"http://127.0.0.1/attachments/{shown.channel.id}/{shown.id}/{name}{_SIGNATURE}"
    return {"id": str(shown.id), "filename": name, "size": size, "url": url, "proxy_url": url}
