"""Starting Java is most of the cost, so each test does it seldom. GymTest.java holds its answers to the rules."""

import json
import os
import re
import select
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from battleship_gym import BattleshipEnv, BattleshipError, BattleshipVectorEnv

NAME = "battleship_gym:Battleship-v0"
EXAMPLES = Path(__file__).parents[1] / "examples"
TUG = 'columns = 4\nrows = 2\n{}\n[[ship]]\nname = "Tug"\nlength = 2\n'
IS_LONG = os.environ.get("LENGTH") == "long"
os.environ["JAVA_OPTS"] = "" if IS_LONG else "-XX:TieredStopAtLevel=1"


def run(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


class GymTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(mock.patch.dict(os.environ, XDG_DATA_HOME=str(self.folder)))

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def test_a_classic_hunt_from_its_first_shot_to_its_last(self) -> None:
        made = self.enterContext(gymnasium.make(NAME, render_mode="rgb_array"))
        env = made.unwrapped
        assert isinstance(env, BattleshipEnv)
        with self.assertRaises(ResetNeeded):
            env.chances()
        check_env(env, skip_render_check=not IS_LONG, skip_close_check=not IS_LONG)  # Each starts more environments.

        observation, info = made.reset(seed=5)
        self.assertEqual(info["action_mask"].tolist(), [1] * 100)
        self.assertAlmostEqual(float(env.chances()[0]), 2407483864 / 30093975536)
        for bad in (100, -1, 1.5, [1, 2]):
            with self.assertRaisesRegex(ValueError, "from 0 to 99"):
                made.step(bad)

        first, *_ = made.step(23)
        again, reward, sunk, _, info = made.step(23)
        self.assertEqual((observation.sum(), first[:2, 2, 3].sum()), (0, 1))
        self.assertEqual((reward, sunk, info["repeated"], info["shots"]), (-1, False, True, 1))
        np.testing.assert_array_equal(again, first)
        picture = env.render()
        self.assertEqual((picture.shape, picture.dtype), ((320, 320, 3), np.uint8))
        self.assertEqual(np.argwhere((picture[16::32, 16::32] != picture[16, 16]).any(axis=2)).tolist(), [[2, 3]])

        while not sunk:
            action = env.expert_action()
            self.assertTrue(env.action_masks()[action])
            observation, _, sunk, _, info = made.step(action)
        self.assertEqual(env.planes[3:], ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"])
        self.assertEqual(observation.sum(axis=(1, 2)).tolist(), [info["shots"] - 17, 17, 5, 1, 1, 1, 1, 1])
        self.assertLess(info["shots"], 70)
        with self.assertRaises(ResetNeeded):
            made.step(0)

        made.reset()
        cut_short = [made.step(0)[3] for _ in range(1000)]
        self.assertEqual(cut_short.index(True), 999)

    def test_the_vector_form_is_single_environments_side_by_side(self) -> None:
        options: dict[str, Any] = {
            "rules": self.write("untold.toml", TUG.format('sinkings = "untold"')),
            "fleets": "master",
            "render_mode": "ansi",
        }
        batched = gymnasium.make_vec(NAME, 2, **options)
        assert isinstance(batched, BattleshipVectorEnv)
        both: list[Any] = [
            RecordEpisodeStatistics(envs) for envs in (batched, gymnasium.make_vec(NAME, 2, "sync", **options))
        ]
        for envs in both:
            self.addCleanup(envs.close)

        np.testing.assert_equal(*(envs.reset(seed=3) for envs in both))
        np.testing.assert_allclose(batched.chances()[1], [0.2, 0.3, 0.3, 0.2] * 2)
        for actions in np.random.default_rng(1).integers(8, size=(200, 2)):
            ours, theirs = (envs.step(actions) for envs in both)
            for step in (ours, theirs):
                step[4].get("episode", {}).pop("t", None)
            np.testing.assert_equal(ours, theirs)
            self.assertFalse(ours[0][:, 2:].any(), "A sinking was told")
        self.assertEqual(both[0].render(), both[1].render())
        self.assertGreater(both[0].episode_count, 10)

    def test_it_draws_by_the_rule_sets_own_labels(self) -> None:
        rules = self.write("apart.toml", TUG.format('touching = false\nlabels = "row-letters"'))
        text = self.enterContext(BattleshipEnv(rules, render_mode="ansi"))
        text.reset(seed=1)
        next(cell for cell in range(8) if text.step(cell)[2])

        self.assertEqual(text.render().splitlines(), ["    1  2  3  4", " A  o  o  x  *", " B  .  ~  ~  ~"])

    def test_each_failure_is_one_sentence(self) -> None:
        launcher = os.environ["BATTLESHIP"]
        failures: list[tuple[dict[str, str], dict[str, Any], str]] = [
            ({"BATTLESHIP": "", "PATH": ""}, {}, "battleship is not on the PATH"),
            ({"BATTLESHIP": launcher + "-2"}, {}, "-2, which is not a program"),
            ({"JAVA_HOME": str(self.folder)}, {}, "holds no Java"),
            ({}, {"rules": "salvo"}, "^An agent fires one shot a turn, and salvo has volleys.$"),
        ]
        for variables, options, sentence in failures:
            with mock.patch.dict(os.environ, variables), self.assertRaisesRegex(BattleshipError, sentence):
                BattleshipEnv(**options)

    def test_java_ends_when_python_is_killed(self) -> None:
        # Java inherits the pipe from this launcher, so the pipe ends only when Java has.
        os.mkfifo(self.folder / "alive")
        launcher = self.write("launch", f'#!/bin/sh\nexec {shlex.quote(os.environ["BATTLESHIP"])} "$@" 9>alive')
        launcher.chmod(0o700)
        program = (
            "import battleship_gym, os; env = battleship_gym.BattleshipEnv(); env.reset(); os.kill(os.getpid(), 9)"
        )
        variables = os.environ | {"BATTLESHIP": str(launcher)}

        with (
            subprocess.Popen([sys.executable, "-c", program], cwd=self.folder, env=variables) as python,
            (self.folder / "alive").open("rb") as alive,
        ):
            self.assertEqual(python.wait(), -9)
            self.assertEqual(select.select([alive], [], [], 60)[0], [alive])

    def test_the_example_trains_an_agent_that_plays_as_a_bot(self) -> None:
        train = [sys.executable, str(EXAMPLES / "train.py"), str(self.folder / "agent")]
        run(*train, "--rounds", "12", "--no-arena")

        arena = [os.environ["BATTLESHIP"], "arena", "duel", "--rules", str(EXAMPLES / "small.toml")]
        results = run(*arena, shlex.join([*train, "--play"]), "easy", "--games=6", "--move-time=20000", "--json")

        bot = json.loads(results)["bots"][0]
        self.assertEqual((bot["name"], bot["games"], bot["forfeits"]), ("Small network", 6, 0))

    @unittest.skipUnless(IS_LONG, "python/check long runs it")
    def test_the_example_at_its_full_length_beats_medium(self) -> None:
        said = run(sys.executable, EXAMPLES / "train.py", self.folder / "agent")

        means = dict(re.findall(r"(Small network|medium) +500 +([\d.]+)", said))
        self.assertLess(float(means["Small network"]), float(means["medium"]))
        self.assertIn("Exploit of Small network", said)

    @unittest.skipUnless(IS_LONG, "python/check long runs it")
    def test_the_programs_of_the_manual_run(self) -> None:
        page = (EXAMPLES.parents[1] / "docs/training.md").read_text()
        single, vector, bot = (
            [sys.executable, str(self.write(f"program{number}.py", text))]
            for number, text in enumerate(re.findall(r"(?s)```python\n(.*?)```", page))
        )

        self.assertRegex(run(*single), r"\d+ shots")
        self.assertRegex(run(*vector), r"\[ ?\d+")
        self.assertIn("keeps the protocol", run(os.environ["BATTLESHIP"], "arena", "check", shlex.join(bot)))
