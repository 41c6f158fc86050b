"""The rules of the games and their computer opponents. The names below are the public interface."""

from engines.match import Match
from engines.opponents import opponent
from engines.view import IllegalMove

__all__ = ["IllegalMove", "Match", "opponent"]
