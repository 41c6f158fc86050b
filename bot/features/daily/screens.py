"""What a daily deal adds to a hand, its ranking, and a result to share."""

from collections.abc import Callable

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, heading, lines, small, when
from bot.blocks.screen import Button, ButtonStyle, Row, Screen
from bot.features.daily.rules import DAILY, Attempt, Board, Deal, Ranking
from bot.games.registry import PARTS
from bot.tables.names import FORMER_PLAYER
from bot.tables.table import Ending, Table
from bot.ui.feature import Result, Turn
from bot.ui.screens.people import distinct, user_name
from engines.registry import GAMES
from engines.text import Text, all_of, msg, plural, sentences
from engines.words import remarked, signed

SHOWN = 10
PLAY_TODAY = msg("Play today's deal")


def on_turn(table: Table, _: object, __: object, turn: Turn) -> Turn:
    if table.occasion != DAILY:
        return turn
    text = (
        msg("It closes {when}.")
        if any(move.seat == 0 for move in table.moves)
        else msg("You get one try, starting with your first move. It closes {when}.")
    )
    return turn._replace(status=lines(turn.status, small(text.given(when=when(table.secret_until or 0)))))


def on_result(clock: Callable[[], float], table: Table, _: object, result: Result) -> Result:
    if table.occasion != DAILY:
        return result
    if table.ending is Ending.DECLINED:
        return result._replace(onward=[Button(PLAY_TODAY, Ids()("daily", table.game), ButtonStyle.GOOD)])
    replay = [] if table.is_secret(clock()) else [Button(msg("Replay"), Ids(table.id)("replay"))]
    ranking = Button(msg("Par and ranking"), Ids(table.id)("ranking"), ButtonStyle.GOOD)
    return result._replace(looks_back=[*result.looks_back, *replay], onward=[ranking])


def ranking_id(deal: Deal) -> str:
    return Ids()("past-ranking", deal.game, deal.day.number)


def ranking_screen(board: Board, user_id: int, in_points: bool, now: float) -> Screen:
    (ranking, day_before, streak), deal = board, board.ranking.deal
    attempts, own = (
        [*(day_before.attempts if day_before else ()), *ranking.attempts],
        ranking.attempt_of(user_id),
    )
    names = distinct({each.user_id: each.name for each in attempts if not each.erased})

    def name_of(attempt: Attempt) -> Text:
        return remarked(names.get(attempt.user_id, FORMER_PLAYER), msg("you") if attempt is own else "")

    rows = [
        msg("**{rank}.** {name}: **{rating}**", rank=rank, name=name_of(each), rating=_score(each))
        for number, (rank, each) in enumerate(ranking.rows(user_id))
        if number < SHOWN or each is own
    ]
    before = all_of(map(name_of, day_before.winners[:SHOWN])) if day_before else ""
    unit = (
        msg("Your score is how many points you finish ahead of the best computer.")
        if in_points
        else msg("Your score is how many fewer cards you have left than the best computer.")
    )
    closed, secret = now >= deal.day.closes_at, now < deal.secret_until
    day = f"<t:{round(deal.day.closes_at - 12 * 3600)}:D>" if closed else ""
    buttons = [] if secret else _replays(ranking, own)
    if secret and own and not own.hidden and deal.scope_id > 0:
        buttons.append(Button(msg("Share"), Ids(own.table_id)("share"), ButtonStyle.MAIN))
    if day_before:
        buttons.append(Button(msg("The day before"), ranking_id(day_before.deal)))
    games = [
        Button(game.title, Ids()("daily", name))
        for name, game in GAMES.items()
        if name != deal.game and PARTS[name].daily
    ]
    return Screen(
        [
            lines(
                heading(dotted(title(deal), day)),
                _against_par(own, deal),
                days_in_a_row(streak) if own else "",
            ),
            lines(*rows),
            small(
                before and msg("Best the day before: {names}", names=before),
                sentences(unit, msg("Par is what the expert scored in your seat.")),
                sentences(
                    "" if closed else msg("The next deal comes {when}.", when=when(deal.day.closes_at)),
                    msg("Replays open {when}.", when=when(deal.secret_until)) if secret else "",
                ),
            ),
            Row(buttons),
            Row([Button(PLAY_TODAY, Ids()("daily", deal.game), ButtonStyle.GOOD)] if closed else games),
        ]
    )


def _replays(ranking: Ranking, own: Attempt | None) -> list[Button]:
    best = [each for each in ranking.winners if not each.erased and each is not own][:1]
    buttons = [Button(msg("Winner's replay"), Ids(each.table_id)("replay")) for each in best]
    return buttons + ([Button(msg("My replay"), Ids(own.table_id)("replay"))] if own else [])


def share_screen(board: Board, own: Attempt) -> Screen:
    """It gives no card, and not even the score, which would say how good the deal is."""
    deal = board.ranking.deal
    played = msg("**{name}** played the daily {game}", name=user_name(own.name), game=GAMES[deal.game].title)
    return Screen(
        [
            lines(played, dotted(over_par(own, deal), days_in_a_row(board.streak))),
            Row([Button(PLAY_TODAY, Ids()("daily", deal.game), ButtonStyle.MAIN)]),
        ]
    )


def title(deal: Deal) -> Text:
    return msg("Daily {game}", game=GAMES[deal.game].title)


def _score(attempt: Attempt) -> Text:
    return msg("gave up") if attempt.margin is None else signed(attempt.margin)


def _against_par(own: Attempt | None, deal: Deal) -> Text:
    if own is None:
        return msg("Par: **{par}**", par=signed(deal.par))
    text = msg("You: **{score}** · Par: **{par}**", score=_score(own), par=signed(deal.par))
    return lines(text, "" if own.margin is None else over_par(own, deal))


def over_par(attempt: Attempt, deal: Deal) -> Text:
    if attempt.margin is None:
        return msg("🏳️ Gave up")
    if lead := attempt.margin - deal.par:
        text = msg("🟩 {count} better than the expert") if lead > 0 else msg("🟥 {count} behind the expert")
        return text.given(count=abs(lead))
    return msg("🟨 Tied with the expert")


def days_in_a_row(streak: int) -> Text:
    return plural("🔥 {n} day in a row", "🔥 {n} days in a row", streak)
