"""Text that a player can turn off."""

from dataclasses import dataclass

from engines.text import Brief, Text


@dataclass(frozen=True, slots=True)
class Banter(Brief):
    """It has a computer's remark in it. A reader who has turned those off gets `quiet`."""

    quiet: Text = ""
