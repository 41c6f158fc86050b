"""What a Valepaska chart and the words in its place both tell."""

from engines.paskahousu import facts
from engines.paskahousu.rules import Rules
from engines.text import Text, msg

CHART_NOTES = (
    msg("Only your claim has to follow this chart."),
    msg("A 10, an ace or four of a kind but 2s topples the pile."),
)


def chart(rules: Rules) -> list[tuple[Text, Text, Text]]:
    """Only an empty pile differs from Paskahousu's."""
    (none, *_), *rows = facts.chart(rules)
    return [(none, "2–9, J–K", "2–9, J–K"), *rows]
