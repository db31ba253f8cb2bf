"""Sums up the lines of sweep.tscn, read from standard input: a row for each floor, then totals.

With `--recipes`, the floors behind the two exits have a row each.
"""

import json
import sys
from collections import Counter, defaultdict
from statistics import mean, median

# A clock shorter than this only starts a run from the lava.
SHORTEST_CLOCK = 5


def causes(deaths: list[dict], most: int) -> str:
    counts = Counter(death["cause"] for death in deaths).most_common(most)
    return ", ".join(f"{cause} {count / len(deaths):.0%}" for cause, count in counts) or "none"


def tries(runs: list[dict]) -> dict[tuple[int, str], list[dict]]:
    found = defaultdict(list)
    for run in runs:
        for index, recipe in enumerate(run["recipes"]):
            number = run["first_floor"] + index
            floor = {name: run[name][index] for name in ("seconds", "clocks", "lit")}
            floor["cleared"] = index < run["cleared"]
            floor["deaths"] = [death for death in run["deaths"] if death["floor"] == number]
            found[number, recipe if "--recipes" in sys.argv else ""].append(floor)
    return dict(sorted(found.items()))


def clock_share(floors: list[dict]) -> str:
    timed = [floor for floor in floors if floor["clocks"] >= SHORTEST_CLOCK and floor["cleared"]]
    return f"{mean(floor['seconds'] / floor['clocks'] for floor in timed):.0%}" if timed else ""


def main() -> None:
    runs = [json.loads(line) for line in sys.stdin if line.startswith('{"seed"')]
    print("| Floor | Cleared | Median seconds | Clock used | Lit | Lives lost | Most to |")
    print("|---|---|---|---|---|---|---|")
    by_recipe = tries(runs)
    for (number, recipe), floors in by_recipe.items():
        deaths = [death for floor in floors for death in floor["deaths"]]
        cells = [
            f"{number} {recipe}".strip(),
            f"{sum(floor['cleared'] for floor in floors)} of {len(floors)}",
            f"{median(floor['seconds'] for floor in floors):.0f}",
            clock_share(floors),
            f"{mean(floor['lit'] for floor in floors):.1f}",
            f"{len(deaths) / len(floors):.2f}",
            causes(deaths, 3),
        ]
        print(f"| {' | '.join(map(str, cells))} |")
    heights = [run["first_floor"] - 1 + run["cleared"] for run in runs]
    passed = [f"{number}: {sum(h >= number for h in heights)}" for number in range(4, 21, 4)]
    print(f"\n{len(runs)} runs. Cleared floor {', '.join(passed)}.")
    score = mean(run["score"] for run in runs)
    spare = mean(run["stats"].get("time_points", 0) for run in runs)
    used = clock_share([floor for floors in by_recipe.values() for floor in floors])
    print(f"Mean score {score:.0f}, {spare / score:.0%} of it for spare time. Clock used: {used}.")
    deaths = [death for run in runs for death in run["deaths"]]
    hopeless = sum(not death["winnable"] for death in deaths)
    print(f"{len(deaths)} lives lost, {hopeless} on a floor past winning: {causes(deaths, 20)}.")


if __name__ == "__main__":
    main()
