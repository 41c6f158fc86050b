"""Say why one Koi-Koi move beats another, by the weightiest fact in which they differ."""

from collections.abc import Iterator
from math import sqrt

from engines.koikoi.cards import CUP, CURTAIN, MOON, Card, matches
from engines.koikoi.expert.after import After, best_of, raised, threat
from engines.koikoi.moves import Decision, Lay, Move
from engines.koikoi.view import KoiKoiView
from engines.koikoi.yaku import Progress, Yaku, nearest_yaku, replaced_yaku
from engines.text import Brief, Text, msg, plural
from engines.words import n_points

Fact = tuple[float, Text]
"""Its weight is roughly the points at stake."""
_COUNTED = (Yaku.ANIMALS, Yaku.RIBBONS, Yaku.PLAINS)
_VIEWED = {Yaku.FLOWER_VIEWING: CURTAIN, Yaku.MOON_VIEWING: MOON}
LATE = 2
"""With this many turns left, or fewer, a call has little time to pay."""


def reason(view: KoiKoiView, move: Move, other: Move | None, sure: bool) -> Text:
    """Give nothing where no fact favours the move."""
    assert view.turn is not None
    if move is Decision.STOP:
        return _why_stop(view, view.turn, sure)
    if move is Decision.KOIKOI:
        return _why_call(view, view.turn)
    assert not isinstance(other, Decision)
    after = After(view, move)
    if sure:
        return msg("That scores enough to win you the match.")
    if other is None:
        if after.won:
            return msg("It's your last card, and it has a match on the field.")
        return msg("Your last card matches nothing, so hope for a good draw.")
    return _compare(after, After(view, other))


def _face(card: Card) -> Text:
    """Nothing on the table names a card, so a beginner knows it by its face."""
    return Brief(card.name, card.name, str(card))


def _promise(yaku: Yaku, missing: int) -> float:
    """Weigh a yaku that lacks some cards."""
    return (2 if yaku in _COUNTED else 6) / (missing * sqrt(missing))


def _compare(this: After, that: After) -> Text:
    if this.card.name == that.card.name and [c.name for c in this.won] == [c.name for c in that.won]:
        return msg("Plains of the same month are alike, so either will do.")
    finders = [_scores, _blocks, _can_wait]
    if this.points >= that.points:  # Nothing less makes up for scoring less.
        finders += [_nears, _keeps, _captures, _lays]
    facts = [fact for find in finders for fact in find(this, that)]
    mates = this.card.month == that.card.month and not matches(this.card, this.unseen)
    if not facts and not this.won and mates:
        return msg("Either will do: the one you keep can capture the one you lay.")
    return max(facts, key=lambda fact: fact[0])[1] if facts else ""


def _scores(this: After, that: After) -> Iterator[Fact]:
    if this.points <= that.points:
        return
    other = _face(that.key_card(this))
    before = this.view.payout(this.seat).yaku_points
    if this.points <= before:
        yield 100, msg("Capturing the Rain man instead would spoil your viewing.")
    elif not before and not that.points:
        made = max(this.yaku, key=this.yaku.__getitem__)
        text = msg("It makes {yaku} right now. {other} wouldn't.")
        yield 100, text.given(yaku=made.title, other=other)
    else:
        text = msg("It takes your yaku to {points}. With {other} you'd have {fewer}.")
        yield 100, text.given(points=n_points(this.points), fewer=that.points, other=other)


def _blocks(this: After, that: After) -> Iterator[Fact]:
    """The other move lays, or leaves on the field, a card that the opponent wants."""
    given = {yaku for card in this.field for yaku in this.gives(card)}
    for card in (card for card in that.field if card not in this.field and that.takers(card)):
        laid, name = card == that.card, _face(card)
        if yaku := next((each for each in that.gives(card) if each not in given), None):
            text = msg("Left on the field, {card} could let your opponent score {yaku}.")
            if laid:
                text = msg("Laying {card} could let your opponent score {yaku}.")
            wanted = yaku in raised(this.view, 1 - this.seat, [card])
            yield (4 if wanted else 1) * _promise(yaku, 1), text.given(card=name, yaku=yaku.title)
        for goal in this.view.nearest(1 - this.seat):
            still = any(each in goal.wanted and this.takers(each) for each in this.field)
            if goal.need - goal.have == 2 and card in goal.wanted and not still and not yaku:
                text = msg("Left on the field, {card} could put your opponent one card from {yaku}.")
                if laid:
                    text = msg("Laying {card} could put your opponent one card from {yaku}.")
                yield 0.6 * _promise(goal.yaku, 1), text.given(card=name, yaku=goal.yaku.title)


def _can_wait(this: After, that: After) -> Iterator[Fact]:
    """The other capture will still be there next turn."""
    prizes = [card for card in that.won if card in this.field]
    if prizes and not matches(prizes[0], this.unseen) and matches(prizes[0], this.hand):
        text = msg("{other} can wait: only you can still capture it.")
        if not this.won or this.takers(this.card) or this.card.month == that.card.month:
            yield 7, text.given(other=_face(best_of(prizes)))


def _nears(this: After, that: After) -> Iterator[Fact]:
    theirs = {goal.yaku: goal.have for goal in that.goals}
    past = {*that.yaku, *replaced_yaku(that.held, that.view.rules)}
    for goal in this.goals if this.hand else ():
        gained = [card for card in this.won if card not in that.won and _counts(this, card, goal)]
        if not gained or goal.have <= theirs.get(goal.yaku, 0) or goal.yaku in past:
            continue
        missing = goal.need - goal.have
        if missing == 1:
            text = msg("{card} leaves you one card from {yaku}. {other} wouldn't.")
        elif goal.yaku in _COUNTED:
            text = msg("{card} gets you to {have} of {need} for {yaku}. {other} would help less.")
            text = text.given(have=goal.have, need=goal.need)
        elif goal.wanted & {that.card, *that.won} or _nears_as_much(that, this, missing):
            continue
        else:
            text = msg("{card} counts toward {yaku}. {other} doesn't.")
        names = {"card": _face(best_of(gained)), "other": _face(that.key_card(this))}
        if missing <= 3:
            yield _promise(goal.yaku, missing), text.given(yaku=goal.yaku.title, **names)


def _nears_as_much(this: After, that: After, missing: int) -> bool:
    """Say whether a move brings a big yaku this close, where the other does not."""
    big = (goal for goal in this.goals if goal.yaku not in _COUNTED and goal.need - goal.have <= missing)
    return any(goal.have > _have(that, goal.yaku) for goal in big)


def _counts(after: After, card: Card, goal: Progress) -> bool:
    """Say whether a goal would be further off without a card."""
    if goal.yaku in _VIEWED:  # Any yaku unlocks a limited viewing, without being part of it.
        return card in (CUP, _VIEWED[goal.yaku])
    view = after.view
    less = nearest_yaku(set(after.held) - {card}, view.captured[1 - after.seat], view.rules)
    return not any(each.yaku is goal.yaku and each.have == goal.have for each in less)


def _keeps(this: After, that: After) -> Iterator[Fact]:
    """The other move spends the card that could capture something better."""
    kept = that.card
    if kept not in this.hand or kept.month == this.card.month or matches(kept, that.hand):
        return
    if not (mates := matches(kept, this.unseen)):
        return
    prize, given_up = best_of(mates), matches(this.card, this.unseen)
    if prize.worth <= max(card.worth for card in (*that.won, kept)):
        return
    for seat in (this.seat, 1 - this.seat):
        for goal in this.view.nearest(seat):
            if prize in goal.wanted and goal.yaku not in _COUNTED:
                text = msg("Keep {other} to capture {prize}, which you need for {yaku}.")
                if seat != this.seat:
                    text = msg("Keep {other} to capture {prize}, which your opponent needs for {yaku}.")
                weight = _promise(goal.yaku, goal.need - goal.have) / 2
                yield weight, text.given(other=_face(kept), prize=_face(prize), yaku=goal.yaku.title)
    if not given_up or best_of(given_up).worth < prize.worth:
        text = msg("Keep {other}: it can capture {prize}, which hasn't turned up yet.")
        yield 0.5 + prize.worth / 40, text.given(other=_face(kept), prize=_face(prize))


def _captures(this: After, that: After) -> Iterator[Fact]:
    if not this.won:
        return
    card, other = this.key_card(that), that.key_card(this)
    if not that.won:
        text = msg("Only captured cards make yaku. Laying {other} would win nothing.")
        yield 0.8, text.given(other=_face(other))
        return
    if len(this.won) > len(that.won):
        yield 1.5, msg("It wins all four cards of the month. {other} would win two.", other=_face(other))
    if card.worth > other.worth == 1:
        text = msg("{card} is worth more than {other}: it takes ten plains to make a yaku.")
        yield 0.6, text.given(card=_face(card), other=_face(other))
    if this.hand and this.takers(card) > this.takers(other) > 0:
        text = msg("Take this first: {count} unseen cards could steal it, and only one could steal {other}.")
        yield 0.9, text.given(count=this.takers(card), other=_face(other))


def _lays(this: After, that: After) -> Iterator[Fact]:
    if this.won:
        return
    card, other = this.card, that.card
    risk, other_risk = this.takers(card), 0 if that.won else that.takers(other)
    if other_risk and not risk:
        yield 5, msg("Your opponent can't capture this, but might capture {other}.", other=_face(other))
    if matches(card, this.hand) and not matches(other, that.hand) and not that.won:
        text = msg("Your {mate} can capture it later. You hold nothing to win back {other}.")
        yield 1.2, text.given(mate=_face(best_of(matches(card, this.hand))), other=_face(other))
    if other_risk and other.worth > card.worth:
        for goal in this.goals_with(other):
            if _counts(this, other, goal) and goal.have > _have(this, goal.yaku):
                text = msg("Give up the cheaper card, and keep {other} for {yaku}.")
                weight = 1 + _promise(goal.yaku, goal.need - goal.have) / 2
                yield weight, text.given(other=_face(other), yaku=goal.yaku.title)
    if 0 < risk < other_risk:
        text = plural(
            "Only {n} unseen card can capture it, but {more} can capture {other}.",
            "Only {n} unseen cards can capture it, but {more} can capture {other}.",
            risk,
        )
        yield 0.7, text.given(more=other_risk, other=_face(other))


def _have(after: After, yaku: Yaku) -> int:
    return next((goal.have for goal in after.goals if goal.yaku is yaku), 0)


def _next_rise(view: KoiKoiView, seat: int) -> After | None:
    """Find the capture, already on the field, that would add the most points next turn."""
    moves = (move for card in view.hand for move in view.choices_for(card) if isinstance(move, Lay))
    rises = (After(view, move) for move in moves if raised(view, seat, view.capture(move)))
    return max(rises, key=lambda after: after.points, default=None)


def lead_on_stopping(view: KoiKoiView, seat: int) -> int:
    return view.scores[seat] - view.scores[1 - seat] + view.payout(seat).total * (1 + view.rules.japan)


def _why_stop(view: KoiKoiView, seat: int, sure: bool) -> Text:
    points = n_points(view.payout(seat).total)
    if sure:
        return msg("Stop, and the match is yours. Calling could only put that at risk.")
    if yaku := threat(view, seat):
        text = msg("Calling risks {points}, and your opponent is one capture from scoring {yaku}.")
        return text.given(points=points, yaku=yaku.title)
    if len(view.hand) <= LATE:
        return plural(
            "Calling risks {points}, and you have just {n} turn left to score again.",
            "Calling risks {points}, and you have just {n} turns left to score again.",
            len(view.hand),
            points=points,
        )
    if not _next_rise(view, seat):
        return msg("Calling risks {points}, and nothing you can capture yet would add more.", points=points)
    if (lead := lead_on_stopping(view, seat)) > 0:
        return msg("Stopping puts you {lead} ahead. Calling would put that at risk.", lead=lead)
    return msg("Calling risks {points}: if your opponent stops first, you get none.", points=points)


def _why_call(view: KoiKoiView, seat: int) -> Text:
    gap, points = -lead_on_stopping(view, seat), n_points(view.payout(seat).total)
    if view.round == view.rules.rounds and gap >= 0:
        lost, tied = msg("Stopping now would lose the match."), msg("Stopping now would only tie the match.")
        return lost if gap else tied
    if rise := _next_rise(view, seat):
        text = msg("Stopping scores {points}, but your {card} could add more next turn.")
        return text.given(points=points, card=_face(rise.card))
    if not threat(view, seat, view.hand):
        text = msg("Your opponent needs more than one capture to score, so try to beat {points}.")
        return text.given(points=points)
    if gap > 0:
        return msg("Stopping would still leave you {gap} behind, so play for more.", gap=gap)
    if len(view.hand) > LATE:
        text = msg("Stopping scores {points}, but you have {turns} turns left to add more.")
        return text.given(points=points, turns=len(view.hand))
    return ""
