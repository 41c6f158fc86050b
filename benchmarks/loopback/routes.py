"""What each request does. A handler returns the reply's JSON, or raises Refused."""

import re
import time
from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

from benchmarks.loopback import payloads
from benchmarks.loopback.faults import Call, Refused
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.limits import DELETIONS, THREADS, TOKEN, WRITES, Limit
from benchmarks.loopback.world import (
    ALLOWED,
    ANSWER_SECONDS,
    BOT,
    EPHEMERAL,
    TOKEN_SECONDS,
    Channel,
    Interaction,
    Json,
    Message,
    Server,
    snowflake,
    walk,
)

NEW_MESSAGE, THINKING, SILENCE, UPDATE = 4, 5, 6, 7


def whoami(gateway: Gateway, call: Call) -> Json:
    return payloads.user(BOT)


def application(gateway: Gateway, call: Call) -> Json:
    return gateway.application


def edit_application(gateway: Gateway, call: Call) -> Json:
    gateway.application |= call.body
    return gateway.application


def list_servers(gateway: Gateway, call: Call) -> list[Json]:
    return [
        {"id": str(guild_id), "name": server.name, "permissions": str(ALLOWED.value)}
        for guild_id, server in gateway.servers.items()
        if server.has_bot
    ]


def read_server(gateway: Gateway, call: Call) -> Json:
    return payloads.guild(int(call.parts[0]), _server(gateway, call), [])


def leave_server(gateway: Gateway, call: Call) -> None:
    _server(gateway, call)
    gateway.remove_bot(int(call.parts[0]))


def sync_commands(gateway: Gateway, call: Call) -> list[Json]:
    gateway.commands = [{"id": str(snowflake()), "application_id": str(BOT.id)} | each for each in call.body]
    return gateway.commands


def commands(gateway: Gateway, call: Call) -> list[Json]:
    return gateway.commands


def server_commands(gateway: Gateway, call: Call) -> list[Json]:
    if call.line.startswith("PUT"):
        gateway.server_commands = list(call.body)
    common = {"id": "1", "application_id": str(BOT.id), "description": ""}
    return [common | command for command in gateway.server_commands]


def read_channel(gateway: Gateway, call: Call) -> Json:
    return payloads.channel(_channel(call))


def open_dm(gateway: Gateway, call: Call) -> Json:
    user_id = int(call.body["recipient_id"])
    gateway.channels.setdefault(user_id, Channel(0, id=user_id))
    return payloads.dm(user_id)


def open_thread(gateway: Gateway, call: Call) -> Json:
    parent = _channel(call)
    if not parent.allowed.create_public_threads:
        raise Refused(403, 50013)
    thread = Channel(parent.guild_id, parent.id, name=call.body["name"])
    gateway.channels[thread.id] = thread
    gateway.emit(thread.guild_id, "THREAD_CREATE", payloads.channel(thread))
    return payloads.channel(thread)


def edit_thread(gateway: Gateway, call: Call) -> Json:
    thread = _channel(call)
    thread.archived = call.body.get("archived", thread.archived)
    gateway.emit(thread.guild_id, "THREAD_UPDATE", payloads.channel(thread))
    return payloads.channel(thread)


def thread_member(gateway: Gateway, call: Call) -> Json:
    _channel(call)
    return {"id": call.parts[0], "user_id": call.parts[1], "join_timestamp": None, "flags": 0}


def delete_emoji(gateway: Gateway, call: Call) -> None:
    gateway.emojis[:] = [emoji for emoji in gateway.emojis if not call.line.endswith(emoji["id"])]


def member(gateway: Gateway, call: Call) -> Json:
    if int(call.parts[1]) in _server(gateway, call).outsiders:
        raise Refused(404, 10007)
    return {"user": payloads.user(BOT), "roles": [], "flags": 0}


def emojis(gateway: Gateway, call: Call) -> Json:
    return {"items": gateway.emojis}


def add_emoji(gateway: Gateway, call: Call) -> Json:
    if any(emoji["name"] == call.body["name"] for emoji in gateway.emojis):
        raise Refused(400, 50035)
    gateway.emojis.append({"id": str(snowflake()), "name": call.body["name"]})
    return gateway.emojis[-1]


def send(gateway: Gateway, call: Call) -> Json:
    channel = _channel(call)
    if channel.locked:
        raise Refused(403, 160005)
    may_send = (
        channel.allowed.send_messages_in_threads if channel.parent_id else channel.allowed.send_messages
    )
    if not may_send or (call.files and not channel.allowed.attach_files):
        raise Refused(403, 50013)
    channel.archived = False
    if call.body.get("enforce_nonce") and call.body["nonce"] in channel.nonces:
        if (earlier := channel.nonces[call.body["nonce"]]).id not in channel.messages:
            raise Refused(404, 10008)
        return payloads.message(earlier)
    message = _write(gateway, call, Message(channel, None), call.body)
    channel.nonces[call.body.get("nonce", "")] = message
    return payloads.message(message)


def edit(gateway: Gateway, call: Call) -> Json:
    message = _public_message(call)
    if call.files and not message.channel.allowed.attach_files:
        raise Refused(403, 50013)
    return payloads.message(_write(gateway, call, message, call.body))


def delete(gateway: Gateway, call: Call) -> None:
    remove(gateway, _public_message(call))


def callback(gateway: Gateway, call: Call) -> Json:
    asked, kind, data = call.interaction, call.body["type"], call.body.get("data") or {}
    if asked and asked.acknowledged_at:
        raise Refused(400, 40060)
    if asked is None or time.time() - asked.sent_at > ANSWER_SECONDS:
        raise Refused(404, 10062)
    original = asked.clicked if kind in (SILENCE, UPDATE) else _new_message(asked, data)
    if original is None or (original is asked.clicked and original.id not in asked.channel.messages):
        raise Refused(404, 10008)
    if kind in (NEW_MESSAGE, UPDATE):
        _write(gateway, call, original, data)
    elif kind == THINKING:
        asked.channel.messages[original.id] = original
    asked.acknowledged_at, asked.original, asked.deferred = time.time(), original, kind in (THINKING, SILENCE)
    asked.channel.changed()
    receipt = {"id": str(asked.id), "type": 3, "response_message_id": str(original.id)}
    return {"interaction": receipt, "resource": {"type": kind, "message": payloads.message(original)}}


def follow_up(gateway: Gateway, call: Call) -> Json:
    return payloads.message(_write(gateway, call, _new_message(_token_holder(call), call.body), call.body))


def token_read(gateway: Gateway, call: Call) -> Json:
    return payloads.message(_token_message(call))


def token_edit(gateway: Gateway, call: Call) -> Json:
    return payloads.message(_write(gateway, call, _token_message(call), call.body))


def token_delete(gateway: Gateway, call: Call) -> None:
    remove(gateway, message := _token_message(call))
    if (asked := call.interaction) and asked.answer is None:  # Taking its message away answers a click.
        asked.answer, asked.answered_at = message, time.time()


def remove(gateway: Gateway, message: Message) -> None:
    channel = message.channel
    del channel.messages[message.id]
    if message.reader is None:
        event = {"id": str(message.id), "channel_id": str(channel.id), "guild_id": str(channel.guild_id)}
        gateway.emit(channel.guild_id, "MESSAGE_DELETE", event)
    channel.changed()


def _server(gateway: Gateway, call: Call) -> Server:
    server = gateway.servers.get(int(call.parts[0]))
    if server is None or not server.has_bot:
        raise Refused(404, 10004)
    return server


def _channel(call: Call) -> Channel:
    if call.channel is None:
        raise Refused(404, 10003)
    allowed = call.channel.allowed
    if not allowed.view_channel or call.channel.private or (call.channel.voice and not allowed.connect):
        raise Refused(403, 50001)
    return call.channel


def _public_message(call: Call) -> Message:
    message = _channel(call).messages.get(int(call.parts[1]))
    if message is None or message.reader:
        raise Refused(404, 10008)
    if message.channel.archived:
        raise Refused(400, 50083)
    return message


def _token_holder(call: Call) -> Interaction:
    if call.interaction is None or not call.interaction.acknowledged_at:
        raise Refused(404, 10015)
    if time.time() - call.interaction.sent_at > TOKEN_SECONDS:
        raise Refused(401, 50027)
    return call.interaction


def _token_message(call: Call) -> Message:
    asked = _token_holder(call)
    assert asked.original is not None
    message_id = asked.original.id if call.parts[1] == "@original" else int(call.parts[1])
    if message_id not in asked.channel.messages:
        raise Refused(404, 10008)
    return asked.channel.messages[message_id]


def _new_message(asked: Interaction, data: Json) -> Message:
    private = data.get("flags", 0) & EPHEMERAL
    return Message(asked.channel, asked.user if private else None, flags=private)


def _write(gateway: Gateway, call: Call, message: Message, data: Json) -> Message:
    """Post or edit a message, and show it to whoever is watching."""
    _check(data, call.files)
    channel, asked = message.channel, call.interaction
    event = "MESSAGE_UPDATE" if message.id in channel.messages else "MESSAGE_CREATE"
    channel.messages[message.id] = message
    message.flags |= data.get("flags", 0)
    message.content = data.get("content", message.content) or ""
    message.show(data.get("components", message.components))
    message.files = call.files if "attachments" in data else message.files
    message.sent_at = call.arrived_at
    if asked and asked.answer is None:
        asked.answer, asked.answered_at = copy(message), time.time()
    if message.reader is None and channel.guild_id:
        gateway.emit(channel.guild_id, event, payloads.message_event(message))
    for watcher in channel.watchers:
        watcher(message)
    channel.changed()
    return message


def _check(data: Json, files: dict[str, int]) -> None:
    parts = list(walk(data.get("components", ())))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    pictures = {item["media"]["url"] for part in parts for item in part.get("items", ())}
    if (
        len(parts) > 40
        or len(set(ids)) < len(ids)
        or any(len(custom_id) > 100 for custom_id in ids)
        or sum(len(part.get("content", "")) for part in parts) > 4000
        or not pictures <= {f"attachment://{name}" for name in files}
        or len(str(data.get("nonce", ""))) > 25
    ):
        raise Refused(400, 50035)


class Route(NamedTuple):
    method: str
    path: re.Pattern[str]
    """Its first group is a token, or the id of a channel or a server."""
    handler: Callable[[Gateway, Call], Any]
    limit: Limit | None = None
    by_token: bool = False


_MESSAGE = re.compile(r"/channels/(\d+)/messages/(\d+)")
_TOKEN_MESSAGE = re.compile(r"/webhooks/\d+/(.+)/messages/(@original|\d+)")
ROUTES = (
    Route("POST", re.compile(r"/interactions/\d+/(.+)/callback"), callback, by_token=True),
    Route("PATCH", _TOKEN_MESSAGE, token_edit, TOKEN, by_token=True),
    Route("GET", _TOKEN_MESSAGE, token_read, TOKEN, by_token=True),
    Route("DELETE", _TOKEN_MESSAGE, token_delete, TOKEN, by_token=True),
    Route("POST", re.compile(r"/webhooks/\d+/(.+)"), follow_up, TOKEN, by_token=True),
    Route("POST", re.compile(r"/channels/(\d+)/messages"), send, WRITES),
    Route("PATCH", _MESSAGE, edit, WRITES),
    Route("DELETE", _MESSAGE, delete, DELETIONS),
    Route("GET", re.compile(r"/users/@me"), whoami),
    Route("GET", re.compile(r"/oauth2/applications/@me"), application),
    Route("GET", re.compile(r"/applications/\d+/commands"), commands),
    Route("PUT", re.compile(r"/applications/\d+/commands"), sync_commands),
    Route("GET", re.compile(r"/applications/\d+/emojis"), emojis),
    Route("GET", re.compile(r"/guilds/(\d+)/members/(\d+)"), member),
    Route("GET", re.compile(r"/guilds/(\d+)"), read_server),
    Route("GET", re.compile(r"/users/@me/guilds"), list_servers),
    Route("DELETE", re.compile(r"/users/@me/guilds/(\d+)"), leave_server),
    Route("PATCH", re.compile(r"/applications/@me"), edit_application),
    Route("POST", re.compile(r"/applications/\d+/emojis"), add_emoji),
    Route("DELETE", re.compile(r"/applications/\d+/emojis/\d+"), delete_emoji),
    *(
        Route(verb, re.compile(r"/applications/\d+/guilds/\d+/commands"), server_commands)
        for verb in ("GET", "PUT")
    ),
    Route("POST", re.compile(r"/users/@me/channels"), open_dm),
    Route("GET", re.compile(r"/channels/(\d+)"), read_channel),
    Route("PATCH", re.compile(r"/channels/(\d+)"), edit_thread),
    Route("POST", re.compile(r"/channels/(\d+)/threads"), open_thread, THREADS),
    *(
        Route(verb, re.compile(r"/channels/(\d+)/thread-members/(\d+)"), thread_member)
        for verb in ("GET", "PUT")
    ),
)
