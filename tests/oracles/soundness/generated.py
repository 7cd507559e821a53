"""Runs generated methods on the interpreter, and demands that no run breaks a proved contract or
contradicts what `infer` says of the same code without contracts.
"""
import argparse
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from .checks import Findings, check_inference, check_proofs
from .collected import COLLECTED_METHODS, check_collected
from .inferred import LEVELS
from .seeds import METHODS_PER_SEED, samples

VERDICTS = ["proved", "failed", "unknown"]


def check_seed(seed: int, commands: list[str], kept: Path | None, only_collections: bool = False) -> Findings:
    findings = Findings()
    with tempfile.TemporaryDirectory() as scratch:
        folder = kept or Path(scratch)
        check_collected(seed, folder / "collected", commands, findings)
        for sample in [] if only_collections else samples(seed, folder):
            findings.tally.update(methods=len(sample.methods), helpers=len(sample.program.helpers),
                                  mutants=len(sample.mutants))
            if "verify" in commands:
                check_proofs(sample.program, sample.methods + sample.mutants, findings)
            if "infer" in commands:
                check_inference(sample.program, sample.methods, findings)
    return findings


def print_row(*cells) -> None:
    print(f"{cells[0]:<14}" + "".join(f"{cell:>9}" for cell in cells[1:]))


def print_proofs(tally: Counter) -> bool:
    """Is at least half of what holds proved?"""
    kinds = sorted({key[0] for key in tally if key[-1] in VERDICTS and len(key) == 3})
    rows = [[tally[kind, is_broken, verdict] for is_broken in (False, True) for verdict in VERDICTS] for kind in kinds]
    totals = list(map(sum, zip(*rows, strict=True)))
    print(f"\n{'':<17}{'no run breaks it':<27}a run breaks it")
    for name, row in zip(["contract", *kinds, "all"], [VERDICTS * 2, *rows, totals], strict=True):
        print_row(name, *row)
    return 2 * totals[0] >= sum(totals[:len(VERDICTS)])


def print_inference(tally: Counter) -> None:
    levels = [*LEVELS, "unknown"]
    print()
    print_row("inferred", *levels)
    print_row("methods", *(tally["level", level] for level in levels))
    print_row("a run threw", *(tally["threw", level] for level in levels))
    print(f"{tally['invariants']} invariants, and {tally['readable']} of {tally['conditions']} conditions, are checked")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--count", type=int, default=2, help=f"seeds, of {METHODS_PER_SEED + COLLECTED_METHODS} methods each")
    parser.add_argument("--collections", action="store_true", help=f"just the {COLLECTED_METHODS} on collections")
    parser.add_argument("--only", choices=["verify", "infer"], help="check just this command")
    parser.add_argument("--jobs", type=int, default=1, help="seeds at a time")
    parser.add_argument("--keep", type=Path, help="a folder to leave the files in, for a single seed")
    options = parser.parse_args()
    commands = [options.only] if options.only else ["verify", "infer"]
    tally = Counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        seeds = range(options.seed, options.seed + options.count)
        check = partial(check_seed, commands=commands, kept=options.keep, only_collections=options.collections)
        for findings in pool.map(check, seeds):
            tally += findings.tally + Counter(faults=len(findings.faults))
            print(*findings.faults, sep="\n", end="", flush=True)
    print(f"{tally['methods']} methods, {tally['helpers']} helpers, and {tally['mutants']} mutants that a run shows wrong")
    proves_half = "verify" not in commands or print_proofs(tally)
    if "infer" in commands:
        print_inference(tally)
    print(f"\n{tally['faults']} results are contradicted by a run")
    return 0 if proves_half and not tally["faults"] else 1


if __name__ == "__main__":
    sys.exit(main())
