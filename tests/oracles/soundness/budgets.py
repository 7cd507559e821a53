"""Demands that a smaller budget never gives a better verdict or level.

The generated methods are verified and inferred under less and less `--work`. The inner budgets have no option, so the
same methods are padded instead, with code that changes no run: more overrides than are followed, deeper calls, and
larger groups of recursive methods. Each of these results is also held against the runs.
"""
import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from .callbacks import Padding, written
from .checks import Findings
from .ranking import Step, check_descent
from .seeds import Sample, callback_sample, plain_sample

WORK = ["1", "0.03", "0.001"]
# The sizes in each row lie on both sides of the budgets that docs/inference.md gives.
PADDINGS = [[Padding(overrides=count) for count in (3, 13, 40)],
            [Padding(depth=count) for count in (3, 9, 70)],
            [Padding(depth=count, is_recursive=True) for count in (2, 8, 20)]]


def less_work(sample: Sample) -> list[Step]:
    return [Step(f"--work {factor}", replace(sample.program, options=("--work", factor)), sample.methods)
            for factor in WORK]


def padded(sample: Sample, paddings: list[Padding]) -> list[Step]:
    return [Step(str(padding), sample.program,
                 [written(plan, method, padding) for plan, method in zip(sample.plans, sample.methods, strict=True)])
            for padding in [Padding(), *paddings]]


def check_seed(seed: int, kept: Path | None) -> Findings:
    findings = Findings()
    with tempfile.TemporaryDirectory() as scratch:
        folder = kept or Path(scratch)
        callbacks = callback_sample(seed, 0, folder)
        for sample in plain_sample(seed, folder), callbacks:
            check_descent(less_work(sample), findings)
        for paddings in PADDINGS:
            check_descent(padded(callbacks, paddings), findings)
    return findings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--count", type=int, default=1, help="seeds")
    parser.add_argument("--jobs", type=int, default=1, help="seeds at a time")
    parser.add_argument("--keep", type=Path, help="a folder to leave the last files in, for a single seed")
    options = parser.parse_args()
    total = Findings()
    with ProcessPoolExecutor(options.jobs) as pool:
        for findings in pool.map(partial(check_seed, kept=options.keep), range(options.seed, options.seed + options.count)):
            total.tally += findings.tally
            total.faults += findings.faults
            print(*findings.faults, sep="\n", end="", flush=True)
    print(f"{total.tally['same']} results stay the same under a smaller budget, and {total.tally['worse']} get worse; "
          f"{len(total.faults)} get better or are contradicted by a run")
    # If none got worse, no budget was reached.
    return 0 if total.tally["worse"] and not total.faults else 1


if __name__ == "__main__":
    sys.exit(main())
