"""Redraws the game's art: `python art/draw.py`, or `python art/draw.py fire keys` for a part."""

from argparse import ArgumentParser
from importlib import import_module
from pkgutil import iter_modules

import subjects


def main() -> None:
    known = [module.name for module in iter_modules(subjects.__path__)]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", help=f"any of: {', '.join(known)}")
    chosen = parser.parse_args().subjects or known
    if unknown := sorted(set(chosen) - set(known)):
        parser.error(f"no subject is called {', '.join(unknown)}; there are {', '.join(known)}")
    for name in chosen:
        print(f"Drawing {name}")
        import_module(f"subjects.{name}").draw()


if __name__ == "__main__":
    main()
