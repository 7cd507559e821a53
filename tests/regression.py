#!/usr/bin/env python3
"""Records each method's verdict and cost, and reports what regressed against an earlier record.

usage: tests/regression.py FOLDER [--record FILE] [--against FILE] [-- VERIFY OPTIONS...]

FOLDER holds Java sources, such as SciMark or SPECjvm2008. A method has regressed if it is gone, if
its verdict is worse, or if the solver's work on it has more than doubled. Work repeats from run to
run; seconds are recorded for people and never compared. The exit status is 1 if a method regressed
and 2 for bad input. The environment variable SURETY names the binary, by default build/surety.
"""
import argparse
import json
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.support.product import BAD_INPUT, surety  # noqa: E402

VERSION = 1
VERDICTS = ["proved", "unknown", "failed"]  # from best to worst
# Growth below this much work, about a fifth of a second, is not worth a report.
NEGLIGIBLE_WORK = 500_000


class BadInput(Exception):
    pass


def measure(folder: Path, options: list[str]) -> dict[str, dict]:
    done = surety("verify", "--format", "json", "--stats", *options, folder, timeout=None)
    if done.returncode == BAD_INPUT:
        raise BadInput(done.stderr.rstrip())
    methods = {}
    seen = Counter()
    for method in json.loads(done.stdout)["methods"]:
        name = f"{method['class']}.{method['signature']}"
        seen[name] += 1
        if seen[name] > 1:  # overloads whose parameter types share a simple name
            name += f" #{seen[name]}"
        methods[name] = {"verdict": method["verdict"], **method["cost"]}
    return methods


def read_record(path: Path) -> dict[str, dict]:
    try:
        record = json.loads(path.read_text(encoding="utf-8-sig"))
        methods = record["methods"]
        if record["version"] == VERSION and all(
                entry["verdict"] in VERDICTS and entry["work"] >= 0 for entry in methods.values()):
            return methods
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise BadInput(f"{path}: error: not a record of version {VERSION}")


def write_record(path: Path, methods: dict[str, dict]) -> None:
    record = {"version": VERSION, "methods": dict(sorted(methods.items()))}
    path.write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def change_of(before: dict | None, now: dict | None) -> tuple[str, str] | None:
    """The kind of change and its description, or None if there is none worth a line."""
    if not before:
        return "new", now["verdict"]
    if not now:
        return "regressed", f"was {before['verdict']}, now gone"
    worsening = VERDICTS.index(now["verdict"]) - VERDICTS.index(before["verdict"])
    if worsening:
        kind = "regressed" if worsening > 0 else "improved"
        return kind, f"was {before['verdict']}, now {now['verdict']}"
    if now["work"] > max(2 * before["work"], before["work"] + NEGLIGIBLE_WORK):
        return "regressed", f"work was {before['work']}, now {now['work']}"
    return None


def compare(earlier: dict[str, dict], methods: dict[str, dict]) -> int:
    """Prints the changes and returns the number of regressions."""
    regressions = 0
    for name in sorted(earlier.keys() | methods.keys()):
        if change := change_of(earlier.get(name), methods.get(name)):
            print(f"{change[0]}: {name}: {change[1]}")
            regressions += change[0] == "regressed"
    print(f"{regressions} regressed")
    return regressions


def print_table(methods: dict[str, dict]) -> None:
    print(f"{'verdict':8} {'seconds':>8} {'work':>11}  method")
    for name, entry in methods.items():
        print(f"{entry['verdict']:8} {entry['seconds']:8.3f} {entry['work']:11}  {name}")
    counts = Counter(entry["verdict"] for entry in methods.values())
    print(", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS))


def main() -> int:
    own = sys.argv[1:sys.argv.index("--")] if "--" in sys.argv else sys.argv[1:]
    parser = argparse.ArgumentParser(description=__doc__, usage=argparse.SUPPRESS,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--record", type=Path, metavar="FILE", help="write this run's record")
    parser.add_argument("--against", type=Path, metavar="FILE", help="compare with this record")
    arguments = parser.parse_args(own)
    try:
        earlier = read_record(arguments.against) if arguments.against else None
        methods = measure(arguments.folder, sys.argv[len(own) + 2:])
        if arguments.record:
            write_record(arguments.record, methods)
    except BadInput as refusal:
        print(refusal, file=sys.stderr)
        return BAD_INPUT
    except OSError as failure:
        print(f"{failure.filename}: error: {failure.strerror}", file=sys.stderr)
        return BAD_INPUT
    print_table(methods)
    return 1 if earlier is not None and compare(earlier, methods) else 0


if __name__ == "__main__":
    sys.exit(main())
