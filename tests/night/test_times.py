"""A start time is read right, or refused with the cause."""

import random
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.features.night.rules.times import a_week_on, possible_starts, start_label, start_time
from bot.tables.errors import Refusal

HELSINKI, TOKYO, MANILA, NEW_YORK = "Europe/Helsinki", "Asia/Tokyo", "Asia/Manila", "America/New_York"
TUESDAY = "2027-07-06 14:07"


def at(wall, zone):
    """A time such as `09 20:00` is in July 2027."""
    whole = wall if wall.startswith("202") else f"2027-07-{wall}"
    return datetime.fromisoformat(whole).replace(tzinfo=ZoneInfo(zone)).timestamp()


def rows(table):
    return [(zone, typed, right) for zone, right, texts in table for typed in texts.split("; ")]


RIGHT = [
    (
        TOKYO,
        "06 20:00",
        "20時; ２０：００; 午後8時; 夜8時; 今夜8時; 今日の20時から; 二十時; 20時頃; 本日20:00開始; PM8:00",
    ),
    (TOKYO, "06 20:00", "日本時間20時; 20時 JST; 20:00〜; `20:00`; 夜8時から10時まで"),
    (TOKYO, "06 20:30", "20時半; 20時30分; 午後8時半; 今晩八時半; 20時30"),
    (
        TOKYO,
        "06 21:00",
        "21時〜23時; 21時～23時半; 21:00~23:00; 21時から23時まで; 21-23時; 21時〜25時; 夜9時〜朝1時",
    ),
    (TOKYO, "06 16:07", "2時間後; 120分後; あと2時間; 今から二時間後"),
    (TOKYO, "06 15:37", "1時間半後; 1時間30分後"),
    (TOKYO, "07 01:00", "25時; 今夜1時; 深夜1時; 明日の午前1時"),
    (TOKYO, "07 00:00", "24時; 24:00; 今夜12時; 今夜0時"),
    (TOKYO, "07 12:00", "明日の正午; あした昼12時; 明日午後0時"),
    (TOKYO, "08 20:00", "明後日20時; あさっての夜8時; 2日後の20時"),
    (
        TOKYO,
        "09 20:00",
        "9日 20:00; 9日20時; 7月9日 20時; 7/9 20:00; 7/9(金) 20:00; 2027年7月9日（金）20時; 金 20時",
    ),
    (TOKYO, "09 20:00", "2027/07/09 20:00; 今週の金曜20時; 金曜の夜8時; 20時 9日"),
    (TOKYO, "10 21:00", "土曜21時; 土曜日の21時; 今度の土曜 21:00"),
    (TOKYO, "10 01:00", "金曜25時"),
    (TOKYO, "07 04:00", "深夜4時; 28時"),
    (TOKYO, "11 20:00", "日曜20時; 日 20:00; 11日(日)20時"),
    (TOKYO, "12 20:00", "月曜20時; 来週の月曜20時; 7/12 月 20時"),
    (TOKYO, "17 21:00", "来週の土曜21時; 来週土曜日21:00"),
    (
        HELSINKI,
        "06 20:00",
        "klo 20; 20h; 20.00; KLO20; tänään 20; kello 8 illalla; tänä iltana kahdeksalta; 2000",
    ),
    (
        HELSINKI,
        "06 20:00",
        "klo 20–23; 20-22; 20.00-22.30; klo 20 alkaen; klo 20 Suomen aikaa; 20:00 EET; 19:00 CET",
    ),
    (
        HELSINKI,
        "06 20:00",
        "17:00 UTC; 17:00 GMT; 20:00 UTC+3; 22:30 GMT+5:30; 1pm ET; 6pm UK time; 12:00 UTC-5",
    ),
    (HELSINKI, "06 20:07", "klo 20.07; 20:07"),
    (
        HELSINKI,
        "06 20:30",
        "20h30; 20,30; 20 30; 2030; puoli yhdeksän illalla; tänä iltana puoli 9; klo 20.30.",
    ),
    (HELSINKI, "06 20:45", "varttia vaille 9 illalla"),
    (HELSINKI, "06 15:07", "tunnin päästä; 60 min päästä; 1 h kuluttua"),
    (HELSINKI, "06 14:37", "puolen tunnin päästä; 30 minuutin kuluttua"),
    (HELSINKI, "06 15:37", "puolentoista tunnin päästä; 1,5 tunnin päästä"),
    (HELSINKI, "07 20:30", "huomenna klo 20.30; huomenna 20:30; ke 20.30; keskiviikkona klo 20.30"),
    (HELSINKI, "07 10:07", "in 20h; 20 tunnin päästä"),
    (HELSINKI, "08 20:00", "ylihuomenna klo 20; to 20.00; to klo 20; torstaina 20"),
    (
        HELSINKI,
        "09 20:00",
        "9.7. 20:00; 9.7. klo 20; 9.7 20.00; 09.07. 20.00; 9.7.2027 klo 20; pe 9.7. klo 20; pe 20",
    ),
    (
        HELSINKI,
        "09 20:00",
        "9. heinäkuuta klo 20; perjantai-iltana kasilta; klo 20 9.7.; 9/7 20:00; 9.7.27 20:00",
    ),
    (
        HELSINKI,
        "09 20:00",
        "2027-07-09 20:00; 2027-07-09T20:00; 2027-07-09T17:00:00Z; 2027-07-09T13:00-04:00",
    ),
    (HELSINKI, "09 20:00", "<t:1815152400>; <t:1815152400:F>;  <t:1815152400:R> "),
    (HELSINKI, "10 20:00", "la 20.00; la klo 20; ensi lauantaina klo 20; 10.07 20.00; 10. päivä klo 20"),
    (HELSINKI, "13 20:00", "viikon päästä klo 20; ensi tiistaina klo 20; ensi viikon tiistaina klo 20"),
    (
        MANILA,
        "06 20:00",
        "alas 8 ng gabi; mamaya 8pm; alas-otso ng gabi; mamayang gabi alas 8; ngayong gabi 8:00",
    ),
    (
        MANILA,
        "06 20:00",
        "8pm PST; 8pm PHT; 8pm PH time; mga 8pm mamaya; 8:00 n.g.; alas 8 hanggang alas 10 ng gabi",
    ),
    (MANILA, "06 20:30", "alas otso y medya ng gabi; alas 8:30 ng gabi; alas otso trenta ng gabi"),
    (MANILA, "06 14:37", "sa loob ng 30 minuto; pagkalipas ng kalahating oras; after 30 mins"),
    (MANILA, "07 13:00", "bukas ala una ng hapon; bukas ng tanghali ala-una"),
    (MANILA, "07 12:00", "bukas 12nn; bukas alas dose ng tanghali"),
    (MANILA, "07 00:00", "12mn; mamayang hatinggabi; alas dose ng gabi"),
    (MANILA, "08 20:00", "sa makalawa 8pm; Huwebes 8pm"),
    (
        MANILA,
        "10 20:00",
        "sa Sabado alas 8 ng gabi; Sabado ng gabi 8pm; Hulyo 10, 8pm; sa ika-10 ng Hulyo 8pm",
    ),
    (MANILA, "11 20:00", "sa Linggo 8pm; ngayong Linggo 8pm"),
    (
        NEW_YORK,
        "06 20:00",
        "8pm ET; 8pm EST; 8 PM EDT; 8 p.m.; 8p; 8pm Eastern Time; 5pm PT; 5pm PST; 7pm CST; 5pm LA",
    ),
    (
        NEW_YORK,
        "06 20:00",
        "8 tonight; 8 o'clock this evening; eight in the evening; 8pm-midnight; 8pm (New York)",
    ),
    (NEW_YORK, "06 19:00", "7-9pm; 7pm-9pm; 7 to 9 pm; 7pm - 9; from 7 until 9pm; 7–9 tonight; 7-9:30pm ET"),
    (NEW_YORK, "06 17:00", "tonight at 5"),
    (NEW_YORK, "06 21:00", "9-1 in the morning; 9-12am; 9pm-12; 9 to midnight; 9pm-12 midnight"),
    (NEW_YORK, "06 21:30", "tonight at 9:30; 930pm; 9 30 pm; half past 9 tonight; nine thirty pm; 09:30 PM"),
    (NEW_YORK, "06 20:45", "quarter to 9 pm; 15 minutes to 9pm"),
    (NEW_YORK, "06 14:52", "in 45 minutes; in 45m; 45 mins from now; in about 45 min"),
    (NEW_YORK, "06 15:37", "in an hour and a half; in 1.5 hours; in 1h30; in 1 hour and 30 minutes"),
    (NEW_YORK, "07 00:00", "midnight; 12am; tonight at 12; at midnight tonight"),
    (NEW_YORK, "07 01:00", "tonight at 1; 1am tonight; tomorrow 1am"),
    (NEW_YORK, "07 11:00", "tomorrow 11-1pm; tomorrow morning at 11"),
    (NEW_YORK, "07 12:00", "tomorrow at noon; tmrw 12pm; tomorrow 12:00; wed noon-3pm"),
    (NEW_YORK, "07 20:30", "tomorrow 20.30; 8:30pm ET tomorrow; tomorrow night at 8:30; tomorrow @ 8:30pm!"),
    (NEW_YORK, "08 20:00", "the day after tomorrow at 8pm; in 2 days at 8pm; thurs 8pm"),
    (
        NEW_YORK,
        "09 20:00",
        "7/9 8pm; July 9th at 8pm; 9 July 8 pm; on the 9th at 8pm; Fri, Jul 9, 2027 8:00 PM",
    ),
    (NEW_YORK, "09 20:00", "this friday - 8pm; fri 8-10pm; 8pm on Friday; 7/9/27 8pm; the 9th of July, 8pm"),
    (NEW_YORK, "09 21:00", "fri 9-10pm; fri 9pm; fri 9 pm"),
    (NEW_YORK, "10 20:00", "next sat 8pm; Saturday night at 8"),
    (NEW_YORK, "16 20:00", "fri 16 8pm; friday next week 8pm; Friday the 16th 8pm"),
    ("Asia/Kolkata", "06 20:00", "8pm IST"),
    ("Europe/Dublin", "06 20:00", "8pm IST"),
    ("America/Phoenix", "06 20:00", "8pm MST"),
    ("Australia/Brisbane", "06 20:00", "8pm AEST"),
    ("Etc/GMT-8", "06 20:00", "8pm; 21:00 Tokyo; 8pm UTC+8"),
]


@pytest.mark.parametrize(("zone", "typed", "right"), rows(RIGHT))
def test_what_people_type_is_read_right(zone, typed, right):
    assert start_time(typed, zone, at(TUESDAY, zone)) == at(right, zone)


REFUSED = [
    (
        HELSINKI,
        "morning or evening",
        "8:30; klo 8; huomenna 10.30; puoli 9; puoli 12; 8時; alas 8; at 8; 7-9; 2h; 830",
    ),
    (
        HELSINKI,
        "has already passed in Helsinki",
        "13:00; ti 13:00; 5.7. 20:00; eilen klo 20; 00:30; 今週の月曜20時",
    ),
    (HELSINKI, r"has already passed\. ", "<t:1000000000>; 8pm JST; in 0 minutes"),
    (HELSINKI, "14 days", "7.9. 20:00; 21.7. 20:00; 5日 20時; in 400 hours; 9.7.2028 20:00; <t:99999999999>"),
    (
        HELSINKI,
        "time of day",
        "fri; 9.7.; 20.07; 20.10.; pe 16; huomenna; 9日; 20日; 14日後; in 3 days; tonight",
    ),
    (HELSINKI, "time of day", "9 July 2027; 9 July 2030; bukas ng gabi"),
    (HELSINKI, "which day", "sat 9.7. 20:00; 31.6. 20:00; next week 8pm; 来週20時; tomorrow fri 8pm"),
    (MANILA, "which day", "sa susunod na linggo 8pm"),
    (HELSINKI, "could be <t:", "next wed 8pm; fri midnight; fri 12am; la klo 1 yöllä; 来週の日曜20時"),
    (TOKYO, "could be <t:", "tomorrow 8pm Honolulu"),
    (
        HELSINKI,
        "like a time",
        "soon; 20; 25:00; 20:60; 20:00 am; 8pm 9pm; fri sat 8pm; 45 min; 30分; 午後12時; ",
    ),
    (
        HELSINKI,
        "like a time",
        "10 to 9pm; 15 to 9pm; 8pm -5; until 9pm; after 8pm; after tomorrow 8pm; today in 20; 24h; 24 hrs",
    ),
    (
        HELSINKI,
        "like a time",
        "in 1 hour at 8; 8pm in 2 hours; 2 hours ago; 〜23時; 8pm ET PT; 8 and 10 pm; 8pm to",
    ),
    (HELSINKI, 'understand "last"', "last fri 8pm"),
    (HELSINKI, 'understand "half"', "half 8 tonight"),
    (HELSINKI, 'understand "christmas"', "Christmas 8pm"),
    (HELSINKI, 'understand "xyz"', "8pm XYZ; 8pm ET xyz"),
    (HELSINKI, 'understand "前"', "20時10分前"),
    (
        HELSINKI,
        "don't understand",
        "not fri 8pm; 8pm or 9pm; 20:00 +2; 再来週の月曜20時; every fri 8pm",
    ),
    (
        HELSINKI,
        "like a time",
        "tonight at 4; 2027-07-09 20:00-04:00; 20:00 UTC+15",
    ),
    (HELSINKI, "a time of day", "20-15; 9-23; tomorrow in 2 hours"),
    (HELSINKI, "don't understand", "8pm north"),
    (HELSINKI, "like a time", "20時まで; sa isang araw 8pm; sa isang linggo 8pm"),
    (NEW_YORK, "morning or evening", "tomorrow 9-12pm; 10:30; fri 8-12"),
    (HELSINKI, "Kolkata, Dublin or Jerusalem", "8pm IST"),
    ("UTC", "Los Angeles or Manila", "8pm PST"),
    (NEW_YORK, "Denver or Phoenix", "8pm MST"),
    ("Europe/London", "UTC or London", "8pm GMT"),
    ("Australia/Sydney", "New York or Sydney", "8pm EST"),
]


@pytest.mark.parametrize(("zone", "typed", "cause"), rows(REFUSED))
def test_what_is_unclear_is_refused_with_the_cause(zone, typed, cause):
    with pytest.raises(Refusal, match=cause):
        start_time(typed, zone, at(TUESDAY, zone))


@pytest.mark.parametrize(
    ("server", "now", "typed", "right"),
    [
        ("UTC", "06 20:30", "9pm EST", "06 21:00"),
        ("UTC", "06 20:30", "tomorrow 9pm EST", "07 21:00"),
        ("UTC", "2027-01-05 20:30", "9pm EST", "2027-01-05 21:00"),
        (NEW_YORK, "2027-03-13 20:00", "in 12 hours", "2027-03-14 09:00"),
        (NEW_YORK, "2027-11-06 20:00", "in 12 hours", "2027-11-07 07:00"),
        (NEW_YORK, "2027-11-06 20:00", "tomorrow 8pm", "2027-11-07 20:00"),
        (NEW_YORK, "2027-12-28 12:00", "1/2 8pm", "2028-01-02 20:00"),
        (NEW_YORK, "2027-12-28 12:00", "2日 20時", "2028-01-02 20:00"),
        (NEW_YORK, "2028-02-20 12:00", "29.2. 20:00", "2028-02-29 20:00"),
        (NEW_YORK, "2027-03-01 12:00", "mar 5 8pm", "2027-03-05 20:00"),
        (NEW_YORK, "10 00:30", "tonight at 1", "10 01:00"),
        (NEW_YORK, "10 00:30", "金曜25時", "10 01:00"),
        (NEW_YORK, "10 00:30", "tonight at 9", "10 21:00"),
    ],
)
def test_a_new_yorker_is_understood_at_the_edges_of_days_years_and_summer_time(server, now, typed, right):
    assert start_time(typed, server, at(now, NEW_YORK)) == at(right, NEW_YORK)


@pytest.mark.parametrize("now", ["2027-03-27 12:00", "2027-10-30 12:00"])
def test_an_hour_that_is_skipped_or_comes_twice_is_refused(now):
    with pytest.raises(Refusal, match="clocks change"):
        start_time("sun 03:30", HELSINKI, at(now, HELSINKI))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("fri 20:00", ["09 20:00"]),
        ("fri 8:30", ["09 08:30", "09 20:30"]),
        ("8:30", ["06 20:30"]),
        ("next wed 8pm", ["07 20:00", "14 20:00"]),
        ("in 45 minutes", ["06 14:52"]),
        ("8pm IST", []),
        ("13:00", []),
        ("", []),
    ],
)
def test_each_meaning_that_is_still_to_come_is_offered(typed, offered):
    now = at(TUESDAY, HELSINKI) + 20
    assert possible_starts(typed, HELSINKI, now) == [at(each, HELSINKI) for each in offered]


@pytest.mark.parametrize(
    ("language", "zone", "start", "label"),
    [
        ("en", HELSINKI, "09 20:00", "Friday 9 July, 20:00 (Helsinki), in 3 days"),
        ("en", "Etc/GMT-8", "07 10:00", "Wednesday 7 July, 10:00 am (UTC+8), in 20 hours"),
        ("fi", HELSINKI, "19 20:00", "maanantai 19. heinäkuuta klo 20.00 (Helsinki), 13 päivän päästä"),
        ("ja", TOKYO, "09 20:00", "7月9日(金) 20:00（東京）、3 日後"),
        ("fil", MANILA, "06 15:00", "Martes, Hulyo 6, 15:00 (Manila), sa 53 minuto"),
    ],
)
def test_a_start_is_worded_in_the_readers_language(language, zone, start, label):
    assert start_label(at(start, zone), zone, at(TUESDAY, zone), language) == label


@pytest.mark.parametrize("language", ["en", "fi", "ja", "fil"])
def test_a_label_that_comes_back_later_is_the_same_moment(language):
    rng = random.Random(language)
    places = sorted(zone for zone in available_timezones() if "/" in zone)
    cases = [(rng.choice(places), 1_800_000_000 + rng.randrange(800 * 86400)) for _ in range(400)]
    cases = [(zone, now, (now // 60 + rng.randint(6, rng.choice([200, 20_000]))) * 60) for zone, now in cases]
    clocks_go_back = int(at("2027-10-31 02:00", HELSINKI))
    cases += [(HELSINKI, clocks_go_back - 9000, clocks_go_back + n * 1800) for n in range(8)]
    for zone, now, start in cases:
        label = start_label(start, zone, now, language)
        assert len(label) <= 100
        assert start_time(label, zone, now + rng.randrange(300)) == start, (label, zone, now)


def test_a_moment_written_in_any_usual_way_is_never_read_as_another():
    rng, read = random.Random(1), 0
    dates = ["{d}.{m}.", "{d}.{m}", "{d:02}.{m:02}", "{d}/{m}", "{m}/{d}", "{m}-{d}", "{m}月{d}日", "{d}日"]
    dates += ["%b {d}", "{d} %B", "%a {d}", "%Y-%m-%d", "%a {d}.{m}.%Y", "the {d}th"]
    clocks = ["%H:%M", "%H.%M", "klo %H.%M", "{h}:%M %p", "{h}.%M%p", "%H時%M分", "%Hh%M", "%H%M", "{h}:%M"]
    for _ in range(3000):
        zone = rng.choice([HELSINKI, TOKYO, MANILA, NEW_YORK])
        now = datetime(2027, 1, 1, 12, tzinfo=ZoneInfo(zone)) + timedelta(rng.randrange(730))
        start = now + timedelta(minutes=5 * rng.randint(1, 14 * 288))
        form = " ".join(rng.sample([rng.choice(dates), rng.choice(clocks)], 2))
        if "{h}:%M" in form and "%p" not in form and start.hour == 0:
            continue  # A plain 12:30 is the one after noon.
        typed = start.strftime(form.format(d=start.day, m=start.month, h=start.hour % 12 or 12))
        with suppress(Refusal):
            assert start_time(typed, zone, now.timestamp()) == start.timestamp(), (typed, zone, now)
            read += 1
    assert read > 2200


def test_a_jumble_is_refused_or_is_within_the_fortnight():
    rng, now = random.Random(2), at(TUESDAY, HELSINKI)
    pieces = [
        *"0179-./: 時日月半()h",
        "24",
        "99",
        "9999",
        "in ",
        "pm",
        "to",
        "next ",
        "fri",
        "UTC",
        "jul",
        "٣",
    ]
    for _ in range(3000):
        with suppress(Refusal):
            start = start_time("".join(rng.choices(pieces, k=rng.randint(1, 8))), HELSINKI, now)
            assert now < start <= now + 14 * 86400


def test_a_week_on_keeps_the_wall_clock_across_summer_time():
    assert a_week_on(at("2027-03-24 18:00", HELSINKI), HELSINKI) == at("2027-03-31 18:00", HELSINKI)
