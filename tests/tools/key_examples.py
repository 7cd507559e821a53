"""Verifies KeY's examples, folder by folder, and counts the verdicts with their reasons.

usage: python3 -m tests.tools.key_examples EXAMPLES [--only RE] [--list]

EXAMPLES is `key.ui/examples` of a KeY checkout. A folder is a source root: the files whose
package directories start at one place. The environment variable SURETY names the binary, by
default build/surety. The exit status is 1 if surety crashed on a folder.
"""
import argparse
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

from tests.support.product import BAD_INPUT, EXIT_STATUS, surety

OPTIONS = ["--ints=math", "--non-null", "--format", "json"]
PACKAGE = re.compile(r"^\s*package\s+([\w.]+)\s*;", re.MULTILINE)
ERROR = re.compile(r"^.*?:\d+:\d+: error: (.*)", re.MULTILINE)
UNDECIDED = ("unsupported", "limit")
REASONS_SHOWN = 15


def source_root(file: Path) -> Path:
    """The folder above the file's package directories; its own folder if they do not match."""
    declared = PACKAGE.search(file.read_text(encoding="utf-8", errors="replace"))
    parts = tuple(declared[1].split(".")) if declared else ()
    if parts and file.parent.parts[-len(parts):] == parts:
        return file.parents[len(parts)]
    return file.parent


def folders_of(examples: Path) -> dict[Path, list[Path]]:
    folders = defaultdict(list)
    for file in sorted(examples.rglob("*.java")):
        folders[source_root(file).relative_to(examples)].append(file.relative_to(examples))
    return folders


class Tally:
    def __init__(self, lists_all: bool):
        self.lists_all = lists_all
        self.folders = Counter()
        self.verdicts = defaultdict(Counter)
        self.reasons = defaultdict(Counter)

    def add_folder(self, examples: Path, folder: Path, files: list[Path]) -> None:
        try:
            done = surety("verify", *OPTIONS, *files, cwd=examples)
        except (AssertionError, subprocess.TimeoutExpired) as crash:
            self.folders["crashed"] += 1
            print(f"{folder}: {crash}", file=sys.stderr)
            return
        if done.returncode == BAD_INPUT:
            self.add_refusal(done.stderr)
            return
        self.folders["verified"] += 1
        for method in json.loads(done.stdout)["methods"]:
            self.add_method(method)

    def add_refusal(self, errors: str) -> None:
        self.folders["refused"] += 1
        found = list(ERROR.finditer(errors))
        self.reasons["refused"][found[0][1] if found else errors.strip()] += 1
        if self.lists_all:
            print(*(f"refused {error[0]}" for error in found), sep="\n")

    def add_method(self, method: dict) -> None:
        """A method counts once, for the first finding that explains its verdict."""
        verdict = method["verdict"]
        self.verdicts[method["member"]][verdict] += 1
        first = next((finding for finding in method["findings"]
                      if (finding["kind"] in UNDECIDED) == (verdict == "unknown")), None)
        if first:
            self.reasons[verdict][first["kind" if verdict == "failed" else "message"]] += 1
        if self.lists_all:
            finding = f" {first['line']}: [{first['kind']}] {first['message']}" if first else ""
            print(f"{verdict} {method['file']}:{method['line']} {method['signature']}{finding}")

    def print_summary(self) -> None:
        outcomes = ("verified", "refused", "crashed")
        print("folders:", ", ".join(f"{self.folders[name]} {name}" for name in outcomes))
        for member, verdicts in sorted(self.verdicts.items()):
            print(f"{member}:", ", ".join(f"{verdicts[name]} {name}" for name in EXIT_STATUS))
        for outcome, reasons in sorted(self.reasons.items()):
            print(f"\n{outcome}:")
            for reason, count in reasons.most_common(REASONS_SHOWN):
                print(f"{count:5}  {reason}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("examples", type=Path, help="key.ui/examples of a KeY checkout")
    parser.add_argument("--only", type=re.compile, default="", metavar="RE",
                        help="take only the folders whose path matches")
    parser.add_argument("--list", action="store_true", help="print each method and each error")
    arguments = parser.parse_args()
    examples = arguments.examples.resolve()
    folders = {folder: files for folder, files in folders_of(examples).items()
               if arguments.only.search(str(folder))}
    if not folders:
        parser.error(f"no Java files are selected under {examples}")
    tally = Tally(arguments.list)
    for folder, files in folders.items():
        tally.add_folder(examples, folder, files)
    tally.print_summary()
    return 1 if tally.folders["crashed"] else 0


if __name__ == "__main__":
    sys.exit(main())
