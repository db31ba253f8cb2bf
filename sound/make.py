"""Writes the game's sounds: `python sound/make.py [effects|music]`."""

import argparse
from pathlib import Path

import soundfile
from effects import effects, rolling
from music import tracks
from synth import RATE, Wave

GAME = Path(__file__).resolve().parent.parent / "godot" / "game"
AUDIO = GAME / "1_basics" / "audio"


def write(path: Path, wave: Wave) -> None:
    path.parent.mkdir(exist_ok=True)
    quality = 0.6 if path.suffix == ".ogg" else None
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=quality) as file:
        # The Vorbis encoder overflows its stack on one long write.
        for start in range(0, wave.shape[-1], RATE):
            file.write(wave[..., start : start + RATE].T)
    print(path.relative_to(GAME))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=["effects", "music"])
    only = parser.parse_args().only
    if only != "music":
        for name, wave in (effects() | {"rolling": rolling()}).items():
            folder = GAME / "4_things" if "/" in name else AUDIO / "effects"
            write(folder / f"{name}.wav", wave)
    if only != "effects":
        for name, wave in tracks().items():
            write(AUDIO / "music" / f"{name}.ogg", wave)


if __name__ == "__main__":
    main()
