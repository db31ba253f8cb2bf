"""Retakes the game's pictures in docs/images/: `python art/photograph.py PATH_TO_GODOT`."""

import os
import subprocess
from argparse import ArgumentParser
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from kit.files import GAME
from kit.pixels import Picture, sheet

IMAGES = GAME.parents[1] / "docs" / "images"
FRAMES_PER_SECOND = 20
ANIMATION_COLORS = 96


def run_photographer(godot: str, folder: Path) -> None:
    command = [godot, "--path", str(GAME.parent), "res://tests/look/photographer.tscn"]
    command += ["--resolution", "1280x720", "--fixed-fps", str(FRAMES_PER_SECOND)]
    command += ["--audio-driver", "Dummy", "--", str(folder)]
    # On Linux this keeps the player's own settings and saved run out of the pictures.
    subprocess.run(command, env=os.environ | {"XDG_DATA_HOME": str(folder)}, check=True)


def cut(paths: list[Path]) -> list[Picture]:
    """Frames that share one palette, so that a GIF need hold only what moves."""
    frames = [Image.open(path) for path in paths]
    samples = sheet([[frame.convert("RGBA") for frame in frames[::8]]]).convert("RGB")
    palette = samples.quantize(ANIMATION_COLORS, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [f.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE) for f in frames]


def save_animation(paths: list[Path]) -> None:
    cuts = groupby(paths, key=lambda path: path.stem.split("-")[1])
    first, *rest = [frame for _, group in cuts for frame in cut(list(group))]
    duration = 1000 // FRAMES_PER_SECOND
    first.save(IMAGES / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def save_sheets(paths: list[Path]) -> None:
    """A row for each stratum's floors, and the five bosses by themselves."""
    floors = [Image.open(path).convert("RGBA") for path in paths]
    strata = [floors[first : first + 4] for first in range(0, len(floors), 4)]
    bosses = [stratum[-1] for stratum in strata]
    summit = Image.open(paths[0].with_name("summit.png")).convert("RGBA")
    for name, rows in [("mountain", strata), ("bosses", [bosses[:3], [*bosses[3:], summit]])]:
        picture = sheet(rows).convert("RGB").quantize(256, dither=Image.Dither.NONE)
        picture.save(IMAGES / f"{name}.png", optimize=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("godot", help="the program that `cargo xtask godot` prints")
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as name:
        folder = Path(name)
        run_photographer(parser.parse_args().godot, folder)
        frames = sorted(folder.glob("frame-*.png"))
        save_animation(frames)
        save_sheets(sorted(folder.glob("floor-*.png")))
        for still in ["title.png", "hero.png"]:
            Image.open(folder / still).convert("RGB").save(IMAGES / still, optimize=True)


if __name__ == "__main__":
    main()
