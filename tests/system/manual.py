"""Runs the commands of a page of the manual, and checks the output that it shows.

usage: python3 -m tests.system.manual PAGE

A block of code after a line that ends in "`PATH`:" is saved under that path. In a `console` block,
each line that starts with `$ ` is a command, followed by its output, in which `...` stands for any
text. They run in a new folder that has the examples, with `surety` and `./run` for the binary.
"""
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.support.product import PATIENCE_SECONDS, ROOT, SURETY

BLOCK = re.compile(r"(?:`(?P<path>[^`\s]+)`:\n\n)?^```(?P<language>\w*)\n(?P<text>.*?)^```$",
                   re.MULTILINE | re.DOTALL)


def shows(wanted: str, got: str) -> bool:
    parts = re.split(r"\s*\.\.\.\s*", wanted.strip())
    return bool(re.fullmatch(".*".join(map(re.escape, parts)), got.strip(), re.DOTALL))


def play(session: str, folder: Path) -> Iterator[bool]:
    status = 0
    for part in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, wanted = part.split("\n", 1)
        done = subprocess.run(
            ["bash", "-c", f"(exit {status}); {command}"], cwd=folder, encoding="utf-8",
            env={**os.environ, "PATH": f"{folder / '.bin'}:{os.environ['PATH']}"},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=PATIENCE_SECONDS)
        status = done.returncode
        if not (is_right := shows(wanted, done.stdout)):
            print(f"$ {command}\n--- the page shows\n{wanted}--- but it prints\n{done.stdout}")
        yield is_right


def main() -> int:
    outcomes = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / ".bin").mkdir()
        for name, target in [(".bin/surety", SURETY), ("run", SURETY), ("examples", ROOT / "examples")]:
            (folder / name).symlink_to(target)
        for block in BLOCK.finditer(Path(sys.argv[1]).read_text(encoding="utf-8")):
            if block["language"] == "console":
                outcomes += play(block["text"], folder)
            elif block["path"] and not block["path"].startswith("examples/"):
                (folder / block["path"]).parent.mkdir(parents=True, exist_ok=True)
                (folder / block["path"]).write_text(block["text"], encoding="utf-8")
    print(f"{sum(outcomes)} of {len(outcomes)} commands print what the page shows")
    return 0 if outcomes and all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
