"""Runs the surety binary that the environment variable SURETY names."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SURETY = str(Path(os.environ.get("SURETY", ROOT / "build" / "surety")).resolve())

os.environ.setdefault("SURETY_NO_CACHE", "1")

# Only a guard against hanging: no test depends on speed.
PATIENCE_SECONDS = 600

EXIT_STATUS = {"proved": 0, "failed": 1, "unknown": 3}
BAD_INPUT = 2


def surety(*arguments: str | Path, **settings) -> subprocess.CompletedProcess:
    """Raises if surety dies by a signal, or if it or a worker trips an assertion or a sanitizer."""
    settings = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE,
                "timeout": PATIENCE_SECONDS, **settings}
    done = subprocess.run([SURETY, *arguments], stderr=subprocess.PIPE, encoding="utf-8", **settings)
    alarms = ["Sanitizer", "runtime error:", ": Assertion `", "Bail out!", "-CRITICAL **"]
    if done.returncode < 0 or any(alarm in done.stderr for alarm in alarms):
        raise AssertionError(f"surety {arguments} broke (status {done.returncode}):\n{done.stderr}")
    return done


def weight_of(method: dict) -> str:
    """The verdict, as far as it counts for the exit status."""
    is_excused = not method["promises"] or not method["findings"]
    return "proved" if method["verdict"] == "unknown" and is_excused else method["verdict"]


def methods_of(done: subprocess.CompletedProcess) -> list[dict]:
    """The entries of a JSON report, once its exit status is seen to match their verdicts."""
    if done.returncode == BAD_INPUT:
        raise AssertionError(f"the input was refused:\n{done.stderr}")
    methods = json.loads(done.stdout)["methods"]
    verdicts = set(map(weight_of, methods))
    worst = next((verdict for verdict in ("failed", "unknown") if verdict in verdicts), "proved")
    if done.returncode != EXIT_STATUS[worst]:
        raise AssertionError(f"exit status {done.returncode}, but the worst verdict is {worst}")
    return methods


def without_jdk() -> dict[str, str]:
    """An environment in which surety finds no JDK."""
    return {**{name: value for name, value in os.environ.items() if name != "JAVA_HOME"},
            "PATH": os.devnull}
