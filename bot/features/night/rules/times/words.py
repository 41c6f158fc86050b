"""The words of a start time in English, Finnish, Japanese and Filipino, and the tokens that they stand for.

A word that is not here makes the whole text unreadable. So leave out any that could mean two things, such as
the `half 8` that is 8:30 in Britain and 7:30 in Finland.
"""

from collections.abc import Iterator

from babel import Locale

WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]

LABELS = {
    "en": ("EEEE d MMMM, HH:mm", "EEEE d MMMM, HH:mm 'am'", "{} ({}), {}"),
    "fi": ("cccc d. MMMM 'klo' HH.mm", "cccc d. MMMM 'klo' HH.mm 'aamupäivällä'", "{} ({}), {}"),
    "ja": ("M月d日(E) HH:mm", "M月d日(E) 午前HH:mm", "{}（{}）、{}"),
    "fil": ("EEEE, MMMM d, HH:mm", "EEEE, MMMM d, HH:mm 'ng umaga'", "{} ({}), {}"),
}
"""How to word a moment; one from 10:00 to 11:59, which could pass for evening; and a label's three parts."""

NOT_ZONES = {"christmas", "easter", "reunion", "wake", "center", "midway", "eat", "cat", "wet", "west", "us"}
"""Names of zones that, beside a time, are more likely to be ordinary words."""

_MEANINGS = {
    "": "on, of, this, around, about, ish, sharp, from, starting, start, noin, alkaen, tänä, tasan, "
    "の, に, は, 頃, ごろ, くらい, ぐらい, 開始, スタート, 集合, ちょうど, 今から, "
    "ng, nang, na, mga, ngayong, po",
    # Days
    "yesterday": "yesterday, eilen, 昨日, kahapon",
    "today": "today, later today, tänään, 今日, 本日, きょう, ngayon, ngayong araw, mamaya, mamayang",
    "today morning": "this morning, tänä aamuna, 今朝, ngayong umaga",
    "today afternoon": "this afternoon, tänä iltapäivänä, ngayong hapon",
    "today evening": "this evening, tänä iltana",
    "today night": "tonight, tonite, 今夜, 今晩, こんや, ngayong gabi",
    "today latenight": "tänä yönä, ensi yönä",
    "tomorrow": "tomorrow, tomorow, tommorow, tommorrow, tmr, tmrw, tmw, huomenna, huomen, "
    "明日, あした, あす, bukas",
    "tomorrow evening": "huomisiltana, huomeniltana, 明晩",
    "in 2 days": "day after tomorrow, ylihuomenna, 明後日, あさって, makalawa, samakalawa",
    "next": "next, coming, ensi, ens, seuraava, seuraavana, 次の, 今度の, susunod, darating",
    "thisweek": "this week, tällä viikolla, tämän viikon, 今週",
    "nextweek": "next week, ensi viikolla, ensi viikon, 来週, susunod na linggo",
    "tue": "tues",
    "wed": "weds, miyerkoles, myerkules",
    "thu": "thur, thurs",
    "fri": "byernes",
    "sep": "sept",
    "th": "st, nd, rd, th, päivä, päivänä, pvä",
    "the": "the, ika, ika-",
    # Times of day
    "at": "at, @, klo, kello, kl, alas, alas-, ala, ala-",
    "oclock": "o'clock, o’clock, oclock",
    "am": "am, a.m, n.u, 午前",
    "pm": "pm, p.m, p, n.h, 午後",
    "morning": "morning, aamu, aamulla, aamuna, aamupäivällä, aamuyöllä, 朝, 早朝, "
    "umaga, madaling araw, madaling-araw",
    "daytime": "päivällä, 昼, お昼, tanghali",
    "afternoon": "afternoon, iltapäivä, iltapäivällä, iltapäivänä, 夕方, hapon",
    "evening": "evening, ilta, illalla, iltana",
    "night": "night, 夜, 晩, gabi, n.g",
    "latenight": "yöllä, yönä, 深夜, 夜中",
    "noon": "noon, midday, nn, keskipäivä, keskipäivällä, 正午, tanghaling tapat",
    "midnight": "midnight, mn, keskiyö, keskiyöllä, puoliltaöin, hatinggabi, hating gabi",
    "half": "and a half, 半, y medya, y media, imedya, i medya",
    "past": "past, yli",
    "before": "vaille, vailla",
    "30 minutes past": "half past",
    "30 minutes before": "puoli, puol",
    "until": "until, till, til, ~, 〜, hanggang",
    # Lengths of time
    "in": "in, sa",
    "after": "after, あと, sa loob ng, pagkalipas ng, pagkatapos ng, makalipas ang",
    "later": "later, from now, päästä, kuluttua, 後, mula ngayon",
    "minutes": "minutes, minute, mins, min, m, minuutin, minuuttia, 分, minuto, minutos",
    "hours": "hours, hour, hrs, hr, tunnin, tuntia, t, 時間, oras",
    "days": "days, day, päivän, pv, araw",
    "days later": "日後",
    "weeks": "weeks, week, viikon, 週間",
    "1 minutes": "a minute",
    "15 minutes": "quarter, a quarter, quarter of an hour, a quarter of an hour, vartin, varttia",
    "30 minutes": "half an hour, half hour, a half hour, puolen tunnin, kalahating oras",
    "90 minutes": "puolentoista tunnin",
    "1 hours": "an hour",
    "1 days": "a day",
    "1 weeks": "a week",
    # People disagree on these, so no rule takes them.
    "unclear": "午前12時, 午後12時, 午前十二時, 午後十二時, isang araw",
    # Numbers
    "1": "one, yksi, yhden, una, isang",
    "2": "two, kaksi, kahden, parin, dos, dalawang",
    "3": "three, kolme, kolmen, tres, tatlong",
    "4": "four, neljä, neljän, kwatro, kuwatro, apat",
    "5": "five, viisi, viiden, viittä, singko, limang",
    "6": "six, kuusi, kuuden, sais, anim",
    "7": "seven, seitsemän, siyete, syete, pitong",
    "8": "eight, kahdeksan, kasi, otso, walong",
    "9": "nine, yhdeksän, ysi, nuwebe, nwebe, siyam",
    "10": "ten, kymmenen, kymmentä, diyes, dyes, sampung",
    "11": "eleven, yksitoista, onse",
    "12": "twelve, kaksitoista, dose",
    "15": "fifteen, kinse",
    "30": "thirty, trenta",
}
_THEMSELVES = "and, h, to, la, -, 年, 月, 日, 時, から, まで"
"""These have several uses, which the reader tells apart by what is beside them."""
_FINNISH_HOURS = (
    "yhdeltä, kahdelta, kolmelta, neljältä, viideltä, kuudelta, seitsemältä seiskalta, kahdeksalta kasilta, "
    "yhdeksältä ysiltä, kymmeneltä kympiltä, yhdeltätoista, kahdeltatoista"
)
_KANJI = ["", *"一二三四五六七八九"]


def vocabulary() -> Iterator[tuple[str, str]]:
    """Give each word with its tokens. Of two entries for a word, the later counts."""
    for language in LABELS:
        locale = Locale.parse(language)
        for names, tokens, first in ((locale.days, WEEKDAYS, 0), (locale.months, MONTHS, 1)):
            for use in ("format", "stand-alone"):
                for width in ("wide", "abbreviated"):
                    for number, name in names[use][width].items():
                        if not name[0].isdigit():
                            yield name, tokens[number - first]
    for day, token in zip("月火水木金土日", WEEKDAYS, strict=True):
        yield f"{day}曜", token
    for number in range(1, 60):
        tens, ones = divmod(number, 10)
        yield (f"{_KANJI[tens]}十".removeprefix("一") if tens else "") + _KANJI[ones], str(number)
    for hour, words in enumerate(_FINNISH_HOURS.split(", "), start=1):
        yield from ((word, f"at {hour}") for word in words.split())
    yield from ((word, meaning) for meaning, words in _MEANINGS.items() for word in words.split(", "))
    yield from ((word, word) for word in _THEMSELVES.split(", "))
