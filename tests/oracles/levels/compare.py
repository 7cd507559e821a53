"""Holds the `nothrow` and `strong` levels that Surety infers for java.util against the real JVM.

usage: python3 -m tests.oracles.levels.compare [REPORT.json... | FOLDER]

FOLDER holds the sources of java.base, and a report is the saved output of `infer --format json` on
some of them. With neither, a few files are taken from the installed JDK's src.zip.
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from tests.support.product import methods_of, surety

HERE = Path(__file__).resolve().parent
SAMPLE = ["Optional", "OptionalInt", "Stack"]
SAMPLE_MINIMUM = 25
FOLDER_MINIMUM = 300

# These could reach files, threads or the settings of the JVM, so they are never called.
OUTWARD = re.compile(r"Calendar|Currency|Date|Formatter|Locale|ResourceBundle|Scanner|ServiceLoader"
                     r"|TimeZone|Timer|Tripwire|Permission|randomUUID|XML")

# These hand their argument to `Unsafe`, so a null crashes the JVM.
UNSAFE = re.compile(r"UnsafeHolder")

# The test must refute each of these, or it has lost its teeth. Before `hashCode` throws, it changes only
# the view that the map remembers.
FALSE_CLAIMS = [
    {"guarantee": level, "class": f"java.util.{owner}", "signature": signature}
    for level, owner, signature in [("nothrow", "ArrayList", "get(int)"),
                                    ("nothrow", "ArrayList.SubList", "size()"),
                                    ("strong", "PriorityQueue", "offer(E)"),
                                    ("strong", "Collections.SynchronizedMap", "hashCode()"),
                                    ("strong", "ArrayList", "replaceAll(UnaryOperator<E>)")]]


class Outcome(NamedTuple):
    title: str
    level: str
    calls: str
    throws: str
    fault: str


def infer(*arguments: str | Path) -> list[dict]:
    return methods_of(surety("infer", "--format", "json", *arguments, timeout=None))


def infer_sample(scratch: Path) -> list[dict]:
    home = Path(shutil.which("javac")).resolve().parents[1]
    with zipfile.ZipFile(home / "lib" / "src.zip") as sources:
        return infer(*(sources.extract(f"java.base/java/util/{name}.java", scratch)
                       for name in SAMPLE))


def erased(signature: str) -> str:
    """`put(Map.Entry<K, V>, int...)` becomes `put(Entry,int[])`."""
    while (shorter := re.sub(r"<[^<>]*>", "", signature)) != signature:
        signature = shorter
    return re.sub(r"\w+\.| ", "", signature.replace("...", "[]"))


def call(classes: Path, methods: list[dict]) -> list[Outcome]:
    claims = "".join(f"{method['guarantee']}\t{method['class']}\t{erased(method['signature'])}\n"
                     for method in methods)
    opens = [f"--add-opens=java.base/java.util{package}=ALL-UNNAMED"
             for package in ("", ".concurrent", ".concurrent.atomic")]
    done = subprocess.run(["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx64m", *opens,
                           "-cp", classes, "CallClaims"], input=claims, cwd=classes, check=True,
                          stdout=subprocess.PIPE, text=True)
    return [Outcome(*line.split("\t")) for line in done.stdout.splitlines()]


def is_to_call(method: dict) -> bool:
    return (method.get("guarantee") in ("nothrow", "strong") and method["package"] == "java.util"
            and not OUTWARD.search(f"{method['class']}.{method['name']}")
            and not UNSAFE.search(method["class"]))


def main(paths: list[Path]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if not paths:
            methods, minimum = infer_sample(scratch), SAMPLE_MINIMUM
        elif paths[0].is_dir():
            sources = sorted(paths[0].glob("java/util/*.java"))
            methods, minimum = infer("--sourcepath", paths[0], *sources), FOLDER_MINIMUM
        else:
            methods = [each for path in paths for each in json.loads(path.read_bytes())["methods"]]
            minimum = 1
        claims = list(filter(is_to_call, methods))
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", scratch, *HERE.glob("*.java")],
                       check=True)
        outcomes = call(scratch, FALSE_CLAIMS + claims)
    controls = outcomes[:len(FALSE_CLAIMS)]
    called = [each for each in outcomes[len(FALSE_CLAIMS):] if int(each.calls)]
    strong = [each for each in called if each.level == "strong"]
    faults = [f"{each.title} is {each.level}, but {each.fault}" for each in called if each.fault]
    faults += [f"not refuted: {each.title} is {each.level}" for each in controls if not each.fault]
    if len(called) < minimum:
        faults.append(f"fewer than {minimum} methods were called")
    print(*faults, f"called {len(called)} of {len(claims)} methods, in "
          f"{sum(int(each.calls) for each in called)} calls; {len(strong)} are strong, of which "
          f"{sum(int(each.throws) > 0 for each in strong)} threw, "
          f"{sum(int(each.throws) for each in strong)} times", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(list(map(Path, sys.argv[1:]))))
