"""The features that the bot has."""

from bot.features.coach.feature import coach
from bot.features.daily.feature import daily
from bot.features.home.feature import home
from bot.features.learn.feature import learn
from bot.features.night.feature import night
from bot.features.privacy.feature import privacy
from bot.features.records.feature import records
from bot.features.rivals.feature import rivals

FEATURES = [daily, records, rivals, learn, night, home, coach, privacy]
"""Each builds a `Feature`. What they add to a screen comes in this order.

They erase in it too, and the daily deal must ask who is hidden before the records forget it.
"""
