"""Checks surety against the expectations that a file under tests/cases carries.

usage: python3 -m tests.system.case FILE...

docs/testing.md describes the marks.
"""
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.support.marks import Case
from tests.support.product import surety

STATUS = re.compile(r"\(set-info\s+:status\s+(\w+)\s*\)")


def entailment_misses(path: Path, folder: Path) -> Iterator[str]:
    """The last `check-sat` must give the file's status, which surety does not get to see."""
    text = path.read_text(encoding="utf-8")
    wanted = STATUS.findall(text)[-1:]
    (folder / path.name).write_text(STATUS.sub("", text), encoding="utf-8")
    done = surety("entail", path.name, cwd=folder)
    if not wanted or done.stdout.split()[-1:] != wanted:
        yield f"1: wanted {wanted}, got {done.stdout.split()}\n{done.stderr}"


def misses_of(path: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        if path.suffix == ".smt2":
            return list(entailment_misses(path, Path(folder)))
        return list(Case(path, Path(folder)).misses())


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    misses = [f"{name}:{miss}" for name in sys.argv[1:] for miss in misses_of(Path(name))]
    print("\n".join(misses) or "all expectations are met")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
