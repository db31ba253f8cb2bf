"""Writes the game's sounds: `python sound/make.py [effects|music|a module of things/]`."""

import argparse
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import soundfile
from effects import effects, finished, rolling
from music import tracks
from scipy import signal
from synth import RATE, Wave

GAME = Path(__file__).resolve().parent.parent / "godot" / "game"
AUDIO = GAME / "1_basics" / "audio"
# The band plays nothing above 11 kHz, and the web's whole download is to stay under 8 MB.
MUSIC_RATE = 24_000
MUSIC_COMPRESSION = 0.88


def write(path: Path, wave: Wave) -> None:
    path.parent.mkdir(exist_ok=True)
    rate, compression = RATE, None
    if path.suffix == ".ogg":
        rate, compression = MUSIC_RATE, MUSIC_COMPRESSION
        # By way of the spectrum, which keeps a loop seamless.
        wave = signal.resample(wave, round(wave.shape[-1] * rate / RATE), axis=-1)
    with soundfile.SoundFile(path, "w", rate, wave.ndim, compression_level=compression) as file:
        # The Vorbis encoder overflows its stack on one long write.
        for start in range(0, wave.shape[-1], rate):
            file.write(wave[..., start : start + rate].T)
    print(path.relative_to(GAME))


def main() -> None:
    things = [module.name for module in iter_modules([str(Path(__file__).parent / "things")])]
    parts = ["effects", "music", *things]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=parts)
    only = parser.parse_args().only
    for part in [only] if only else parts:
        if part == "music":
            for name, wave in tracks().items():
                write(AUDIO / "music" / f"{name}.ogg", wave)
            continue
        if part == "effects":
            waves = effects() | {"rolling": rolling()}
        else:
            waves = finished(import_module(f"things.{part}").recipes())
        for name, wave in waves.items():
            write((GAME / "4_things" if "/" in name else AUDIO / "effects") / f"{name}.wav", wave)


if __name__ == "__main__":
    main()
