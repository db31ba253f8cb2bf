"""Plots the lines of sweep.tscn, read from standard input, into the PNG file named as argument."""

import json
import sys
from collections import Counter

import matplotlib.pyplot as plt

CAUSES = {
    "fire": "#e8702a",
    "slime": "#5aa84a",
    "bat": "#8a63c9",
    "mimic": "#a67c52",
    "time": "#5b6778",
}


def main() -> None:
    runs = [json.loads(line) for line in sys.stdin if line.startswith("{")]
    floors = range(1, max(len(run["seconds"]) for run in runs) + 1)
    cleared = [100 * sum(run["cleared"] >= floor for run in runs) / len(runs) for floor in floors]
    tries = [sum(len(run["seconds"]) >= floor for run in runs) for floor in floors]
    deaths = Counter((death["floor"], death["cause"]) for run in runs for death in run["deaths"])

    figure, (top, bottom) = plt.subplots(2, sharex=True, figsize=(8, 5.5), layout="constrained")
    top.plot(floors, cleared, marker="o", color="#27496d")
    top.set(ylabel="Runs that clear the floor (%)", ylim=(0, 104))
    top.set_title(f"The novice bot in Climb, {len(runs)} runs")
    below = [0.0] * len(floors)
    for cause, color in CAUSES.items():
        lost = [deaths[floor, cause] / tries[floor - 1] for floor in floors]
        bottom.bar(floors, lost, bottom=below, color=color, label=cause)
        below = [a + b for a, b in zip(below, lost, strict=True)]
    bottom.set(xlabel="Floor", ylabel="Lives lost by a run that gets there", xticks=floors)
    bottom.legend(frameon=False, ncols=len(CAUSES), loc="upper left")
    for axes in (top, bottom):
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.25)
    figure.savefig(sys.argv[1], dpi=100)
    print("cleared (%):", *(f"{floor}: {share:.0f}" for floor, share in enumerate(cleared, 1)))


if __name__ == "__main__":
    main()
