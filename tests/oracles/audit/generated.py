"""Holds the verdicts of `audit` on generated libraries against runs on the checking interpreter.

usage: python3 -m tests.oracles.audit.generated [--count N] [--seed S] [--keep FOLDER]

No run may break a method that is proved, and at least half of those that no run breaks must be proved.
"""
import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.oracles.audit.library import Library, Subject
from tests.support.product import EXIT_STATUS, methods_of, surety

FUNCTIONS, CLASSES, ROUNDS = 16, 2, 400
# A run ends at its first violation, so a method that keeps ending runs is left out of the later ones.
VIOLATIONS_BEFORE_BAN = 2
KINDS = ("[in-bounds]", "[allocated]", "[initialised]", "[aligned]", "[non-null]", "[typed]")


def broken_methods(subject: Subject, folder: Path) -> dict[str, str]:
    """Those that some run breaks, with the violation."""
    broken: dict[str, str] = {}
    violations: Counter[str] = Counter()
    first = 0
    while len(broken) < len(subject.methods):
        banned = ",".join(method for method, count in violations.items() if count >= VIOLATIONS_BEFORE_BAN)
        done = surety("run", "--sourcepath=.", "Client.java", "--", subject.name, str(first), str(ROUNDS), f",{banned},", cwd=folder)
        if done.returncode == 0 and (done.stdout or first > 0):
            break
        if done.returncode != EXIT_STATUS["failed"] or not any(kind in done.stderr for kind in KINDS):
            raise AssertionError(f"the run of {subject.name} ended with status {done.returncode}:\n{done.stderr}")
        last_round, method = done.stdout.splitlines()[-1].split()
        broken[method] = done.stderr.splitlines()[0]
        violations[method] += 1
        first = int(last_round) + 1
    return broken


def verdicts_of(folder: Path) -> dict[str, str]:
    verdicts = {}
    for entry in methods_of(surety("audit", "--format=json", "-j1", "Library.java", cwd=folder)):
        owner = entry["class"].split(".")[-1]
        name = owner if entry["member"] == "constructor" else entry["name"]
        verdicts[name if owner == "Library" else f"{owner}.{name}"] = entry["verdict"]
    return verdicts


def try_seed(seed: int, folder: Path) -> Counter[tuple[str, bool]]:
    """Counts the methods by their verdict, and by whether a run breaks them."""
    library = Library(seed, FUNCTIONS, CLASSES)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "Library.java").write_text(library.source(), encoding="utf-8")
    (folder / "Client.java").write_text(library.client(), encoding="utf-8")
    verdicts = verdicts_of(folder)
    counts: Counter[tuple[str, bool]] = Counter()
    for subject in library.subjects:
        broken = broken_methods(subject, folder)
        for method in (method for method in subject.methods if method in verdicts or method in broken):
            # A method that is not listed is said to reach no unsafe operation.
            verdict = verdicts.get(method, "proved")
            counts[verdict, method in broken] += 1
            if verdict == "proved" and method in broken:
                print(f"seed {seed}: {method} is proved, but {broken[method]}")
            elif verdict == "unknown":
                print(f"seed {seed}: {method} is unknown, and {'a' if method in broken else 'no'} run breaks it")
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    counts: Counter[tuple[str, bool]] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(options.seed, options.seed + options.count):
            counts += try_seed(seed, (options.keep or Path(scratch)) / str(seed))
    totals = {is_broken: sum(counts[verdict, is_broken] for verdict in EXIT_STATUS) for is_broken in (True, False)}
    for is_broken, total in totals.items():
        shares = ", ".join(f"{counts[verdict, is_broken]} {verdict}" for verdict in EXIT_STATUS)
        print(f"{'some' if is_broken else 'no'} run breaks {total} methods: {shares}")
    is_sound = counts["proved", True] == 0 and totals[True] > 0
    return 0 if is_sound and 2 * counts["proved", False] >= totals[False] > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
