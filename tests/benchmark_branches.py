#!/usr/bin/env python3
"""Shows how the cost of a proof grows with the number of `if`s in a row.

usage: tests/benchmark_branches.py [COUNT]

Proves the bounds of a counter that each of COUNT branches (default 1,000) may bump, and again with a
quarter as many. A ratio of 4 between the two is linear growth; paths double with each branch.
"""
import sys
import tempfile
from pathlib import Path

from harness.product import methods_of, surety

FACTOR = 4
BOUNDS = "0 <= n && n <= 1000000"

# The name, the precondition, the postcondition, the branch and the verdict.
SHAPES = [
    ("local", BOUNDS, r"n <= \result && \result <= n + {count}", "if (x > {index}) n++;", "proved"),
    ("field", "0 <= total && total <= 1000000", r"\old(total) <= total && total <= \old(total) + {count}",
     "if (x > {index}) total++;", "proved"),
    ("array", BOUNDS + " && a != null && a.length >= {count}", r"n <= \result && \result <= n + {count}",
     "if (a[{index}] > 0) n++;", "proved"),
    ("bits", BOUNDS, r"n - {count} <= \result && \result <= n + {count}",
     "if ((x & {index}) != 0) n++; else n--;", "proved"),
    ("feedback", BOUNDS, r"n <= \result && \result <= n + {count}", "if (n % 7 < x - {index}) n++;",
     "proved"),
    ("wrong", BOUNDS, r"\result < n + {count}", "if (x > {index}) n++;", "failed"),
]


def seconds_for(shape: tuple[str, ...], count: int, folder: Path) -> float:
    name, precondition, postcondition, branch, verdict = shape
    body = "\n".join(branch.format(index=index) for index in range(count))
    file = folder / "Branches.java"
    file.write_text(f"class Branches {{\nint total;\n//@ requires {precondition.format(count=count)};\n"
                    f"//@ ensures {postcondition.format(count=count)};\n"
                    f"int {name}(int n, int x, int[] a) {{\n{body}\nreturn n;\n}}\n}}\n", encoding="utf-8")
    [method] = methods_of(surety("verify", "--format", "json", "--stats", file))
    if method["verdict"] != verdict:
        sys.exit(f"{name} with {count} branches is {method['verdict']}, not {verdict}")
    return method["cost"]["seconds"]


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    print(f"{'shape':10} {count // FACTOR:>8} {count:>8}    ratio")
    with tempfile.TemporaryDirectory() as folder:
        for shape in SHAPES:
            small, large = (seconds_for(shape, size, Path(folder)) for size in (count // FACTOR, count))
            print(f"{shape[0]:10} {small:7.3f}s {large:7.3f}s {large / small:8.1f}", flush=True)


if __name__ == "__main__":
    main()
