"""Read the French deck's ranks back from words. They run from 2 to 14."""

_LETTERS = {"J": 11, "Q": 12, "K": 13, "A": 14}
_COUNTS = {"a": 1, "an": 1, "two": 2, "three": 3, "four": 4}


def rank_of(word: str) -> int:
    """Read "10H", "10s", "queen" or "Q♠"."""
    return _LETTERS.get(word[0].upper()) or int("".join(filter(str.isdigit, word)))


def counted(words: str) -> tuple[int, int]:
    """Read "two 7s" as the rank and the count."""
    count, rank = words.split()
    return rank_of(rank), _COUNTS[count]
