"""A table and its seats, as immutable values. A change makes a new table, which counts once it is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, IntFlag, StrEnum, auto
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from bot.tables.names import COMPUTER_MARK, FORMER_PLAYER, told_apart
from bot.tables.options import RELAXED, TURN_SECONDS, TableOptions
from engines import Match
from engines.game import Game
from engines.opponents import COMPUTERS
from engines.registry import GAMES
from engines.seats import with_seat
from engines.text import Brief, Text, UserText, joined, msg
from engines.view import RoundResult, View
from engines.words import numbered_player, remarked

IDLE_SECONDS = 600.0
LOBBY_SECONDS = 1800.0
HOST_SECONDS = 120.0
"""How long a lobby's host may be silent before its other players can manage it."""
DAY_SECONDS = 24 * 3600.0
"""How long a table waits for someone with no clock, before the others may count them out."""
LAPSE_SECONDS = 14 * DAY_SECONDS
"""How long a game waits to be resumed, or for someone whom it has called."""
WARNING_SECONDS = 2 * 3600.0
WINDOW_SECONDS = 4.0
"""How long a move that may be challenged is shown before the next can land."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    SHELVED = "shelved"
    FINISHED = "finished"
    CLOSED = "closed"
    """A lobby that never dealt."""


OPEN = (Status.LOBBY, Status.PLAYING)
"""A table in one of these holds its channel."""


class Ending(StrEnum):
    PLAYED = "played"
    CONCEDED = "conceded"
    ABANDONED = "abandoned"
    WALKOVER = "walkover"
    """The last opponent left."""
    AGREED = "agreed"
    MODERATOR = "moderator"
    LAPSED = "lapsed"
    """Nobody resumed it."""
    DECLINED = "declined"
    """A player left before their first move, alone at the table or under rules that had changed."""
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class Presence(StrEnum):
    HERE = "here"
    INVITED = "invited"
    """Played the last game, and has not yet confirmed the next."""
    AWAY = "away"
    """A computer plays for them until they click."""
    GONE = "gone"
    """They were called and never came, and the game ended without them."""
    LEFT = "left"
    CONCEDED = "conceded"
    COMPUTER = "computer"


class MoveSource(StrEnum):
    PERSON = "person"
    HINTED = "hinted"
    FORCED = "forced"
    """The only legal move, made for a person who asked for that."""
    COMPUTER = "computer"
    STAND_IN = "stand-in"


BY_HAND = (MoveSource.PERSON, MoveSource.HINTED)


QUIT = (Presence.LEFT, Presence.CONCEDED, Presence.GONE)


class Attention(StrEnum):
    """What a table knows of whether a player is following it. Any click of theirs makes it `WATCHING`."""

    WATCHING = "watching"
    MISSED = "missed"
    """Their last turn ran out."""
    CALLED = "called"
    """They have not clicked since the table's last break, so they may not know that it is running."""


class Wish(StrEnum):
    """What a player has asked the others to agree to."""

    END = "end"
    PAUSE = "pause"
    PLAY_ON = "play on"


class Waited(IntEnum):
    """How long the seat to move has kept the table waiting. The numbers are stored."""

    LITTLE = 0
    NEARLY_A_TURN = 1
    A_TURN = 2
    A_DAY = 3


class Permit(IntFlag):
    """What a table allows. Whatever deals a table chooses these, and the numbers are stored."""

    PAUSE = 1
    """It may stop and wait for its players. Without this, computers play on for whoever is away."""
    HELP = 2
    """Hints, and taking a move back."""
    COUNT = 4
    """Its result goes into its players' records."""
    REMATCH = 8
    DECLINE = 16
    """A player may drop it for free before their first move."""
    PAST_LIMIT = 32
    """It opens even where its player has as many private games as they may."""
    USUAL = PAUSE | HELP | COUNT | REMATCH | DECLINE


def personal_scope(user_id: int) -> int:
    """Give the scope of the games in someone's DM. No server's id is negative."""
    return -user_id


class Unrated(Enum):
    """Why a game is not rated."""

    ALONE = auto()
    HINTS = auto()
    SHARP = auto()
    FIRST_GAME = auto()


class Person(NamedTuple):
    """Whoever is asking. A moderator has Manage Messages in the channel."""

    id: int
    name: str
    moderator: bool = False
    auto_forced: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    """A person's display name. A computer has none, nor has someone who erased their data."""
    presence: Presence
    user_id: int | None = None
    character: str | None = None
    attention: Attention = Attention.WATCHING
    wins: int = 0
    """Games won in this series, counting this one once it ends."""
    points: int = 0
    """Points in this series, likewise."""
    headlines: int = 0
    """Games of this series whose headline was about them, likewise."""
    wish: Wish | None = None
    last_game: bool = False
    """Whether this person has asked to be left out of the next game."""
    seen_at: float = 0.0
    """When they last clicked, to the minute. Moves have times of their own."""
    rules_changed: bool = False
    """Whether the rules changed in the lobby, after they had agreed to them."""
    first_game: bool = False
    """Whether they had never finished a game of this kind when they sat down."""
    excused: bool = False
    """Whether the game counts neither for nor against them."""
    auto_forced: bool = False
    """Whether the table makes this person's forced moves."""
    place: int | None = None
    """The place that counts: last for someone who left. None where the game does not count for them."""
    score: int | None = None

    @property
    def series_score(self) -> dict[str, Any]:
        return {"wins": self.wins, "points": self.points, "headlines": self.headlines}

    @property
    def is_called(self) -> bool:
        return self.presence is Presence.HERE and self.attention is Attention.CALLED

    @property
    def is_playing(self) -> bool:
        """Whether a person may still move here."""
        return self.presence in (Presence.HERE, Presence.AWAY)


@lru_cache(maxsize=512)
def names_of(seats: tuple[Seat, ...]) -> Sequence[Text]:
    """Give the names that are shown. No two look alike, and a computer is marked as one."""
    shown: list[Text] = []
    for number, seat in enumerate(seats):
        if character := COMPUTERS.get(seat.character or ""):
            shown.append(
                Brief(joined(" ", [COMPUTER_MARK, character.name]), remarked(character.name, msg("computer")))
            )
        elif seat.user_id is None:
            several = sum(each.user_id is None and not each.character for each in seats) > 1
            shown.append(remarked(FORMER_PLAYER, number + 1 if several else ""))
        else:
            shown.append(UserText(seat.name, numbered_player(number)))
    return told_apart([seat.name if seat.user_id else "" for seat in seats], shown)


class StoredMove(NamedTuple):
    seat: int
    notation: str
    source: MoveSource
    at: float


class SeatChange(NamedTuple):
    seat: int
    presence: Presence
    after_moves: int
    at: float


@dataclass(frozen=True, kw_only=True)
class Table:
    """Times are in Unix seconds. The seed and the cheats among the rules are secret until the end."""

    id: str
    scope_id: int
    """Whose records it counts in: a server's id, or a `personal_scope`."""
    channel_id: int | None
    """Where its public message is. A private game has none, and lives in its player's hand."""
    game: str
    rules: Mapping[str, Any] = field(repr=False)
    options: TableOptions
    host_id: int | None
    seats: tuple[Seat, ...]
    created_at: float
    active_at: float
    """When a person last did something."""
    solo: bool = False
    status: Status = Status.LOBBY
    ending: Ending | None = None
    rated: bool = False
    permits: Permit = Permit.USUAL
    occasion: str | None = None
    """The key of the feature that dealt it. It chooses some words and buttons, and never a rule."""
    group_id: str | None = None
    """Tables that were dealt as parts of one whole share this."""
    given_moves: int = 0
    """How many of its moves were already made when play began."""
    secret_until: float | None = None
    """Others may play the same deal until then, so its seed stays secret, and it must end by then."""
    version: int = 0
    previous_id: str | None = None
    series_game: int = 1
    starter: int | None = None
    """Who moved first. In a rematch's lobby, who moved first last time."""
    seed: str | None = field(default=None, repr=False)
    started_at: float | None = None
    ended_at: float | None = None
    turn_began: float | None = None
    """Time in which the table was stopped does not count: this moves on by it."""
    deadline: float | None = None
    waiting_since: float | None = None
    """Since when it has waited for a mover who has no clock. Their day runs from then."""
    waited: Waited = Waited.LITTLE
    stopped_at: float | None = None
    """Since when it has been paused, or its clock held."""
    paused: bool = False
    clock_held: bool = False
    """Set while the bot cannot post in the channel, since nobody can be told of their turn."""
    window_open: bool = False
    """Whether the next move must wait, for seats that may challenge the last one out of turn."""
    next_move: str | None = field(default=None, repr=False)
    """What the person to move has chosen meanwhile. It is secret, and a challenge drops it."""
    next_move_hinted: bool = False
    prompt_base: int = 0
    """Raised by a restore, which voids the move buttons posted before it."""
    moves: tuple[StoredMove, ...] = field(default=(), repr=False)
    seat_changes: tuple[SeatChange, ...] = ()
    match: Match | None = field(default=None, repr=False, compare=False)

    @property
    def engine(self) -> Game:
        return GAMES[self.game]

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match and self.status is Status.PLAYING else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id is not None]

    @property
    def names(self) -> Sequence[Text]:
        return names_of(self.seats)

    @property
    def beginners(self) -> list[int]:
        """The seats that get a friendly first game."""
        return [number for number, seat in enumerate(self.seats) if seat.first_game and self.options.friendly]

    def gives_hints(self, number: int | None) -> bool:
        return Permit.HELP in self.permits and (self.options.hints or number in self.beginners)

    @property
    def why_unrated(self) -> list[Unrated]:
        """What would keep a game dealt now from being rated."""
        holds = len(self.people) < 2, self.options.hints, self.sharp_possible, bool(self.beginners)
        return [reason for reason, held in zip(Unrated, holds, strict=True) if held]

    @property
    def awaited(self) -> int | None:
        """The seat that it is waiting for with no clock. The wait goes on while it is shelved."""
        return self.match.turn if self.match and self.waiting_since is not None else None

    @property
    def person_to_move(self) -> Seat | None:
        seat = None if self.turn is None else self.seats[self.turn]
        return seat if seat and seat.presence is Presence.HERE and not self.paused else None

    @property
    def computer_to_move(self) -> bool:
        return self.turn is not None and not (self.person_to_move or self.paused or self.window_open)

    @cached_property
    def challengers(self) -> list[int]:
        """The seats whose people may challenge the last move now."""
        if not self.engine.challenger or self.turn is None or self.paused:
            return []
        view, chosen = self.view(None), self.turn if self.next_move else None
        here = (number for number, seat in enumerate(self.seats) if seat.presence is Presence.HERE)
        return [number for number in here if number != chosen and view.challenge(number)]

    @property
    def waits_for_tap(self) -> bool:
        """Whether the window has no timer, as for someone who is alone with computers."""
        alone = len(self.people) == 1 and Permit.PAUSE in self.permits
        return self.window_open and alone and bool(self.challengers)

    def window_ends(self, shown_at: float = 0) -> float | None:
        """Say when the window closes by itself, given when its move was shown."""
        if not self.window_open or self.turn is None or self.paused or self.waits_for_tap:
            return None
        began = self.turn_began or 0
        return max(began, shown_at) + WINDOW_SECONDS if self.challengers else began

    @cached_property
    def forced_move(self) -> str | None:
        """The move that the table is about to make for the person to move."""
        seat = self.person_to_move
        move = (
            self.engine.forced_move(self.view(self.turn))
            if seat and seat.auto_forced and not seat.is_called
            else None
        )
        return None if move is None else str(move)

    @property
    def sharp_possible(self) -> bool:
        return self.options.sharps and any(seat.presence is Presence.COMPUTER for seat in self.seats)

    @property
    def sharps(self) -> list[int]:
        """The seats that may cheat. They are secret until the end."""
        return [seat for key in self.engine.rulebook.seat_lists for seat in self.rules[key]]

    @property
    def wake_at(self) -> float | None:
        """When the table next acts by itself."""
        if self.status is Status.LOBBY:
            return self.active_at + max(LOBBY_SECONDS, TURN_SECONDS[self.options.pace] or 0)
        if self.status not in (Status.PLAYING, Status.SHELVED):
            return None
        if self.computer_to_move or self.forced_move:
            return self.turn_began
        if (window_ends := self.window_ends()) is not None:
            return window_ends
        closes_at = self.secret_until if self.status is Status.PLAYING else None
        times = [
            self.next_wait[0] if self.next_wait else None,
            self.wish_due_at,
            self.lapses_at,
            self.deadline,
            closes_at,
        ]
        return min(filter(None, times), default=None)

    @property
    def next_wait(self) -> tuple[float, Waited] | None:
        """When `waited` next rises, and to what."""
        if self.deadline and self.options.pace == RELAXED and not self.waited:
            return self.deadline - WARNING_SECONDS, Waited.NEARLY_A_TURN
        if self.awaited is None or self.waiting_since is None or self.waited is Waited.A_DAY:
            return None
        never_came = self.seats[self.awaited].is_called and not self.moves_by_hand(self.awaited)
        turn = TURN_SECONDS[self.options.pace] or (IDLE_SECONDS if never_came else DAY_SECONDS)
        if self.waited < Waited.A_TURN and turn < DAY_SECONDS:
            return self.waiting_since + turn, Waited.A_TURN
        return self.waiting_since + DAY_SECONDS, Waited.A_DAY

    @property
    def wish_due_at(self) -> float | None:
        """When a wish to go on without the mover passes, if those who have not agreed stay silent."""
        wish = self.wish_without_mover
        if wish is None:
            return None
        silence = max(IDLE_SECONDS, TURN_SECONDS[self.options.pace] or 0)
        others = [n for n in self.holdouts(wish) if n != self.awaited]
        if wish is Wish.END:  # It cannot be taken back, so each of them is asked, and has time to answer.
            times = [max(self.last_click(number), self.active_at) for number in others]
        else:
            times = [self.last_click(number) for number in others if not self.seats[number].is_called]
        return max(times) + silence if times else self.waiting_since

    @property
    def wish_without_mover(self) -> Wish | None:
        """A wish that can pass without the seat to move, since the table has waited a turn for it."""
        wish = next((s.wish for n, s in enumerate(self.seats) if s.wish and n != self.awaited), None)
        return wish if self.waited >= Waited.A_TURN and wish is not Wish.PAUSE else None

    def holdouts(self, wish: Wish | None) -> list[int]:
        """List the seats that have a say, and have not agreed. Someone who has timed out has no say."""
        return [n for n, s in enumerate(self.seats) if s.presence is Presence.HERE and s.wish is not wish]

    @property
    def lapses_at(self) -> float | None:
        if self.paused:
            return (self.stopped_at or 0) + LAPSE_SECONDS
        called = self.awaited is not None and self.seats[self.awaited].is_called
        return self.active_at + LAPSE_SECONDS if called or self.status is Status.SHELVED else None

    def counts_for(self, number: int) -> bool:
        """Say whether a seat will be placed. That takes an opponent for whom the game counts too."""
        return not self.seats[number].excused and sum(not seat.excused for seat in self.seats) > 1

    def last_click(self, number: int) -> float:
        own = (move.at for move in reversed(self.moves) if move.seat == number and move.source in BY_HAND)
        return max(self.seats[number].seen_at, next(own, 0))

    def is_secret(self, now: float) -> bool:
        return self.status is not Status.FINISHED or now < (self.secret_until or 0)

    def is_idle(self, now: float) -> bool:
        """Say whether it has sat for ten minutes, or for a whole turn where that is longer."""
        turn = TURN_SECONDS[self.options.pace] if self.status is Status.PLAYING else None
        return now - self.active_at >= max(IDLE_SECONDS, turn or 0)

    def forfeits(self, number: int) -> bool:
        """Say whether a seat is placed by its player's absence. A place that they had earned stays theirs."""
        if self.seats[number].excused or self.seats[number].presence not in (Presence.AWAY, *QUIT):
            return False
        went_at = max(
            (change.after_moves for change in self.seat_changes if change.seat == number), default=0
        )
        return self.view(None).earned_place(number) is None or any(
            m.seat == number for m in self.moves[went_at:]
        )

    def moves_by_hand(self, number: int) -> int:
        return sum(move.seat == number and move.source in BY_HAND for move in self.moves)

    def host_is_silent(self, now: float) -> bool:
        host = self.seat_of(self.host_id or 0)
        return host is None or now - self.seats[host].seen_at >= HOST_SECONDS

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def view(self, seat: int | None) -> View:
        assert self.match is not None
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]

    @cached_property
    def _views(self) -> dict[int | None, View]:
        return {}

    def unseen_results(self, seat: int) -> list[RoundResult]:
        """List the rounds that have ended since a seat's person last made a move by hand."""
        view = self.view(None)
        sources = (move.source for move in self.moves if move.seat == seat)
        by_hand = [
            step for step, source in zip(view.steps_of(seat), sources, strict=False) if source in BY_HAND
        ]
        return view.results_since(max(by_hand, default=0))

    def as_dealt(self) -> Match:
        """Deal the game again, before any of its moves."""
        return Match(self.game, len(self.seats), self.rules, self.seed)

    def prompt(self, seat: int) -> int:
        """Count the changes in a seat's choices: its turn came, or it moved. Only public steps count.

        Where moves may be challenged, each one changes every seat's choices.
        """
        view = self.view(None)
        if self.engine.challenger:
            return self.prompt_base + 2 * len(view.history) + (view.turn == seat and bool(self.next_move))
        movers = [step.seat for step in view.history[1:]]
        return self.prompt_base + 2 * movers.count(seat) + (view.turn == seat)

    def with_seat(self, number: int, **changes: Any) -> "Table":
        return replace(self, seats=with_seat(self.seats, number, replace(self.seats[number], **changes)))
