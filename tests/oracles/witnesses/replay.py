"""Checks that witnesses fail on the JVM while the fault is there, and pass once it is mended.

The sources are under sources/. `//~ witness KIND` on the line of a method's name expects a
witness of that kind, or with `twice` after it two, and no other finding may fail the check.
With `unsaved` after that, it is one that only the interpreter can run.
`//~ mend TEXT` gives the line that takes its place in the mended source.
"""
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from tests.support.product import PATIENCE_SECONDS, surety

SOURCES = Path(__file__).with_name("sources")
RUNNER = Path(__file__).with_name("RunEach.java")
MEND = re.compile(r"^.*//~ mend(.*)$", re.MULTILINE)
NOT_STRONG = r"\.note$|^Losses\.gr"  # these two faults are only information to `check`
MARK = re.compile(r"//~ witness (\S+)( twice)?")
UNSAVED = re.compile(r"//~ witness (\S+)( twice)? unsaved")


Place = tuple[str, int, str]  # a file, the line of a method in it, and a kind of finding


def expected(pattern: re.Pattern = MARK) -> dict[Place, int]:
    return {(path.name, number, mark[1]): 2 if mark[2] else 1
            for path in SOURCES.rglob("*.java")
            for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1)
            if (mark := pattern.search(line))}


def report(command: str, folder: Path, *options: str | Path) -> list[dict]:
    return json.loads(surety(command, "--format", "json", *options, folder).stdout)["methods"]


def witnessed(methods: list[dict]) -> dict[Place, list[dict]]:
    """The witnesses of the findings and obstacles."""
    found = defaultdict(list)
    for method in methods:
        for finding in *method["findings"], method.get("blocked_by") or {}:
            if "witness" in finding:
                kind = finding["kind"].replace("relaxed", "strong")
                found[Path(method["file"]).name, method["line"], kind].append(finding["witness"])
    return found


def write_mended(folder: Path) -> None:
    for path in SOURCES.rglob("*.java"):
        copy = folder / path.relative_to(SOURCES)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(MEND.sub(r"\1", path.read_text(encoding="utf-8")), encoding="utf-8")


def run_on_jvm(sources: Path, saved: Path, files: list[Path], classes: Path) -> dict[str, str]:
    """How each witness ends when it is compiled with `sources`."""
    subprocess.run(["javac", "-nowarn", "-encoding", "UTF-8", "-d", classes, RUNNER,
                    *sources.rglob("*.java"), *saved.rglob("*.java")],
                   check=True, timeout=PATIENCE_SECONDS)
    names = [".".join(file.relative_to(saved).with_suffix("").parts) for file in files]
    done = subprocess.run(["java", "-cp", classes, "RunEach", *names], check=True, cwd=classes,
                          stdout=subprocess.PIPE, encoding="utf-8", timeout=PATIENCE_SECONDS)
    return dict(line.split(": ", 1) for line in done.stdout.splitlines())


def misses_in(scratch: Path) -> list[str]:
    saved, mended = scratch / "witnesses", scratch / "mended"
    wanted = expected()
    methods = report("check", SOURCES, "--witnesses", saved)
    found = witnessed(methods + report("infer", SOURCES, "--witnesses", saved, "--only", NOT_STRONG))
    misses = [f"{place}: {len(found[place])} witnesses, not {count}"
              for place, count in wanted.items() if len(found[place]) != count]
    marked = {(file, line) for file, line, _ in wanted}
    misses += [f"{method['name']} fails unmarked" for method in methods if method["verdict"] == "failed"
               and (Path(method["file"]).name, method["line"]) not in marked]

    write_mended(mended)
    misses += [f"{method['name']} still fails when mended" for method in report("check", mended)
               if method["verdict"] == "failed"]

    unsaved = {place for place in wanted for witness in found[place] if "file" not in witness}
    if unsaved != expected(UNSAVED).keys():
        misses.append(f"these witnesses have no file: {sorted(unsaved)}")
    files = [Path(witness["file"]) for place in sorted(wanted.keys() - unsaved) for witness in found[place]]
    for sources, ending in (SOURCES, "fails"), (mended, "passes"):
        endings = run_on_jvm(sources, saved, files, scratch / ending)
        assert len(endings) == len(files), endings
        misses += [f"{name}: {seen}, with the sources in {sources.name}"
                   for name, seen in endings.items() if seen != ending]
    return misses


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        misses = misses_in(Path(scratch))
    print("\n".join(misses) or f"{sum(expected().values())} witnesses fail on the JVM, and pass once mended")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
