"""Checks that each proof of an example fails once the example is edited as a .twins file says.

usage: python3 -m tests.system.twins FILE...

docs/testing.md describes the file.
"""
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tests.support.marks import describe, meets
from tests.support.product import ROOT, methods_of, surety


@dataclass
class Twin:
    line: int
    name: str
    kinds: str
    old: str
    new: str


def read_twins(path: Path) -> Iterator[Twin]:
    text = path.read_text(encoding="utf-8")
    for found in re.finditer(r"^([\w.]+): (.+)\n((?:[-+] .*\n)+)", text, re.MULTILINE):
        old, new = ("\n".join(re.findall(rf"^\{sign} (.*)", found[3], re.MULTILINE))
                    for sign in "-+")
        yield Twin(text.count("\n", 0, found.start()) + 1, found[1], found[2], old, new)


def twin_misses(twin: Twin, example: Path, folder: Path) -> Iterator[str]:
    pattern = r"\s+".join(map(re.escape, twin.old.split()))
    edited, count = re.subn(pattern, lambda _: twin.new, example.read_text(encoding="utf-8"))
    if count != 1:
        yield f"{twin.line}: the text to replace occurs {count} times in {example.name}"
        return
    (folder / example.name).write_text(edited, encoding="utf-8")
    methods = methods_of(surety("verify", "--format", "json", "--only", rf"\.{twin.name}$",
                                example.name, cwd=folder))
    if not any(meets(method, "failed", twin.kinds) for method in methods):
        yield f"{twin.line}: wanted failed {twin.kinds}, got {', '.join(map(describe, methods))}"


def misses(path: Path, folder: Path) -> Iterator[str]:
    example = next((ROOT / "examples").glob(f"*/{path.stem}.java"))
    twins = list(read_twins(path))
    for twin in twins:
        yield from twin_misses(twin, example, folder)
    for method in methods_of(surety("verify", "--format", "json", example)):
        if all(twin.name != method["name"] for twin in twins):
            yield f"1: {method['name']} has no twin"


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        found = [f"{name}:{miss}" for name in sys.argv[1:]
                 for miss in misses(Path(name), Path(folder))]
    print("\n".join(found) or "all twins fail")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
