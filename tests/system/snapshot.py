"""Checks the full wording of surety's output against transcripts.

usage: python3 -m tests.system.snapshot [--update] FILE...

A transcript holds commands, each on a line that starts with `$ surety`, and after each its
standard output, its standard error and its exit status. They run in the transcript's folder.
The version and home of the installed JDK are masked.
"""
import re
import shlex
import sys
from difflib import unified_diff
from pathlib import Path

from tests.support.product import surety

PROMPT = "$ surety"
JDK = re.compile(r'("jdk": {\s+"version": )"[^"]+"(,\s+"home": )"[^"]+"')


def replay(path: Path, transcript: str) -> str:
    parts = []
    for line in transcript.splitlines():
        if line.startswith(PROMPT):
            done = surety(*shlex.split(line.removeprefix(PROMPT)), cwd=path.parent)
            errors = f"[standard error]\n{done.stderr}" if done.stderr else ""
            output = JDK.sub(r'\1"VERSION"\2"HOME"', done.stdout)
            parts.append(f"{line}\n{output}{errors}[exit {done.returncode}]\n")
    return "\n".join(parts)


def main() -> int:
    paths = [Path(name) for name in sys.argv[1:] if name != "--update"]
    if not paths:
        sys.exit(__doc__)
    status = 0
    for path in paths:
        wanted = path.read_text(encoding="utf-8")
        got = replay(path, wanted)
        if "--update" in sys.argv:
            path.write_text(got, encoding="utf-8")
        elif got != wanted or not got:
            sys.stdout.writelines(
                unified_diff(wanted.splitlines(True), got.splitlines(True), str(path), "now"))
            print(f"If the new wording is right: {sys.argv[0]} --update {path}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
