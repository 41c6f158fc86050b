"""The morning post, and how a manager sets it up."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, dotted, heading, lines, marked, small, when
from bot.blocks.screen import Block, Button, ButtonStyle, Image, Row, Screen, Section
from bot.features.daily.rules import Attempt, Ranking
from bot.features.daily.screens import PLAY_TODAY, over_par, ranking_id, title
from bot.features.home.rules import Feat, Home, Post, State, Week, named
from bot.games.registry import PARTS
from bot.storage.preferences import ServerSettings
from bot.ui.screens.people import distinct
from bot.ui.screens.settings import language_menu, zone_menu
from engines.registry import GAMES
from engines.text import Ordinal, Text, all_of, commas, msg, plural, term
from engines.words import remarked, signed
from rendering import Face
from rendering.standings import Placing, draw_podium

MOST_NAMES = 15
_USE_THIS_CHANNEL = Button(msg("Post daily results here"), Ids()("home", "here"), ButtonStyle.GOOD)
HELLO = [_USE_THIS_CHANNEL, Button(msg("Time zone and language"), Ids()("home"))]


def on_podium(post: Post) -> list[int]:
    return [each.user_id for ranking in post.yesterday[:1] for each, _ in _leaders(ranking)]


def morning_screen(post: Post, faces: Mapping[int, Face | None]) -> Screen:
    """Today's part names who has played, and gives no score, which would say how good the deal is."""
    first = post.yesterday[0] if post.yesterday else None
    game = first.deal.game if first else next(iter(GAMES))
    streak = plural(
        "🔥 This server has played {n} day in a row.",
        "🔥 This server has played {n} days in a row.",
        post.streak,
    )
    more = [
        Button(each.title, Ids()("daily", name))
        for name, each in GAMES.items()
        if name != game and PARTS[name].daily
    ]
    return Screen(
        [
            *(_podium(first, faces) if first else ()),
            *map(_in_brief, post.yesterday[1:]),
            _crowns(post.week),
            lines(
                heading(msg("Today")), streak if post.streak > 1 else "", _night(post), _played(post.today)
            ),
            Row([Button(PLAY_TODAY, Ids()("daily", game), ButtonStyle.GOOD)]),
            Row(more),
        ]
    )


def _leaders(ranking: Ranking) -> list[tuple[Attempt, Placing]]:
    top = [(rank, each) for rank, each in named(ranking) if rank <= 3 and each.margin is not None][:3]
    names = distinct({each.user_id: each.name for _, each in top})
    return [(each, Placing(rank, names[each.user_id], each.margin or 0, 1)) for rank, each in top]


def _line(row: Placing) -> Text:
    return msg(
        "**{place}** {name}: {score}", place=Ordinal(row.place), name=row.name, score=signed(row.percent)
    )


def _par(ranking: Ranking) -> Text:
    winner = msg("Winner: {result}")
    best = [winner.given(result=over_par(each, ranking.deal)) for each, _ in _leaders(ranking)[:1]]
    return dotted(msg("Par: **{par}**", par=signed(ranking.deal.par)), *best)


def _ranking(ranking: Ranking) -> Button:
    return Button(msg("Ranking"), ranking_id(ranking.deal))


def _podium(ranking: Ranking, faces: Mapping[int, Face | None]) -> Iterator[Block]:
    yield heading(msg("Yesterday's {game}", game=GAMES[ranking.deal.game].title))
    if rows := [row._replace(face=faces.get(each.user_id)) for each, row in _leaders(ranking)]:
        words = lines(*map(_line, rows))
        yield Image(partial(draw_podium, rows, [], score=signed), words, lambda: words)
    yield Section(_par(ranking), _ranking(ranking))


def _in_brief(ranking: Ranking) -> Block:
    best = [_line(row) for _, row in _leaders(ranking)[:1]]
    return Section(lines(bold(title(ranking.deal)), *best, small(_par(ranking))), _ranking(ranking))


def _crowns(week: Week) -> Text:
    def crown(mark: str, what: Text, feats: Sequence[Feat], how_much: Text) -> Text:
        names = all_of(distinct({each.user_id: each.name for each in feats[:3]}).values())
        return marked(mark, msg("{option}: {value}", option=what, value=remarked(bold(names), how_much)))

    told = []
    for top in week.best[:1]:
        won = plural("{n} deal won", "{n} deals won", top.size)
        told.append(crown("👑", msg("Best at the daily deals"), week.best, won))
    for top in week.climb[:1]:
        same = [each for each in week.climb if each.game == top.game]
        told.append(
            crown("📈", msg("Biggest climb"), same, commas([GAMES[top.game].title, signed(top.size)]))
        )
    for top in week.last[:1]:
        same, times = (
            [e for e in week.last if e.game == top.game],
            plural("last {n} time", "last {n} times", top.size),
        )
        told.append(crown("💩", PARTS[top.game].last_of_the_week, same, times))
    return lines(heading(msg("Last week")), *told) if told else ""


def _night(post: Post) -> Text:
    if post.night is None:
        return ""
    at, channel = post.night[0], f"<#{post.night[1]}>"
    return msg("🌙 The next game night is {when}, in {channel}.", when=when(at), channel=channel)


def _played(today: Sequence[Ranking]) -> Text:
    names = [*distinct({each.user_id: each.name for ranking in today for _, each in named(ranking)}).values()]
    if not names:
        return msg("Nobody has played today's deal yet.")
    shown = commas([*names[:MOST_NAMES], "…" * (len(names) > MOST_NAMES)])
    return msg("Played today ({count}): {names}", count=len(names), names=shown)


def _status(home: Home) -> Text:
    channel = f"<#{home.channel_id}>"
    value = channel if home.state is State.ON else term("setting", "off")
    lost = msg("I can't post in {channel} any more, so the morning post is off.", channel=channel)
    return lines(
        bold(msg("{option}: {value}", option=msg("Home channel"), value=value)),
        marked("⚠️", lost) if home.state is State.LOST else "",
        small(msg("One post at 9:00, if someone played `/daily` the day before. It doesn't ping anyone.")),
    )


def setting(home: Home) -> Section:
    return Section(_status(home), Button(term("a home channel", "Set up"), Ids()("home")))


def setup_screen(home: Home, here: int, server: ServerSettings, language: str, now: float) -> Screen:
    is_here = home.state is State.ON and home.channel_id == here
    off = [Button(msg("Turn off"), Ids()("home", "off"))] * (home.state is not State.OFF)
    return Screen(
        [
            _status(home),
            Row([*[_USE_THIS_CHANNEL] * (not is_here), *off]),
            lines(
                bold(msg("Time zone and language")),
                small(msg("For any other zone, use `/settings time_zone:`.")),
            ),
            zone_menu(Ids()("home-zone"), server.time_zone, language, now),
            language_menu(Ids()("home-language"), server.language, of_server=True),
        ]
    )
