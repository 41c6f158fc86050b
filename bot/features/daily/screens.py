"""A daily deal's ranking, and a result to share."""

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, heading, lines, small, when
from bot.blocks.screen import Button, ButtonStyle, Row, Screen
from bot.features.daily.rules import DAILY, Attempt, Board, margin_of, ranked, streak
from bot.tables.table import Table
from bot.ui.feature import Result
from bot.ui.screens.people import distinct
from engines.registry import GAMES
from engines.text import Text, all_of, msg, plural, sentences
from engines.words import remarked, signed

SHOWN = 10
_GAVE_UP = msg("gave up")


def on_result(table: Table, _: object, result: Result) -> Result:
    ranking = Button(msg("Par and ranking"), Ids(table.id)("ranking"), ButtonStyle.GOOD)
    return result._replace(onward=[ranking]) if table.occasion == DAILY else result


def ranking_screen(table: Table, board: Board, user_id: int) -> Screen:
    names = distinct({each.user_id: each.name for each in (*board.day_before, *board.attempts)})
    rows, deal = ranked(board.attempts), board.deal

    def line(rank: int, attempt: Attempt) -> Text:
        name = remarked(names[attempt.user_id], msg("you") if attempt.user_id == user_id else "")
        score = _GAVE_UP if attempt.margin is None else signed(attempt.margin)
        return msg("**{rank}.** {name}: **{rating}**", rank=rank, name=name, rating=score)

    before = [each for rank, each in ranked(board.day_before) if rank == 1 and each.margin is not None]
    winners = all_of(names[each.user_id] for each in before[:SHOWN])
    unit = (
        msg("A score is your lead over the best computer, in points.")
        if table.view(None).has_points
        else msg("A score is your lead over the best computer, in cards left.")
    )
    others = [Button(game.title, Ids()("daily", name)) for name, game in GAMES.items() if name != table.game]
    return Screen(
        [
            lines(heading(_title(table)), _against_par(table, board), _streak(board)),
            lines(*(line(*row) for n, row in enumerate(rows) if n < SHOWN or row[1].user_id == user_id)),
            small(
                winners and msg("Best the day before: {names}", names=winners),
                sentences(unit, msg("Par is what the expert scored in your seat.")),
                msg("The next deal comes {when}.", when=when(deal.closes_at)),
            ),
            Row([Button(msg("Share"), Ids(table.id)("share"), ButtonStyle.MAIN), *others]),
        ]
    )


def share_screen(table: Table, board: Board) -> Screen:
    """It gives no card, and not even the score, which would say how good the deal is."""
    return Screen(
        [
            lines(
                msg("**{name}** played the daily {game}", name=table.names[0], game=table.engine.title),
                dotted(_over_par(table, board), _streak(board)),
            ),
            Row([Button(msg("Play today's deal"), Ids()("daily", table.game), ButtonStyle.MAIN)]),
        ]
    )


def _title(table: Table) -> Text:
    return msg("Daily {game}", game=table.engine.title)


def _against_par(table: Table, board: Board) -> Text:
    margin = margin_of(table)
    score = _GAVE_UP if margin is None else signed(margin)
    par = signed(board.deal.par)
    text = msg("You: **{score}** · Par: **{par}**", score=score, par=par)
    return lines(text, "" if margin is None else _over_par(table, board))


def _over_par(table: Table, board: Board) -> Text:
    if (margin := margin_of(table)) is None:
        return msg("🏳️ Gave up")
    if lead := margin - board.deal.par:
        text = msg("🟩 {count} better than the expert") if lead > 0 else msg("🟥 {count} behind the expert")
        return text.given(count=abs(lead))
    return msg("🟨 Level with the expert")


def _streak(board: Board) -> Text:
    return plural("🔥 {n} day in a row", "🔥 {n} days in a row", streak(board.days_played, board.deal.day))
