"""The portal's install settings, against the loopback fake."""

import asyncio
import re

import discord
import pytest

from benchmarks.loopback.server import FakeDiscord
from benchmarks.loopback.world import ALLOWED
from tests.faults.live import aim_at


@pytest.fixture
async def fake(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "the.fakes.token")
    async with FakeDiscord() as fake:
        aim_at(fake.url, monkeypatch)
        yield fake


@pytest.fixture
def host(cardnight):
    async def run(*arguments):
        return (await asyncio.to_thread(cardnight, *arguments))[:2]

    return run


async def test_doctor_reports_the_add_app_button_and_one_command_puts_it_right(fake, host):
    installs = fake.gateway.application["integration_types_config"]
    status, out = await host("doctor", "--online")
    assert (status, "installs the commands and no bot" in out, "Public Bot is on" in out) == (2, True, True)
    assert not fake.replies["edit_application", 200]

    assert (await host(re.search(r"`cardnight (\S+)` puts", out)[1]))[0] == 0
    server, user = (
        fake.gateway.application["integration_types_config"][kind]["oauth2_install_params"] for kind in "01"
    )
    assert (server["scopes"], int(server["permissions"])) == (["applications.commands", "bot"], ALLOWED.value)
    assert user["scopes"] == installs["1"]["oauth2_install_params"]["scopes"]
    assert (await host("doctor", "--online"))[0] == 0

    events = discord.Permissions(create_events=True)
    server["permissions"] = events.value
    assert "without all the permissions" in (await host("doctor", "--online"))[1]
    await host("fix-install")
    fixed = fake.gateway.application["integration_types_config"]["0"]["oauth2_install_params"]
    assert int(fixed["permissions"]) == (ALLOWED | events).value


@pytest.mark.parametrize(
    "choice", [{"integration_types_config": {"0": {}}}, {"custom_install_url": "http://127.0.0.1/add"}]
)
async def test_an_add_app_button_that_is_off_or_the_hosts_own_is_left_alone(fake, host, choice):
    fake.gateway.application |= choice
    status, out = await host("fix-install")
    assert (status, "Nothing was changed" in out, fake.replies["edit_application", 200]) == (0, True, 0)
