"""Fetch from Wikimedia politely: say who we are, wait when asked, and read no more than expected."""

import asyncio
import logging
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from importlib.metadata import version
from typing import NamedTuple

import aiohttp
from yarl import URL

from bot.runtime.errors import UserError

log = logging.getLogger(__name__)

ATTEMPTS = 4
GAP_SECONDS = 1.0
FIRST_BACKOFF_SECONDS = 1.0
NOTICEABLE_WAIT_SECONDS = 10
MAX_WAIT_SECONDS = 900


class Route(NamedTuple):
    """How to reach Commons."""

    contact: str = ""
    proxy: str | None = None
    api: str = "https://commons.wikimedia.org/w/api.php"


class Throttled(UserError):
    """The server refuses a file for now, with HTTP 429 or 403."""


def user_agent(contact: str) -> str:
    """Name the bot, its operator and its purpose, as Wikimedia asks."""
    about = filter(None, [contact, "self-hosted Discord card table", "one-time download of 48 hanafuda"])
    return f"CardNightBot/{version('cardnight')} ({'; '.join(about)}) aiohttp/{aiohttp.__version__}"


def open_session(route: Route) -> aiohttp.ClientSession:
    """Open a session that says who we are and gives up on a silent server."""
    timeout = aiohttp.ClientTimeout(total=120, sock_connect=10, sock_read=30)
    headers = {"User-Agent": user_agent(route.contact)}
    return aiohttp.ClientSession(headers=headers, timeout=timeout, proxy=route.proxy)


def retry_after(header: str) -> float:
    """Read a Retry-After header, which holds seconds or a date. One that is neither asks for no wait."""
    if header.strip().isdecimal():
        return float(header)
    try:
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return 0
    return max(0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())


class Client:
    """Paces requests, and retries transient failures."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session
        self._quiet_until = 0.0

    async def get(self, url: URL, what: str, limit: int, insist: bool = True) -> bytes:
        """Return a body of at most `limit` bytes. `what` names it in the UserError of a failure.

        Unless told to `insist`, raise Throttled at the first refusal.
        """
        for attempt in range(ATTEMPTS):
            await asyncio.sleep(self._quiet_until - time.monotonic())
            self._quiet_until, wait = time.monotonic() + GAP_SECONDS, FIRST_BACKOFF_SECONDS * 2**attempt
            try:
                async with self._session.get(url) as response:
                    if response.status == HTTPStatus.OK:
                        return await _read(response, what, limit)
                    cause = f"HTTP {response.status}"
                    if not insist and response.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.FORBIDDEN):
                        asked = min(retry_after(response.headers.get("Retry-After", "")), MAX_WAIT_SECONDS)
                        self._quiet_until = max(self._quiet_until, time.monotonic() + asked)
                        raise Throttled(cause)
                    if response.status != HTTPStatus.TOO_MANY_REQUESTS and response.status < 500:
                        break
                    wait = max(wait, retry_after(response.headers.get("Retry-After", "")))
            except (aiohttp.ClientError, TimeoutError) as error:
                cause = " ".join(str(error).split()) or "timed out"
            if wait > MAX_WAIT_SECONDS:
                cause = f"the server asks for a pause of {wait / 60:.0f} minutes"
                break
            if wait >= NOTICEABLE_WAIT_SECONDS:
                log.warning("%s asks the hanafuda download to pause for %.0f seconds.", url.host, wait)
            self._quiet_until = max(self._quiet_until, time.monotonic() + wait)
        raise UserError(f"Cannot download {what} from {url.host}: {cause}.")


async def _read(response: aiohttp.ClientResponse, what: str, limit: int) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_chunked(65_536):
        body += chunk
        if len(body) > limit:
            raise UserError(f"The download of {what} is over the limit of {limit:,} bytes.")
    return bytes(body)
