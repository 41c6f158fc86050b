"""Telling the truth, lying, catching a liar, and being doubted."""

from bot.games.lesson import Lesson, Page
from engines.text import msg

_TRY = msg("You can, but for now play **{play}**.")

LESSON = Lesson(
    game="valepaska",
    cards=["3S 3H KC KH KD", "5S 7D 3C JD 8H", "7S 7H 8D QC 3D", "4S 5C 6C 9D 9H 9S 6D"],
    pages=[
        Page(
            says=msg(
                "Get rid of your cards. They go on the pile face down, and you **claim** what they are. "
                "Start with the truth: tap both 3s, then **“3”**."
            ),
            hint=_TRY.given(play="3♥ 3♠ → “3”"),
        ),
        Page(
            after=["3H 3S as 3", "5S as 5", "7H 7S as 7"],
            says=msg(
                "Each claim must **match or beat the last**. Kings can't go on a 7 yet, so nothing of "
                "yours fits. **Lie!** Tap your 4, then **“10”**."
            ),
            hint=_TRY.given(play="4♠ → “10”"),
        ),
        Page(
            after=["4S as 10", "believe"],
            says=msg(
                "I believed you! A **10** on a number **topples** the pile out of the game, and you start a "
                "new one. Play your 5 as **“5”**."
            ),
            hint=_TRY.given(play="5♣ → “5”"),
        ),
        Page(
            after=["5C as 5", "8H as 8", "3D QC as K"],
            says=msg(
                "Two kings, when you've got three? Press **Doubt**. You can doubt the last play even "
                "when it's not your turn."
            ),
            hint=msg("There are only four kings, so that claim must be a lie. Press **Doubt**."),
        ),
        Page(
            after=["doubt 0"],
            says=msg(
                "Caught! A liar picks up the whole pile, and the next player starts a new one. That's "
                "you: play your 6 as **“6”**."
            ),
            hint=_TRY.given(play="6♦ → “6”"),
        ),
        Page(
            after=["6D as 6", "doubt 1"],
            says=msg(
                "I doubted you, but it was true, so the pile's mine. Someone's sure to doubt your "
                "last cards too, so save a true play for the end. A **2** goes on anything."
            ),
        ),
        Page(guide=True, says=msg("Here's what goes on what. `/rules` shows it at any table.")),
    ],
)
