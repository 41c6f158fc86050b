"""OpenSkill ratings."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull


PROVISIONAL_GAMES = 5
"""A rating with fewer games than this is provisional."""


class Stake(Enum):
    """How a player's game bears on the ratings."""

    PLAYED = auto()
    QUIT = auto()
    """They left, or timed out. It can lower their rating, and never raise it."""
    HARDLY_PLAYED = auto()
    """As `QUIT`, and beating them gives the others nothing."""


class Skill(NamedTuple):
    """OpenSkill's estimate and its uncertainty. The defaults are a newcomer's."""

    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        """The cautious estimate, scaled so that a newcomer has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # A bot with no rated games never pays for the import.

    return BradleyTerryFull(limit_sigma=True)  # Without the limit, a win could lower a rating.


def _updated(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Update two or more players' skills after a game. Equal places are ties."""
    model = _model()
    teams = model.rate([[model.rating(*skill)] for skill in skills], ranks=list(places))
    return [Skill(player.mu, player.sigma) for (player,) in teams]


def rate(skills: Sequence[Skill], places: Sequence[int], stakes: Sequence[Stake]) -> list[Skill | None]:
    """Give each player's new skill, or None where the game does not count toward their rating."""
    rated: list[Skill | None] = [None] * len(skills)
    played = [n for n, stake in enumerate(stakes) if stake is not Stake.HARDLY_PLAYED]
    if len(played) > 1:
        for n, skill in zip(
            played, _updated([skills[n] for n in played], [places[n] for n in played]), strict=True
        ):
            rated[n] = skill
    for n, skill in enumerate(_updated(skills, places)):
        if stakes[n] is not Stake.PLAYED:  # Keep sigma too: the rating rises whenever sigma shrinks.
            rated[n] = Skill(min(skill.mu, skills[n].mu), skills[n].sigma)
    return rated
