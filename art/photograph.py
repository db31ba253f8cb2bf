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


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("godot", help="the program that `cargo xtask godot` prints")
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as name:
        folder = Path(name)
        run_photographer(parser.parse_args().godot, folder)
        frames = sorted(folder.glob("frame-*.png"))
        save_animation(frames)
        for still in set(folder.glob("*.png")) - set(frames):
            Image.open(still).convert("RGB").save(IMAGES / still.name, optimize=True)


if __name__ == "__main__":
    main()
