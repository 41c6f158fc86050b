"""Singles, suits, passing, pairs and a straight, on the way to a win."""

from bot.games.lesson import Lesson, Page
from engines.text import msg, sentences

_TOGETHER = msg("That is allowed, but cards go faster together.")

LESSON = Lesson(
    game="pusoy",
    rules={"preset": "draw"},
    cards=["2S 4C 5D 6S 7H 8C 10C JS JH KH", "2D 3H 4S 6D 8S 10S 10H QC KS AD", "10D 8D QD"],
    pages=[
        Page(
            says=msg(
                "Be first out of cards. One player **leads**, and the others must beat it or pass. Here "
                "ranks run from 2 up to ace.\nThe game opens with a single card. Shed your weakest, the 2♠."
            ),
            hint=msg("That is allowed, but low cards are hard to play later. Lead the **2♠** while you can."),
        ),
        Page(
            after=["2S", "KS"],
            says=msg("Beat my king. Between equal ranks the **suit** decides: ♠ is lowest, then ♣, ♦ and ♥."),
            hint=msg("You may always pass, but you have no need to: your **K♥** beats my K♠."),
        ),
        Page(
            after=["KH", "AD"],
            says=msg(
                "You cannot beat my ace, so **pass**. A pass costs you a card from the stock. When everyone "
                "else has passed, the last to play leads afresh."
            ),
        ),
        Page(
            after=["pass", "10S 10H"],
            says=msg(
                "The leader chooses the kind of play, and I chose a **pair**. Only a higher pair beats it."
            ),
            hint=msg("Passing would draw you another card. Your **jacks** beat my tens."),
        ),
        Page(
            after=["JS JH", "pass"],
            says=msg(
                "Your lead! Five cards can go at once: three of a rank with any two, or a **straight**. "
                "Tap **4 5 6 7 8**, or choose them with **Pick cards**."
            ),
            hint=sentences(_TOGETHER, msg("The **straight** from 4 to 8 sheds five, and is hard to beat.")),
        ),
        Page(
            after=["4C 5D 6S 7H 8C", "pass"],
            says=msg(
                "I have no straight, so you lead again. The card that you drew has come in useful: go out."
            ),
            hint=msg("I could beat a single ten. Play **both**, and you have won."),
        ),
        Page(
            after=["10C 10D"],
            says=msg(
                "You win! Keep pairs and straights whole, and shed low singles early. This was the "
                "**draw** game. **Classic** deals 13 cards, and ranks twos highest."
            ),
        ),
    ],
)
