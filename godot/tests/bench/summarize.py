"""Sums up the lines of sweep.tscn, read from standard input. The runs must start on floor 1."""

import json
import sys
from collections import Counter
from statistics import mean, median


def causes(deaths: list[dict]) -> str:
    counts = Counter(death["cause"] for death in deaths)
    return ", ".join(f"{cause} {count}" for cause, count in counts.most_common()) or "none"


def main() -> None:
    runs = [json.loads(line) for line in sys.stdin if line.startswith('{"seed"')]
    deaths = [death for run in runs for death in run["deaths"]]
    print("| Floor | Cleared | Median seconds | Share of the clock | Times lit | Lives lost |")
    print("|---|---|---|---|---|---|")
    for index in range(max(len(run["seconds"]) for run in runs)):
        tries = [run for run in runs if len(run["seconds"]) > index]
        cleared = sum(run["cleared"] > index for run in tries)
        seconds = median(run["seconds"][index] for run in tries)
        used = mean(run["seconds"][index] / run["clocks"][index] for run in tries)
        lit = mean(run["lit"][index] for run in tries)
        lost = causes([death for death in deaths if death["floor"] == index + 1])
        print(f"| {index + 1} | {cleared} | {seconds:.0f} | {used:.0%} | {lit:.1f} | {lost} |")
    score = mean(run["score"] for run in runs)
    spare = mean(run["stats"].get("time_points", 0) for run in runs)
    print(f"\n{len(runs)} runs. Mean score {score:.0f}, {spare / score:.0%} of it for spare time.")
    hopeless = sum(not death["winnable"] for death in deaths)
    print(f"{len(deaths)} lives lost ({causes(deaths)}), {hopeless} on a floor past winning.")


if __name__ == "__main__":
    main()
