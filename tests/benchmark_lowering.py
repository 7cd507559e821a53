#!/usr/bin/env python3
"""Compare `surety core --stats` with `javac` on one folder of Java sources.

Prints the share of method bodies that are lowered, and the CPU time and peak memory of each tool.
A folder with a module-info.java is compiled as a patch of the JDK's module of that name.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Cost:
    seconds: float
    mebibytes: float
    output: str


def measure(command: list[str]) -> Cost:
    """Runs the command, which must succeed. Its time is user plus system, over all its threads."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def module_options(corpus: Path) -> list[str]:
    descriptor = corpus / "module-info.java"
    if not descriptor.exists():
        return []
    module = re.search(r"^(?:open )?module ([\w.]+)", descriptor.read_text(encoding="utf-8"), re.M)
    return ["--patch-module", f"{module[1]}={corpus}"] if module else []


def measure_javac(corpus: Path) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "files")
        quoted = (json.dumps(str(path), ensure_ascii=False) for path in corpus.rglob("*.java"))
        listing.write_text("\n".join(sorted(quoted)), encoding="utf-8")
        options = ["-nowarn", "-proc:none", "-encoding", "UTF-8", *module_options(corpus)]
        return measure(["javac", *options, "-d", f"{folder}/classes", f"@{listing}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("surety", type=Path, help="the binary")
    parser.add_argument("corpus", type=Path, help="a folder of sources that javac compiles")
    arguments = parser.parse_args()

    surety = str(arguments.surety.resolve())
    ours = measure([surety, "core", "--stats", "--format", "json", str(arguments.corpus)])
    counts = json.loads(ours.output)
    share = counts["lowered"] / max(counts["bodies"], 1)
    print(f"{counts['files']} files, {counts['bodies']} bodies, ", end="")
    print(f"{counts['lowered']} lowered ({share:.2%})")
    theirs = measure_javac(arguments.corpus)
    for name, cost in (("surety", ours), ("javac", theirs)):
        print(f"{name:8}{cost.seconds:7.1f} CPU s {cost.mebibytes:7.0f} MiB")
    print(f"ratio   {ours.seconds / theirs.seconds:7.3f}")


if __name__ == "__main__":
    main()
