"""The networks can still be trained. A whole training takes minutes."""

import os
import shutil
import zlib
from ctypes import c_int64
from dataclasses import replace

import pytest

from engines.expert.network import WEIGHTS, Network, network
from training.__main__ import PLANS, STAGES, compile_learner, export, fingerprint, load, train
from training.translate import Program, Untranslatable


@pytest.mark.parametrize("name", PLANS)
def test_the_weights_have_a_row_for_each_feature(name):
    assert len(network(name)) == PLANS[name].game.POLICY.FEATURES.size


@pytest.mark.parametrize("name", PLANS)
def test_each_game_keeps_to_the_python_that_training_translates(name):
    game, program = PLANS[name].game, Program()
    for function in (game.deal, game.POLICY.features, game.peek, game.reward, game.toll, game.casual):
        program.name(function)
    assert "::play(Int move_)" in program.source()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("koikoi", 262379890),
        ("paskahousu", 865748632),
        ("pusoy-classic", 76177328),
        ("pusoy-draw", 530155274),
    ],
)
def test_features_mean_what_they_meant_when_the_weights_were_trained(name, expected):
    assert fingerprint(PLANS[name], 12345) == expected, f"Run `python -m training {name}`, then update this."


@pytest.mark.skipif(
    not (shutil.which(os.environ.get("CXX", "c++")) or os.environ.get("CI")),
    reason="Training needs a C++ compiler, and none is installed. The bot needs none.",
)
def test_the_compiled_learner_plays_the_same_games_and_learns_and_can_resume(tmp_path):
    plan = replace(PLANS["koikoi"], batches=STAGES)
    learner = compile_learner(plan, tmp_path)
    assert learner.fingerprint(c_int64(7)) == fingerprint(plan, 7)
    untrained = learner.measure(2000, False)
    assert len(list(train(plan, learner))) == STAGES
    assert len(Network(zlib.decompress(export(plan, learner)))) == plan.game.POLICY.FEATURES.size
    assert learner.measure(2000, False) > untrained
    present = (WEIGHTS / "koikoi.bin").read_bytes()
    load(learner, present)
    assert zlib.decompress(export(plan, learner)) == zlib.decompress(present)


def squares(count: int) -> list[int]:
    return [number * number for number in range(count)]


def test_python_outside_the_subset_is_named():
    program = Program()
    program.name(squares)
    with pytest.raises(Untranslatable, match="for number in range"):
        program.source()
