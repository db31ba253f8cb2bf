"""The addon and the game give in a browser what they give on the desktop, from the same source."""

import json
import os
import subprocess
import tempfile

from browser import PATIENCE_SECONDS, ROOT, BrowserCase

# Many ticks a frame, as a browser gives only 60 frames a second.
FAST = ["--disable-render-loop", "--fixed-fps", "4"]
FLOORS = 3


def on_desktop(arguments):
    with tempfile.TemporaryDirectory() as home:
        log = subprocess.run(
            [os.environ["GODOT4_BIN"], "--headless", "--path", ROOT / "godot", *FAST, *arguments],
            env=os.environ | dict.fromkeys(["HOME", "APPDATA", "XDG_DATA_HOME"], home),
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        ).stdout
    return [json.loads(line) for line in log.splitlines() if line.startswith("{")]


class SameAsLinux(BrowserCase):
    def test_levels_async_jobs_large_builds_and_every_floor(self):
        expected = on_desktop(["res://tests/web/same_everywhere.tscn"])
        self.assertEqual(expected[-1], {"done": True})
        self.prepare(arguments=FAST)
        self.visit()
        self.ask('start("/tmp/same_everywhere.gd")')
        self.until("the last line", lambda: {"done": True} in self.json_lines())
        lines = self.json_lines()
        self.assertEqual(lines, expected)
        self.assertEqual([line["async"] for line in lines if "async" in line], [True] * 5)
        self.assertIn({"signals_after_cancel": 0, "steps_after_cancel": 0}, lines)
        self.assertEqual([line["gradual"] for line in lines if "gradual" in line], [True])

    def test_the_bots_floors(self):
        game = ["--", "--autoplay", "--mode", "climb", "--seed", "7", "--levels"]
        expected = on_desktop([*game, str(FLOORS)])
        # More floors than are awaited, as a page cannot quit.
        self.prepare(arguments=[*FAST, *game, "1000"])
        self.visit()
        self.until("the bot", lambda: len(self.json_lines()) >= len(expected))
        self.assertEqual([line["cleared"] for line in expected], [True] * FLOORS)
        self.assertEqual(self.json_lines()[:FLOORS], expected)
