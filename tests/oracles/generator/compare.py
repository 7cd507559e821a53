"""Runs generated programs on the JVM, on the plain core and on the optimised core.

All three must print the same, and each kind of jump must have left each kind of construct.
"""
import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from .patterns import PatternProgram
from .program import CONSTRUCTS, JUMPS, Program, is_possible

PROGRAMS_PER_FILE = 100
FILES_PER_JAVAC = 5
QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
TAKEN_JUMP = re.compile(r" #(\d+)")


def chunks(items: list, size: int) -> list[list]:
    return [items[at:at + size] for at in range(0, len(items), size)]


def write_batch(folder: Path, programs: dict[int, Program]) -> Path:
    """One file whose `main` runs the programs in turn. It has a package of its own."""
    package = f"from{min(programs)}"
    calls = "".join(f"    P{seed}.run();\n" for seed in programs)
    path = folder / package / "Main.java"
    path.parent.mkdir(parents=True, exist_ok=True)
    bases = dict.fromkeys([Program.BASE, *(program.BASE for program in programs.values())])
    path.write_text("\n".join([
        f"package {package};",
        *(Path(__file__).with_name(f"{base}.java").read_text(encoding="utf-8") for base in bases),
        *(program.text for program in programs.values()),
        f"public class Main {{\n  public static void main(String[] arguments) {{\n{calls}  }}\n}}\n",
    ]), encoding="utf-8")
    return path


def write_caller(path: Path) -> Path:
    """A source whose `main` only calls that of the batch, which then comes from its class files."""
    caller = path.with_name("Caller.java")
    caller.write_text(f"class Caller {{ public static void main(String[] arguments) {{ "
                      f"{path.parent.name}.Main.main(arguments); }} }}", encoding="utf-8")
    return caller


def jvm_traces(folder: Path, path: Path) -> list[str]:
    command = ["java", *QUICK_JVM, "-ea", "-cp", folder, f"{path.parent.name}.Main"]
    done = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=120)
    return done.stdout.splitlines()


def first_difference(wanted: str, got: str) -> str:
    left, right = wanted.split(), got.split()
    at = next((n for n, (a, b) in enumerate(zip(left, right)) if a != b), min(len(left), len(right)))
    window = slice(max(at - 6, 0), at + 3)
    return f"  JVM:    {' '.join(left[window])}\n  surety: {' '.join(right[window])}"


def disagreeing_seeds(command: list, seeds: list[int], wanted: list[str]) -> set[int]:
    """Runs `command`, and reports each program whose trace is not the JVM's."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=600)
    got = done.stdout.splitlines()
    mode = " ".join(map(str, command[1:-1]))
    if done.returncode != 0 or done.stderr or len(got) != len(wanted):
        print(f"`{mode}` on seeds {seeds[0]} to {seeds[-1]}: exit {done.returncode} after "
              f"{len(got)} programs\n{done.stderr[:2000]}")
        return set(seeds)
    wrong = set()
    for seed, expected, actual in zip(seeds, wanted, got):
        if expected != actual:
            print(f"seed {seed} differs under `{mode}`\n{first_difference(expected, actual)}")
            wrong.add(seed)
    return wrong


def jumps_taken(program: Program, trace: str) -> set[tuple[str, str]]:
    sites = (program.sites[int(number)] for number in set(TAKEN_JUMP.findall(trace)))
    return {(jump, construct) for jump, left in sites for construct in left}


def print_coverage(coverage: Counter) -> list[tuple[str, str]]:
    """Prints in how many programs each jump left each construct. Returns the pairs in none."""
    print(f"| {'':17} |", *(f"{jump:>10} |" for jump in JUMPS))
    for construct in CONSTRUCTS:
        cells = (coverage[jump, construct] if is_possible(jump, construct) else "-" for jump in JUMPS)
        print(f"| {construct:17} |", *(f"{cell:>10} |" for cell in cells))
    return [(jump, construct) for jump in JUMPS for construct in CONSTRUCTS
            if is_possible(jump, construct) and not coverage[jump, construct]]


def compare(surety: str, folder: Path, seeds: list[int],
            kind: type[Program], is_compiled: bool) -> tuple[set[int], Counter]:
    wrong: set[int] = set()
    coverage: Counter = Counter()
    for group in chunks(chunks(seeds, PROGRAMS_PER_FILE), FILES_PER_JAVAC):
        batches = [{seed: kind(seed) for seed in batch} for batch in group]
        paths = [write_batch(folder, programs) for programs in batches]
        subprocess.run(["javac", *(f"-J{flag}" for flag in QUICK_JVM), "-nowarn", "-Xlint:none",
                        *paths], check=True)
        for programs, path in zip(batches, paths):
            traces = jvm_traces(folder, path)
            for program, trace in zip(programs.values(), traces, strict=True):
                coverage.update(jumps_taken(program, trace))
            inputs = ["--classpath", folder, write_caller(path)] if is_compiled else [path]
            for options in (["--no-optimize"], []):
                wrong |= disagreeing_seeds([surety, "run", *options, *inputs], list(programs), traces)
    return wrong, coverage


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("surety")
    parser.add_argument("--seed", type=int, default=1, help="that of the first program")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the programs there")
    parser.add_argument("--cover", action="store_true", help="fail if some pair is never seen")
    parser.add_argument("--patterns", action="store_true", help="needs JDK 25 on the PATH")
    parser.add_argument("--compiled", action="store_true", help="run their class files")
    options = parser.parse_args()
    if options.seed < 0 or options.count < 1:
        parser.error("the seed must not be negative, and the count must be positive")

    seeds = list(range(options.seed, options.seed + options.count))
    with tempfile.TemporaryDirectory() as scratch:
        wrong, coverage = compare(options.surety, options.keep or Path(scratch), seeds,
                                  PatternProgram if options.patterns else Program, options.compiled)
    gaps = print_coverage(coverage)
    print(f"{len(seeds) - len(wrong)} of {len(seeds)} programs agree; "
          f"{len(gaps)} pairs of a jump and a construct were never seen")
    return 1 if wrong or (options.cover and gaps) else 0


if __name__ == "__main__":
    sys.exit(main())
