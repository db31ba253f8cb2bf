"""Plays the climb with each relic and knight alone, and prints a table beside the plain knight's.

Usage: python godot/tests/bench/compare_builds.py PATH_TO_GODOT SEEDS FIRST_FLOOR
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, stdev

PROJECT = Path(__file__).resolve().parents[2]
PLAY = PROJECT / "game" / "6_play"
SUMMIT = 20


def climbs(godot: str, seeds: str, first: str, build: tuple[str, ...]) -> list[dict]:
    command = [godot, "--headless", "--fixed-fps", "1", "--path", str(PROJECT)]
    command += ["res://tests/bench/sweep.tscn", "--", "--bot", "regular", "--seeds", seeds]
    command += ["--first-floor", first, "--floors", str(SUMMIT + 1 - int(first))]
    command += ["--endurance", "--no-offers", *build]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return [json.loads(line) for line in lines if line.startswith('{"seed"')]


def row(build: tuple[str, ...], runs: list[dict]) -> str:
    name = build[-1]
    lost = [len(run["deaths"]) for run in runs]
    acts = mean(run["stats"].get(f"relic_{name}", 0) for run in runs)
    cells = [
        f"`{name}`",
        f"{acts:.1f}" if build[0] == "--relics" else "",
        f"{mean(lost):.1f} ± {stdev(lost) / len(lost) ** 0.5:.1f}",
        f"{mean(sum(run['seconds']) for run in runs):.0f}",
        f"{mean(run['score'] for run in runs) / 1000:.0f}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    godot, seeds, first = sys.argv[1:]
    builds = [
        (flag, folder.name)
        for flag, kind in [("--knight", "knights"), ("--relics", "relics")]
        for folder in sorted((PLAY / kind).iterdir(), key=lambda it: (it.name != "plain", it))
        if folder.is_dir()
    ]
    print("| Knight or relic | Times it acts | Lives lost | Seconds | Score, in thousands |")
    print("|---|---|---|---|---|")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda build: climbs(godot, seeds, first, build), builds)
        for build, runs in zip(builds, results, strict=True):
            print(row(build, runs), flush=True)


if __name__ == "__main__":
    main()
