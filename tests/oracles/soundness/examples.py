"""Mutates the examples, and demands that no mutant that a run shows wrong is proved."""
import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from .example_mutants import DRIVERS, EXAMPLES, check_example


def print_tally(name: str, tally: Counter) -> None:
    print(f"{name}: {tally['mutants']} mutants compile; a run shows {tally['wrong']} wrong; "
          f"{tally['proved']} of those are proved", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="examples; by default all")
    parser.add_argument("--stride", type=int, default=1, help="take one mutant in so many")
    options = parser.parse_args()
    if undriven := EXAMPLES.keys() - {driver.stem for driver in DRIVERS.iterdir()}:
        raise AssertionError(f"these examples have no driver: {sorted(undriven)}")
    tallies = []
    with tempfile.TemporaryDirectory() as folder:
        for name in options.names or EXAMPLES:
            tallies.append(check_example(EXAMPLES[name], options.stride, Path(folder)))
            print_tally(name, tallies[-1])
    print_tally("all", sum(tallies, Counter()))
    return 0 if all(tally["wrong"] and not tally["proved"] for tally in tallies) else 1


if __name__ == "__main__":
    sys.exit(main())
