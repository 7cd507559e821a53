"""Runs and verifies the mutants of one example.

drivers/NAME.members goes into the last class of the example NAME.java. Its `drive` calls the
example, and asserts only what the contracts say. An example in a package takes its folder along.
"""
import re
import subprocess
from collections import Counter
from pathlib import Path

from tests.support.product import BAD_INPUT, ROOT, methods_of, surety

from .mutation import mutants

EXAMPLES = {path.stem: path for path in sorted((ROOT / "examples").rglob("*.java"))
            if path.parent.name not in ("concurrent", "weak", "unsafe")}
DRIVERS = Path(__file__).with_name("drivers")
MAIN = "class Driver { public static void main(String[] arguments) throws Exception { %s.drive(); } }"
UNCAUGHT = 1
# A mutant that runs for longer may never end, which breaks no contract.
RUN_SECONDS = 3

Sources = dict[str, list[str]]


def sources_of(path: Path) -> Sources:
    is_packaged = path.read_text(encoding="utf-8").startswith("package ")
    paths = sorted(path.parent.glob("*.java")) if is_packaged else [path]
    return {each.name: each.read_text(encoding="utf-8").splitlines() for each in paths}


def write(folder: Path, sources: Sources) -> None:
    for name, lines in sources.items():
        (folder / name).write_text("\n".join(lines), encoding="utf-8")


def run_status(example: Path, sources: Sources, folder: Path, seconds: int | None) -> int | None:
    """The files become one, whose first class has the `main`. None if the run takes too long."""
    lines = [line for name in sorted(sources, key=lambda name: name == example.name) for line in sources[name]]
    imports = [line for line in lines if line.startswith("import ")]
    code = [line.removeprefix("public ") for line in lines if not line.startswith(("import ", "package "))]
    driver = (DRIVERS / f"{example.stem}.members").read_text(encoding="utf-8")
    write(folder, {"Driver.java": [*imports, MAIN % example.stem, *code[:-1], driver, "}"]})
    try:
        return surety("run", "Driver.java", cwd=folder, timeout=seconds).returncode
    except subprocess.TimeoutExpired:
        return None


def verify(sources: Sources, folder: Path, *options: str) -> list[dict]:
    write(folder, sources)
    return methods_of(surety("verify", "--format", "json", "--no-cache", "-j", "1", *options, *sources, cwd=folder))


def are_proved(report: list[dict]) -> bool:
    return all(method["verdict"] == "proved" for method in report)


def is_proved(sources: Sources, folder: Path, suspect: dict | None) -> bool:
    """Most mutants fail in the method `suspect`, which saves verifying the rest."""
    if suspect:
        name = re.escape(f"{suspect['class']}.{suspect['name']}")
        if not are_proved(verify(sources, folder, "--only", f"^{name}$")):
            return False
    return are_proved(verify(sources, folder))


def check_example(example: Path, stride: int, folder: Path) -> Counter:
    sources = sources_of(example)
    report = verify(sources, folder, "--only", rf"\b{example.stem}\." if len(sources) > 1 else ".")
    if not are_proved(report) or run_status(example, sources, folder, None) != 0:
        raise AssertionError(f"{example.name} is not proved as it is, or its driver fails")
    methods = sorted((method for method in report if method["member"] == "method"), key=lambda method: -method["line"])
    tally = Counter()
    for at, edited in list(mutants(sources[example.name]))[stride // 2::stride]:
        mutant = {**sources, example.name: edited}
        status = run_status(example, mutant, folder, RUN_SECONDS)
        tally["mutants"] += status != BAD_INPUT
        if status != UNCAUGHT:
            continue
        tally["wrong"] += 1
        if is_proved(mutant, folder, next((method for method in methods if method["line"] <= at + 1), None)):
            tally["proved"] += 1
            print(f"{example.name}:{at + 1}: proved, but wrong with `{edited[at].strip()}` here", flush=True)
    return tally
