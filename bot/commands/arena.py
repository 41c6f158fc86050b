"""`cardnight arena`: matches between computer players."""

import argparse
import json
import os
import secrets
import signal
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from math import ceil, sqrt
from multiprocessing import get_context
from statistics import fmean, variance
from typing import NamedTuple

from tqdm import tqdm

from bot.commands.english import counted
from bot.runtime.errors import UserError
from engines import Match, opponent
from engines.characters import EVERYONE
from engines.opponents import LEVELS, Opponent, first_challenge
from engines.registry import GAMES, game_named

MAX_GAMES = 1_000_000
_Z95 = 1.96


class Showing(NamedTuple):
    """How a player did at one deal. Wins and points are means over its seats."""

    wins: float
    points: float
    seconds: float
    moves: int


def _opponent_named(player: str, seed: str) -> Opponent:
    """Read "expert", "hare" or "casual:hare"."""
    level, styled, character = player.partition(":")
    return opponent(level, seed, character=character if styled else None)


@dataclass(frozen=True)
class Contest:
    game: str
    preset: str
    players: tuple[str, ...]
    seed: str

    def match(self, deal: int, seated: Sequence[str]) -> Match:
        """Deal a match in which the card sharps may cheat, if the game has cheating."""
        keys = (player.rpartition(":")[2] for player in seated)
        sharps = [seat for seat, key in enumerate(keys) if key in EVERYONE and EVERYONE[key].cheats]
        rules = {"preset": self.preset, **dict.fromkeys(GAMES[self.game].rulebook.seat_lists, sharps)}
        return Match(self.game, len(seated), rules, f"{self.seed}:{deal}")

    def play(self, deal: int) -> list[Showing]:
        """Play one deal with each player in each seat."""
        seats = len(self.players)
        wins, points, seconds, moves = [0.0] * seats, [0.0] * seats, [0.0] * seats, [0] * seats
        for shift in range(seats):
            order = [(seat + shift) % seats for seat in range(seats)]
            match = self.match(deal, [self.players[index] for index in order])
            seated = [_opponent_named(self.players[index], f"{deal}:{shift}:{index}") for index in order]
            while (seat := match.turn) is not None:
                if challenge := first_challenge(match, dict(enumerate(seated))):
                    match.play(challenge)
                    continue
                view, started = match.view(seat), time.process_time()
                move = seated[seat].choose(view)
                seconds[order[seat]] += time.process_time() - started
                moves[order[seat]] += 1
                match.play(move)
            for winner in match.winners:
                wins[order[winner]] += 1 / len(match.winners) / seats
            for seat, score in enumerate(match.view(None).scores):
                points[order[seat]] += score / seats
        return list(map(Showing, wins, points, seconds, moves))


@dataclass(frozen=True)
class Standing:
    player: str
    wins: float
    low: float
    high: float
    ms_a_move: float
    points: float
    points_error: float
    """Half the width of their 95% interval."""


def interval(shares: Sequence[float], games: int) -> tuple[float, float]:
    """Give a 95% Wilson interval for the mean of the deals' win shares.

    A deal's games are not independent, so the sample counts as the number of coin flips that would vary as
    much as the deals did.
    """
    mean = fmean(shares)
    spread = variance(shares) / len(shares) if len(shares) > 1 else 0
    flips = mean * (1 - mean) / spread if spread > 1e-12 else games
    pull = _Z95**2 / flips
    centre = (mean + pull / 2) / (1 + pull)
    half = _Z95 * sqrt(max(0, mean * (1 - mean)) / flips + pull / (4 * flips)) / (1 + pull)
    return max(0, centre - half), min(1, centre + half)


def standings(contest: Contest, deals: int) -> list[Standing]:
    seats = len(contest.players)
    results = []
    with tqdm(total=deals * seats, unit="game", disable=None, leave=False) as progress:
        for result in _play_all(contest, deals):
            results.append(result)
            progress.update(seats)
    found = []
    for player, deals_played in zip(contest.players, zip(*results, strict=True), strict=True):
        shares, points, seconds, moves = zip(*deals_played, strict=True)
        low, high = interval(shares, deals * seats)
        ms_a_move = 1000 * sum(seconds) / max(1, sum(moves))
        error = _Z95 * sqrt(variance(points) / deals) if deals > 1 else 0
        found.append(Standing(player, fmean(shares), low, high, ms_a_move, fmean(points), error))
    return found


def _play_all(contest: Contest, deals: int) -> Iterator[list[Showing]]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if min(cores, deals) == 1:
        yield from map(contest.play, range(deals))
        return
    with get_context("spawn").Pool(min(cores, deals), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(contest.play, range(deals))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument(
        "--players",
        help=f"one a seat, with commas (default: expert, and casual in the fewest other seats). "
        f"Each is a level ({', '.join(LEVELS)}), "
        f"a character ({', '.join(EVERYONE)}), LEVEL:CHARACTER or a rival's key",
    )
    parser.add_argument("--games", type=int, default=400, help="at least this many (default: %(default)s)")
    parser.add_argument("--preset", help="the rules (default: the game's first preset)")
    parser.add_argument("--seed", help="repeats the same deals (default: new deals)")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def _read_contest(args: argparse.Namespace) -> Contest:
    if not 1 <= args.games <= MAX_GAMES:
        raise UserError(f"--games must be from 1 to {MAX_GAMES:,}, not {args.games}.")
    try:
        game = game_named(args.game)
        preset = game.rulebook.presets[0].name if args.preset is None else args.preset
        named = "expert" + ",casual" * (game.seats[0] - 1) if args.players is None else args.players
        players = tuple(player.strip() for player in named.split(","))
        seed = secrets.token_hex(4) if args.seed is None else args.seed
        contest = Contest(game.name, preset, players, seed)
        match = contest.match(0, players)
        for player in players:
            _opponent_named(player, "").choose(match.view(match.turn))
    except ValueError as error:
        raise UserError(str(error)) from None
    return contest


def run(args: argparse.Namespace) -> None:
    contest = _read_contest(args)
    deals = ceil(args.games / len(contest.players))
    games = deals * len(contest.players)
    rows = standings(contest, deals)
    if args.json:
        print(json.dumps(asdict(contest) | {"games": games, "players": [asdict(row) for row in rows]}))
        return
    title = f"{GAMES[contest.game].title} ({contest.preset})"
    print(f"{title}: {games} games on {counted(deals, 'mirrored deal')}, seed {contest.seed}")
    width = max(map(len, ("Player", *contest.players)))
    has_points = contest.match(0, contest.players).view(None).has_points
    print(f"{'Player':<{width}}    Wins   95% interval  ms a move" + "   Points a game" * has_points)
    for row in rows:
        between = f"{row.low:.1%}-{row.high:.1%}"
        points = f"{row.points:+.2f} +/-{row.points_error:.2f}".rjust(16) * has_points
        print(f"{row.player:<{width}}  {row.wins:6.1%}  {between:>13}  {row.ms_a_move:9.1f}{points}")
