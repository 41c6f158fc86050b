"""A server's time zone, from what a manager types."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.tables.errors import Refusal
from bot.ui.time_zones import matching, zone_label, zone_named

NAMES = {
    "America/New_York": "America/New_York;  new york ; america/new york; NEW_YORK; EST; ET; US/Eastern",
    "America/Los_Angeles": "Pacific Time; PDT; San Francisco; ロサンゼルス; US/Pacific",
    "America/Sao_Paulo": "São Paulo; sao paulo; サンパウロ; BRT",
    "Europe/Zurich": "Zürich; zurich; Switzerland; Sveitsi",
    "Europe/Istanbul": "Istanbul; İSTANBUL; Asia/Istanbul; Turkey; Türkiye",
    "Europe/Helsinki": "EET; eest; Finland; Suomi; Suomen aika; Tampere; フィンランド; Eastern European Time",
    "Europe/Stockholm": "Tukholma; Sweden",
    "Europe/Berlin": "CET; Germany; Saksa",
    "Europe/Paris": "パリ; Pariisi",
    "Europe/London": "UK; United Kingdom; Lontoo; BST",
    "Europe/Madrid": "Spain",
    "Europe/Kyiv": "Kyiv; Kiev; Europe/Kiev; Kiova; Ukraine",
    "Asia/Tokyo": "東京; Tokio; 日本; 日本時間; ＪＳＴ; Japan; Japan Standard Time; 大阪",
    "Asia/Manila": "Manila; Pilipinas; Philippines; PHT; Cebu; Oras sa Pilipinas",
    "Asia/Kolkata": "India; Calcutta; Asia/Calcutta; Mumbai; UTC+5:30; GMT+5.5; +0530; utc +5.30",
    "Asia/Kathmandu": "UTC+5:45; Katmandu",
    "America/St_Johns": "UTC-3:30; St. John's",
    "Etc/GMT-8": "UTC+8; gmt+8; UTC +08:00; +8; ＵＴＣ＋８; Etc/GMT-8",
    "Etc/GMT+5": "UTC-5; UTC−5; GMT-05:00; etc/gmt+5",
    "UTC": "UTC; gmt; UTC+0; Etc/UTC; Zulu",
}


@pytest.mark.parametrize(
    ("typed", "zone"), [(t, zone) for zone, all_ in NAMES.items() for t in all_.split("; ")]
)
def test_a_zone_is_found_by_what_people_call_it(typed, zone):
    assert zone_named(typed) == zone
    assert matching(typed)[0] == zone


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("IST", "Kolkata, Dublin or Jerusalem"),
        ("PST", "Los Angeles or Manila"),
        ("USA", "New York, Chicago, Denver"),
        ("Australia", "Sydney"),
        ("Georgia", "Tbilisi or New York"),
        ("UTC+9:30", "Darwin or Adelaide"),
        ("Helsinky", "like Helsinki"),
        ("Europe", "London"),
        ("UTC+15", "like"),
        ("UTC+8:10", "like"),
        ("Etc/GMT+14", "like"),
        ("../etc", "like"),
        ("localtime", "like"),
        ("", "like"),
    ],
)
def test_what_is_not_one_zone_is_refused_with_choices(typed, choices):
    with pytest.raises(Refusal, match=f"to one time zone.*{choices}"):
        zone_named(typed)


@pytest.mark.parametrize("hours", range(-12, 15))
def test_an_offset_has_the_sign_that_was_typed(hours):
    zone = zone_named(f"UTC{hours:+}")
    assert datetime(2027, 7, 6, tzinfo=ZoneInfo(zone)).utcoffset() == timedelta(hours=hours)
    assert zone_label(zone) == (f"UTC{hours:+}" if hours else "UTC")


def test_suggestions_start_a_word_and_put_the_best_known_first():
    assert matching("EET") == ["Europe/Helsinki", "Europe/Athens"]
    assert matching("hel")[0] == "Europe/Helsinki"
    assert matching("york") == ["America/New_York"]
    assert matching("東")[0] == "Asia/Tokyo"
    assert "Europe/Istanbul" in matching("ist")[:5]


@pytest.mark.parametrize(
    ("zone", "language", "label"),
    [
        ("America/Sao_Paulo", "en", "São Paulo"),
        ("America/New_York", "fil", "New York"),
        ("Asia/Tokyo", "ja", "東京"),
        ("Europe/Stockholm", "fi", "Tukholma"),
        ("Asia/Calcutta", "en", "Kolkata"),
        ("UTC", "ja", "UTC"),
    ],
)
def test_a_zone_is_shown_by_its_city(zone, language, label):
    assert zone_label(zone, language) == label


@pytest.mark.parametrize("language", ["en", "fi", "ja", "fil"])
def test_every_zone_and_its_label_lead_to_the_same_clocks(language):
    def clocks(zone):
        return [datetime(2027, m, 15, tzinfo=UTC).astimezone(ZoneInfo(zone)).utcoffset() for m in (1, 7)]

    for zone in sorted(zone for zone in available_timezones() if "/" in zone):
        label = zone_label(zone, language)
        assert "Etc" not in label
        assert clocks(zone_named(label)) == clocks(zone_named(zone)) == clocks(zone), (zone, label)
