"""What a run of Surety or of javac costs."""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tests.support.product import EXIT_STATUS, SURETY

SEED = 1
ROUNDS = 3


@dataclass
class Run:
    seconds: float  # of CPU, user and system, over all its threads and processes
    wall_seconds: float
    mebibytes: float  # the peak resident size of its largest process
    output: str

    @cached_property
    def report(self) -> dict:
        return json.loads(self.output)

    @property
    def entries(self) -> list[dict]:
        return self.report["methods"] + self.report.get("classes", [])


def measure(command: list[str | Path], statuses: set[int]) -> Run:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output, \
            tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors:
        start = time.monotonic()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.monotonic() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode not in statuses:
            sys.exit(f"{errors.read()}{command[0]} ended with status {process.returncode}")
        return Run(usage.ru_utime + usage.ru_stime, wall_seconds, usage.ru_maxrss / 1024, output.read())


def surety(*arguments: str | Path) -> Run:
    return measure([SURETY, *arguments, "--stats", "--format=json"], set(EXIT_STATUS.values()))


def run_cold(command: list[str | Path], cache: Path) -> Run:
    shutil.rmtree(cache, ignore_errors=True)
    return surety(*command, "--cache", cache)


def module_of(tree: Path | None) -> str | None:
    if not tree or not (tree / "module-info.java").exists():
        return None
    text = (tree / "module-info.java").read_text(encoding="utf-8")
    return re.search(r"^(?:open )?module ([\w.]+)", text, re.MULTILINE)[1]


def javac(files: list[Path], *options: str) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "files")
        listing.write_text("\n".join(json.dumps(str(file), ensure_ascii=False) for file in files),
                           encoding="utf-8")
        return measure(["javac", "-nowarn", "-proc:none", "-encoding", "UTF-8", *options,
                        "-d", f"{folder}/classes", f"@{listing}"], {0})


def java_files(paths: list[Path]) -> list[Path]:
    files = [file for path in paths
             for file in (sorted(path.rglob("*.java")) if path.is_dir() else [path])]
    if not files:
        sys.exit(f"{paths[0]} holds no Java file")
    return files


def median(runs: list[Run]) -> Run:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]
