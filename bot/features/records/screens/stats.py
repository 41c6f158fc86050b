"""A player's record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial, reduce

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, dotted, heading, lines, small
from bot.blocks.screen import Block, Button, Image, Row, Screen, Section
from bot.features.records.rules.ledger import PEOPLE, HeadToHead, Score, Tally
from bot.features.records.store.standings import Profile
from bot.games.registry import PARTS
from bot.ui.screens.people import distinct, user_name
from engines.registry import GAMES
from engines.text import Text, msg, plural
from engines.words import n_games, remarked
from rendering import draw_rating

_AGAINST = {
    PEOPLE: msg("People"),
    "beginner": msg("Beginner computers"),
    "casual": msg("Casual computers"),
    "skilled": msg("Skilled computers"),
    "expert": msg("Expert computers"),
}


PROVISIONAL = msg("provisional")
WHY_IT_ROSE = msg(
    "A rating is a cautious guess. It can go up without a win, as I get to know a player better."
)


def stats_screen(
    user_id: int, name: str, game: str, profile: Profile, added: Sequence[Text], shareable: bool
) -> Screen:
    """Show one game in full, or all of them in brief."""
    title = _title(name, game)
    if not any(game in ("", tally.game) for tally in profile.tallies):
        return Screen(
            [lines(title, msg("No finished games in this server yet. `/solo` or `/play` starts one."))]
        )
    blocks: list[Block] = [lines(title, *added)]
    links = [Button(msg("Share"), Ids()("share-stats", game))] * shareable
    if game:
        links[:0] = [
            Button(msg("All games"), Ids()("stats", user_id)),
            Button(msg("Leaderboard"), Ids()("leaders", game)),
        ]
        blocks += [lines(_rating(profile, game), *_scores(profile, game)), _graph(profile, game)]
        blocks += _game_stats(profile, game)
    else:
        for each in GAMES:
            if text := _in_brief(profile, each):
                blocks.append(Section(text, Button(msg("More"), Ids()("stats", user_id, each))))
        blocks.append(_graph(profile, _favourite(profile)))
    return Screen([*blocks, _head_to_heads(profile.head_to_heads), Row(links)])


def shared_stats(name: str, game: str, profile: Profile, added: Sequence[Text]) -> Screen:
    """It leaves out the head-to-head scores, which are the others' records too."""
    if not game:
        briefs = [_in_brief(profile, each) for each in GAMES]
        return Screen([lines(_title(name, game), *added, *briefs), _graph(profile, _favourite(profile))])
    text = lines(_title(name, game), *added, _rating(profile, game), *_scores(profile, game))
    return Screen([text, _graph(profile, game), *_game_stats(profile, game)])


def _title(name: str, game: str) -> Text:
    who = user_name(name)
    return heading(msg("{name} at {game}", name=who, game=GAMES[game].title) if game else who)


def _in_brief(profile: Profile, game: str) -> Text:
    scores = _scores(profile, game)
    return lines(bold(GAMES[game].title), _rating(profile, game), *scores) if scores else ""


def _favourite(profile: Profile) -> str:
    return max(profile.ratings, key=lambda each: profile.ratings[each].row.games, default="")


def _rating(profile: Profile, game: str) -> Text:
    if game not in profile.ratings:
        return ""
    rank, row = profile.ratings[game]
    text = msg("Rating **{rating}**, number {rank} here") if rank else msg("Rating **{rating}**")
    streak = min((t.streak for t in profile.tallies if (t.game, t.against) == (game, PEOPLE)), default=0)
    rose_losing = streak < 0 and row.curve[-1] > min(row.curve[streak - 1 :])
    text = text.given(rating=row.rating, rank=rank or 0)
    return lines(
        remarked(text, PROVISIONAL if row.provisional else ""), small(WHY_IT_ROSE if rose_losing else "")
    )


def score_against(against: Text, score: Score) -> Text:
    text = (
        msg("{against}: {won} won, {lost} lost, {tied} tied")
        if score.ties
        else msg("{against}: {won} won, {lost} lost")
    )
    return text.given(against=against, won=score.wins, lost=score.losses, tied=score.ties)


def _scores(profile: Profile, game: str) -> list[Text]:
    tallies = {tally.against: tally for tally in profile.tallies if tally.game == game}
    return [
        lines(score_against(title, tally), small(dotted(n_games(tally.games), *_streaks(tally))))
        for against, title in _AGAINST.items()
        if (tally := tallies.get(against))
    ]


def _streaks(tally: Tally) -> Iterator[Text]:
    if tally.streak > 0:
        yield plural("won the last one", "won the last {n}", tally.streak)
    if tally.streak < 0:
        yield plural("lost the last one", "lost the last {n}", -tally.streak)
    if tally.best_streak:
        yield msg("best streak {count}", count=tally.best_streak)


def _game_stats(profile: Profile, game: str) -> Iterator[Text]:
    stats = PARTS[game].stats
    for title, people in ((msg("Against people"), True), (msg("Against computers"), False)):
        counts = [t.stats for t in profile.tallies if t.game == game and (t.against == PEOPLE) == people]
        if counts and (described := stats.describe(Counter(reduce(stats.add, counts)))):
            yield lines(bold(title), *described)


def _graph(profile: Profile, game: str) -> Block:
    if game not in profile.ratings:
        return ""
    curve, title = profile.ratings[game].row.curve, GAMES[game].title
    words = plural(
        "{game} rating over the last {n} rated game: from {first} to {last}, with a low of {low} and a "
        "high of {high}.",
        "{game} rating over the last {n} rated games: from {first} to {last}, with a low of {low} and a "
        "high of {high}.",
        len(curve) - 1,
    ).given(game=title, first=curve[0], last=curve[-1], low=min(curve), high=max(curve))
    return Image(partial(draw_rating, curve, msg("{game} rating", game=title)), words, lambda: words)


def _head_to_heads(head_to_heads: Sequence[HeadToHead]) -> Text:
    names = distinct({each.other_id: each.other_name for each in head_to_heads})
    scores = lines(*(score_against(msg("Against {name}", name=names[r.other_id]), r) for r in head_to_heads))
    return scores and lines(bold(msg("Head to head")), scores)
