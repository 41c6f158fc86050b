"""From never having seen hanafuda to a first yaku, and both answers to koi-koi."""

from bot.games.lesson import Lesson, Page
from engines.text import msg

_DECISION, _STOPPED = 5, 6
_CHART = msg(
    "These are all the yaku. A score **doubles** at 7 points or more, and again if your "
    "opponent called koi-koi. The table shows your closest yaku, and `/rules` has this chart."
)
_KEEP = msg("That card could be part of a yaku, so keep it. Lay the Iris, your **5**: it isn't worth much.")
_ALSO_FINE = msg(
    "A plain is the right idea, and that one would do. But this lesson needs the Iris, your **5**."
)

LESSON = Lesson(
    game="koikoi",
    rules={"rounds": 1},
    cards=[
        "1a 3a 5c 7c 8a 9a 11d 12b",
        "2a 4d 5d 6d 7d 10b 11b 12d",
        "1c 2b 2c 4b 4c 6c 10c 10d",
        "8c 1d 1b 6b 9c 8d 3c 12c 11c",
    ],
    pages=[
        Page(
            says=msg(
                "Hanafuda have **twelve months** of four cards, and each card shows its month's number. "
                "You hold eight. Eight more lie between us: the **field**."
            ),
        ),
        Page(
            says=msg(
                "A card **captures** a field card of the same month. Your Crane is month 1, and so is "
                "that pine. Tap the Crane, the green **1**."
            ),
            hint=msg("Nothing on the field is from that month, so you'd capture nothing. Try the **Crane**."),
        ),
        Page(
            after=["1a", "6d"],
            says=msg(
                "Both are yours! Each turn you also **draw** a card. Yours stayed on the field, and it "
                "matches your **8**: tap the Moon."
            ),
            hint=msg("That would capture nothing. Look for month 8: your **Moon** matches the Pampas plain."),
        ),
        Page(
            after=["8a", "4d 4b"],
            says=msg(
                "Your drawn card captured too. Now nothing matches, but you have to lay a card. Give "
                "up a cheap **plain**: tap the Iris, your **5**."
            ),
            hint=_ALSO_FINE,
            slips={"3a": _KEEP, "9a": _KEEP},
        ),
        Page(
            after=["5c", "10b 10c"],
            says=msg(
                "Captures score only in sets, called **yaku**. The Moon with the Sake cup is one, and a 9 "
                "has turned up. Tap the cup, your **9**."
            ),
            hint=msg("Only captured cards count toward a yaku. Capture with the **Sake cup** while you can."),
        ),
        Page(
            after=["9a"],
            says=msg(
                "Your first yaku! Now **stop** and score it, or call **koi-koi** and play for more. Your "
                "Curtain matches the 3 you drew. Try either answer."
            ),
        ),
        Page(
            after=["stop"],
            says=msg(
                "You scored 5. Only the player who stops scores, so a safe 5 is often right. A match "
                "is six rounds. Press Back to see what koi-koi would have won."
            ),
        ),
        Page(
            branch_of=_DECISION,
            after=["koikoi", "2a 2b"],
            says=msg(
                "Brave! Now you need more before I make a yaku. The Curtain is your third **bright**, the "
                "best kind. Tap it: your **3**."
            ),
            hint=msg(
                "That would add no points, and I might take the Cherry. Capture it with the **Curtain**."
            ),
        ),
        Page(
            after=["3a"],
            says=msg("Two more yaku! That makes 15, and seven or more **doubles**. Time to stop."),
            hint=msg("You can call again, but that risks 30 points to win a few more. Here I'd **stop**."),
        ),
        Page(
            after=["stop"],
            says=msg(
                "30 points instead of 5! Call koi-koi when more is within reach and your opponent is far "
                "from a yaku. Otherwise, stop."
            ),
        ),
        Page(guide=True, says=_CHART),
        Page(branch_of=_STOPPED, guide=True, says=_CHART),
    ],
)
