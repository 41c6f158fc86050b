"""Say which function serves a slash command or a click. Each takes a `Request`, then any options."""

from collections.abc import Awaitable, Callable, Container, Mapping
from typing import NamedTuple, TypeVar

from engines.text import Text

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


class Command(NamedTuple):
    description: Text
    options: Mapping[str, Text]
    in_dms: bool
    handler: Handler
    offers: Callable[[str], bool]
    """Whether its `game` option has a game."""


def _every_game(game: str) -> bool:
    return True


class Routes:
    """One module's handlers. The commands in `server_only` are not offered in DMs.

    With a `prefix`, its actions serve only the ids whose table part begins with that.
    """

    def __init__(self, prefix: str = "", server_only: Container[str] = ()) -> None:
        self._server_only = server_only
        self.prefix = prefix
        self.actions: dict[str, Handler] = {}
        self.commands: dict[str, Command] = {}

    def action(self, *names: str) -> Callable[[H], H]:
        def register(handler: H) -> H:
            self.actions |= dict.fromkeys(names, handler)
            return handler

        return register

    def command(
        self, name: str, description: Text, offers: Callable[[str], bool] = _every_game, /, **options: Text
    ) -> Callable[[H], H]:
        """It takes the place of any command of that name that was registered before it."""

        def register(handler: H) -> H:
            self.commands[name] = Command(
                description, options, name not in self._server_only, handler, offers
            )
            return handler

        return register
