"""Singles, suits, passing, pairs and a straight, on the way to a win."""

from bot.games.lesson import Lesson, Page
from engines.text import msg, sentences

_TOGETHER = msg("You can, but cards go faster together.")

LESSON = Lesson(
    game="pusoy",
    rules={"preset": "draw"},
    cards=["2S 4C 5D 6S 7H 8C 10C JS JH KH", "2D 3H 4S 6D 8S 10S 10H QC KS AD", "10D 8D QD"],
    pages=[
        Page(
            says=msg(
                "Be first out of cards. One player **leads**, and the others must beat it or pass. Here "
                "ranks run from 2 up to ace.\nThe game opens with a single card. Play your weakest, the "
                "2♠."
            ),
            hint=msg("You can, but low cards are hard to play later. Lead the **2♠** while you can."),
        ),
        Page(
            after=["2S", "KS"],
            says=msg("Beat my king. When ranks tie, the **suit** decides: ♠ is lowest, then ♣, ♦ and ♥."),
            hint=msg("You can always pass, but there's no need: your **K♥** beats my K♠."),
        ),
        Page(
            after=["KH", "AD"],
            says=msg(
                "You can't beat my ace, so **pass**. A pass costs you a card from the stock. When "
                "everyone else has passed, the last to play leads again."
            ),
        ),
        Page(
            after=["pass", "10S 10H"],
            says=msg(
                "The leader chooses the kind of play, and I chose a **pair**. Only a higher pair beats it."
            ),
            hint=msg("If you pass, you draw another card. Your **jacks** beat my tens."),
        ),
        Page(
            after=["JS JH", "pass"],
            says=msg(
                "Your lead! Five cards can go at once: three of a rank with any two, or a **straight**. "
                "Tap **Straight**, or choose 4 to 8 with **Pick cards**."
            ),
            hint=sentences(
                _TOGETHER, msg("The **straight** from 4 to 8 plays five cards and is hard to beat.")
            ),
        ),
        Page(
            after=["4C 5D 6S 7H 8C", "pass"],
            says=msg(
                "I have no straight, so you lead again. The card you drew comes in handy: play your last two."
            ),
            hint=msg("I could beat a single ten. Play **both**, and you win."),
        ),
        Page(
            after=["10C 10D"],
            says=msg(
                "You win! Keep pairs and straights whole, and play low singles early. This was the "
                "**draw** game. In **Classic** you get 13 cards, and twos are highest."
            ),
        ),
    ],
)
