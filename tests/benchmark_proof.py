#!/usr/bin/env python3
"""Compare the CPU time that `surety verify` takes to prove a Java file with `javac`'s to compile it.

Prints the median of several runs of each, taken in turns. Every method must be proved.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from benchmark_lowering import measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("surety", type=Path, help="the binary")
    parser.add_argument("source", type=Path, help="a file that javac compiles by itself")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()

    source = str(arguments.source)
    with tempfile.TemporaryDirectory() as folder:
        commands = {"surety": [str(arguments.surety.resolve()), "verify", source],
                    "javac": ["javac", "-proc:none", "-d", folder, source]}
        runs = [{name: measure(command).seconds for name, command in commands.items()}
                for _ in range(arguments.runs)]
    medians = {name: statistics.median(run[name] for run in runs) for name in commands}
    for name, seconds in medians.items():
        print(f"{name:8}{seconds:7.2f} CPU s")
    print(f"ratio   {medians['surety'] / medians['javac']:7.2f}")


if __name__ == "__main__":
    main()
