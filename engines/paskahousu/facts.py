"""What a Paskahousu picture and the words in its place both tell."""

from collections.abc import Sequence

from engines.french import ACE, RANK_LETTERS
from engines.paskahousu.rules import RANK_ORDER, Rules, fits
from engines.text import Text, msg, term

CHART_HEADINGS = msg("Top card"), msg("While stock lasts"), msg("With no stock")
CHART_NOTES = (
    msg("A 10, an ace or four of a kind topples the pile."),
    msg("With no pile, 10s and aces go to the next player."),
)


def chart_notes(rules: Rules) -> list[Text]:
    singly = [msg("You can't play several 2s together.")] if rules.one_two_at_a_time else []
    return [*CHART_NOTES, *singly]


def chart(rules: Rules) -> list[tuple[Text, Text, Text]]:
    """Tabulate what goes on what, before and after the stock runs out."""

    def fitting(top: int | None, lasts: bool) -> Text:
        ranks = [rank for rank in RANK_ORDER if fits(rank, top, lasts, rules)]
        return msg("Anything") if len(ranks) == len(RANK_ORDER) else _ranks(ranks)

    tops = (None, *(rank for rank in RANK_ORDER if rank not in (10, ACE)))
    return [
        (RANK_LETTERS[top] if top else term("top card", "None"), fitting(top, True), fitting(top, False))
        for top in tops
    ]


def _ranks(ranks: Sequence[int]) -> str:
    """Write ranks in their order of play, with runs shortened."""
    runs: list[list[str]] = []
    for rank in ranks:
        if rank - 1 not in ranks or rank == 3:
            runs.append([])
        runs[-1].append(RANK_LETTERS[rank])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)
