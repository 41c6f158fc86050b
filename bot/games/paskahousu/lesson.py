"""Climbing the pile, toppling it, twos, and the last chance."""

from bot.games.lesson import Lesson, Page
from engines.text import msg, sentences

_TAKE = msg("You can always take the pile, but its cards join your hand, and you want fewer.")
_SAVE_THE_TWO = msg("That fits, but a two goes on anything, so save it for when you're stuck.")

LESSON = Lesson(
    game="paskahousu",
    cards=["3S 3H 6D KH AS", "5S 8D 9H KS 2S", "4C 5D 7C 2H JD 7D 6C 8C 3D QC 8S 4H 2D 9S"],
    pages=[
        Page(
            says=msg(
                "Get rid of your cards first to win. Play them onto the **pile**, several of a rank "
                "at once if you like. Low cards are hard to play, so start with both threes: **3×2**."
            ),
            hint=msg("You can, but it leaves you a three, which fits almost nowhere. Play **both**."),
        ),
        Page(
            after=["3S 3H", "5S"],
            says=msg(
                "You draw back up to five while the **stock** lasts. Each play must **match the top "
                "card or beat it**. Play the lowest that fits, your **five**."
            ),
            hint=msg("That fits too, but the lower a card, the harder it is to play. Play the **five**."),
            slips={"take": _TAKE},
        ),
        Page(
            after=["5D", "8D"],
            says=msg(
                "Jacks, queens and kings are **face cards**. While the stock lasts, they need at least an "
                "eight under them. Here's one."
            ),
            hint=sentences(_SAVE_THE_TWO, msg("Play the **king**.")),
            slips={"take": _TAKE},
        ),
        Page(
            after=["KH", "KS"],
            says=msg(
                "An **ace** on a face card **topples** the pile: it all leaves the game. So does a "
                "**ten** on a number, and so do four of a rank in a row. Try it."
            ),
            hint=sentences(_SAVE_THE_TWO, msg("Topple with the **ace**.")),
            slips={"take": _TAKE},
        ),
        Page(
            after=["AS"],
            says=msg("Gone! Whoever topples starts the next pile. Now get rid of your lowest card."),
            hint=msg("You can, but the **four** will be harder to play later."),
            slips={"2H": _SAVE_THE_TWO},
        ),
        Page(
            after=["4C", "9H"],
            says=msg(
                "Your numbers are all below my nine. But a **two** goes on anything, and only another "
                "two goes on a two."
            ),
            hint=sentences(_TAKE, msg("Your **two** gets you out of it.")),
        ),
        Page(
            after=["2H", "2S"],
            says=msg(
                "I had one too, and nothing of yours fits. Take the pile, or try a **last chance**: the "
                "stock's top card. If that fails, you pick it up with the pile."
            ),
            hint=msg("You can, but a **last chance** risks only one more card. Try your luck."),
        ),
        Page(
            after=["chance", "chance"],
            says=msg(
                "Another two! My own last chance failed, so the pile is mine. Once the stock runs out, the "
                "first with no cards wins. Keep tens, aces and twos for the end."
            ),
        ),
        Page(guide=True, says=msg("Here's what goes on what. `/rules` shows it at any table.")),
    ],
)
