"""The operator's settings, from the environment and `.env`."""

import difflib
import os
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.request import getproxies_environment

from platformdirs import user_data_path

from bot.runtime.envfile import ENV_FILE, read_env
from bot.runtime.errors import UserError

NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "CARDNIGHT_DATA_DIR",
    "CARDNIGHT_AI_DELAY_MS",
    "CARDNIGHT_ART_DOWNLOAD",
    "CARDNIGHT_SHARD",
    "CARDNIGHT_CONTACT",
    "HTTPS_PROXY",
)

DATABASE_FILE = "cardnight.db"
BACKUPS_FOLDER = "backups"
LONGEST_DELAY_MS = 60_000
_DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


class Shard(NamedTuple):
    """This process serves the servers whose id, shifted right by 22 bits, is `number` modulo `total`."""

    number: int = 0
    total: int = 1

    def serves(self, scope_id: int) -> bool:
        """Discord sends all DMs to shard 0."""
        return (max(0, scope_id) >> 22) % self.total == self.number


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database_url: str = field(repr=False)
    data_dir: Path
    ai_delay_ms: tuple[int, int]
    art_download: bool
    shard: Shard
    contact: str
    proxy: str | None = field(repr=False)

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        """Check every setting. An empty one takes its default."""
        values = {name: _bare(name, environ.get(name, "")) for name in NAMES}
        folder = values["CARDNIGHT_DATA_DIR"]
        _check_expands("CARDNIGHT_DATA_DIR", folder)
        if values["DATABASE_URL"].lower().startswith("sqlite"):
            _check_expands("DATABASE_URL", values["DATABASE_URL"].partition(":///")[2])
        data_dir = expanded(folder) if folder else default_data_dir()
        url = database_url(values["DATABASE_URL"] or sqlite_url(data_dir.absolute() / DATABASE_FILE))
        shard = _shard(values["CARDNIGHT_SHARD"] or "0/1")
        if shard.total > 1 and url.startswith("sqlite"):
            raise UserError("CARDNIGHT_SHARD needs a PostgreSQL DATABASE_URL: SQLite serves one process.")
        return cls(
            token=_token(values["DISCORD_TOKEN"]),
            database_url=url,
            data_dir=data_dir.absolute(),
            ai_delay_ms=_delay(values["CARDNIGHT_AI_DELAY_MS"] or "300-600"),
            art_download=_switch("CARDNIGHT_ART_DOWNLOAD", values["CARDNIGHT_ART_DOWNLOAD"] or "on"),
            shard=shard,
            contact=_contact(values["CARDNIGHT_CONTACT"]),
            proxy=_proxy("HTTPS_PROXY", values["HTTPS_PROXY"])
            or _proxy("ALL_PROXY", _bare("ALL_PROXY", environ.get("ALL_PROXY", ""))),
        )

    @property
    def uses_postgres(self) -> bool:
        """`./run` asks, to install the driver."""
        return self.database_url.startswith("postgresql")

    def make_data_dir(self) -> None:
        """Create the data folder, and prove that it takes a file."""
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.data_dir).close()
        except UnicodeEncodeError:
            raise UserError("This locale cannot spell CARDNIGHT_DATA_DIR. Set PYTHONUTF8=1.") from None
        except OSError as error:
            raise UserError(
                f"Cannot write to the data folder {self.data_dir}: {error.strerror}. "
                "Set CARDNIGHT_DATA_DIR to a folder that this user can write to."
            ) from None


def default_data_dir() -> Path:
    return user_data_path("cardnight")


def expanded(path: str) -> Path:
    """Read `~` and `$HOME` as a shell would, since no shell reads `.env`."""
    return Path(os.path.expanduser(os.path.expandvars(path)))  # noqa: PTH111


def _check_expands(name: str, path: str) -> None:
    """Refuse a path that would make a folder literally called `$BASE` or `~nobody`."""
    if found := re.search(r"^~[^/\\]*|\$\{?[A-Za-z_]\w*\}?", str(expanded(path))):
        raise UserError(
            f"{name} holds {found[0]}, which names nothing. Write the path in full, or use ${{NAME}} "
            f"with a name that {ENV_FILE} sets above it."
        )


def check_spelling(name: str) -> None:
    """With DATABASE_URL misspelt, the bot would quietly start on an empty database."""
    meant = difflib.get_close_matches(name.upper(), NAMES, 1, 0.87)
    if meant and name.upper() not in (*NAMES, "HTTP_PROXY"):
        raise UserError(f"{name} is set, and is no setting. Did you mean {meant[0]}?")


def load_settings() -> Settings:
    return Settings.read(load_environ())


def load_environ() -> dict[str, str]:
    """Gather the settings. The environment wins over `.env`."""
    values = read_env()
    for name in values:
        check_spelling(name)
        if name.startswith("CARDNIGHT_") and name not in NAMES:
            raise UserError(
                f"{ENV_FILE} sets {name}, which does not exist. The settings: {', '.join(NAMES)}."
            )
    proxies = getproxies_environment()  # This finds https_proxy as well as HTTPS_PROXY.
    environ = {**os.environ, "HTTPS_PROXY": proxies.get("https", ""), "ALL_PROXY": proxies.get("all", "")}
    return values | {name: environ[name] for name in (*NAMES, "ALL_PROXY") if environ.get(name, "").strip()}


def database_url(text: str) -> str:
    """Give a URL the driver that the bot uses. It may hold a password, so no error repeats it."""
    scheme, separator, rest = text.partition("://")
    driver = _DRIVERS.get(scheme.partition("+")[0].lower())
    if not separator or driver is None:
        raise UserError("DATABASE_URL must begin with sqlite:/// or postgresql://.")
    return f"{driver}://{rest}"


def sqlite_url(path: Path) -> str:
    return "sqlite:///" + str(path).replace("%", "%25").replace("?", "%3F")


def _bare(name: str, value: str) -> str:
    """Drop stray spaces and quotes, which systemd and Docker pass through."""
    if re.search(r"[\x00-\x1f]", value := value.strip()):
        raise UserError(
            f"{name} holds a line break or another control character. In {ENV_FILE}, double quotes turn "
            "\\n and \\t into those, so write a Windows path without quotes."
        )
    return value[1:-1].strip() if len(value) > 1 and value[0] in "\"'“‘" and value[-1] in "\"'”’" else value


def _token(text: str) -> str:
    token = text.removeprefix("Bot ")
    if not re.fullmatch(r"[!-~]*", token):
        raise UserError("DISCORD_TOKEN holds a space or a character that no token has. Copy it again.")
    return token


def _delay(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})(?:\s*[-–]\s*([0-9]{1,6}))?", text)
    if found and (low := int(found[1])) <= (high := int(found[2] or low)) <= LONGEST_DELAY_MS:
        return low, high
    raise UserError(
        f"CARDNIGHT_AI_DELAY_MS must be a number or a range such as 300-600, "
        f"up to {LONGEST_DELAY_MS}, not {text!r}."
    )


def _switch(name: str, text: str) -> bool:
    if text.lower() not in ("on", "off"):
        raise UserError(f"{name} must be on or off, not {text!r}.")
    return text.lower() == "on"


def _shard(text: str) -> Shard:
    found = re.fullmatch(r"([0-9]{1,4})\s*/\s*([0-9]{1,4})", text)
    if found and int(found[1]) < int(found[2]):
        return Shard(int(found[1]), int(found[2]))
    raise UserError(f"CARDNIGHT_SHARD must be a shard from 0 and the total, such as 0/2, not {text!r}.")


def _contact(text: str) -> str:
    if text and not (re.fullmatch(r"[ -~]{1,200}", text) and re.search(r"\w@\w|://|\w\.\w\w", text)):
        raise UserError(f"CARDNIGHT_CONTACT must be an email or web address, in ASCII, not {text!r}.")
    return text


def _proxy(name: str, text: str) -> str | None:
    """Refuse any but an HTTP proxy. It may hold a password, so the error does not repeat it."""
    found = re.fullmatch(
        r"(?i)(https?://)?([^/\s]*@)?([\w.-]+|\[[\da-f:.]+\])(:(?P<port>[0-9]{1,5}))?/?", text
    )
    if text and not (found and 0 < int(found["port"] or 80) < 65536):
        raise UserError(
            f"{name} is not an HTTP proxy, such as http://proxy.example:3128. The bot cannot use SOCKS or "
            "any other kind, and will not connect without it. "
            f"Set HTTPS_PROXY to an HTTP proxy, or unset {name}."
        )
    return (text if "://" in text else f"http://{text}") if text else None
