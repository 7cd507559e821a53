"""Mutates the examples, and demands that no mutant that a run shows wrong is proved.

drivers/NAME.members goes into the last class of the example NAME.java. Its `drive` calls the
example, and asserts only what the contracts say. An example in a package takes its folder along.
"""
import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from mutation import mutants

sys.path.append(str(Path(__file__).parents[1] / "harness"))
from product import ROOT, methods_of, surety

DRIVERS = Path(__file__).with_name("drivers")
MAIN = "class Driver { public static void main(String[] arguments) throws Exception { %s.drive(); } }"
UNCAUGHT = 1
# A mutant that runs for longer may never end, which breaks no contract.
RUN_SECONDS = 5


def sources_of(name: str) -> dict[str, list[str]]:
    path = next((ROOT / "examples").glob(f"**/{name}.java"))
    is_packaged = path.read_text(encoding="utf-8").startswith("package ")
    paths = sorted(path.parent.glob("*.java")) if is_packaged else [path]
    return {each.name: each.read_text(encoding="utf-8").splitlines() for each in paths}


def write(folder: Path, sources: dict[str, list[str]]) -> None:
    for name, lines in sources.items():
        (folder / name).write_text("\n".join(lines), encoding="utf-8")


def run_status(driver: Path, sources: dict[str, list[str]], folder: Path, seconds: int | None) -> int | None:
    """The files become one, whose first class has the `main`. None if the run takes too long."""
    driven = f"{driver.stem}.java"
    lines = [line for name in sorted(sources, key=lambda name: name == driven) for line in sources[name]]
    imports = [line for line in lines if line.startswith("import ")]
    code = [line.removeprefix("public ") for line in lines if not line.startswith(("import ", "package "))]
    write(folder, {"Driver.java": [*imports, MAIN % driver.stem, *code[:-1], driver.read_text("utf-8"), "}"]})
    try:
        return surety("run", "Driver.java", cwd=folder, timeout=seconds).returncode
    except subprocess.TimeoutExpired:
        return None


def is_proved(sources: dict[str, list[str]], folder: Path) -> bool:
    write(folder, sources)
    report = methods_of(surety("verify", "--format", "json", *sources, cwd=folder))
    return all(method["verdict"] == "proved" for method in report)


def check_example(driver: Path, stride: int, folder: Path, tally: Counter) -> None:
    sources = sources_of(driver.stem)
    if run_status(driver, sources, folder, None) != 0:
        raise AssertionError(f"{driver.name} fails on the example as it is")
    edits = [(name, at, edited) for name, lines in sources.items() for at, edited in mutants(lines)]
    for name, at, edited in edits[stride // 2::stride]:
        mutant = {**sources, name: edited}
        tally["mutants"] += 1
        if run_status(driver, mutant, folder, RUN_SECONDS) != UNCAUGHT:
            continue
        tally["wrong"] += 1
        if is_proved(mutant, folder):
            tally["proved"] += 1
            print(f"{name}:{at + 1}: proved, but wrong with `{edited[at].strip()}` here", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="examples; by default all that have a driver")
    parser.add_argument("--stride", type=int, default=1, help="take one mutant in so many")
    options = parser.parse_args()
    drivers = [DRIVERS / f"{name}.members" for name in options.names] or sorted(DRIVERS.iterdir())
    tally = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for driver in drivers:
            check_example(driver, options.stride, Path(folder), tally)
    print(f"{tally['mutants']} mutants; a run shows {tally['wrong']} wrong; {tally['proved']} of those are proved")
    return 0 if tally["wrong"] and not tally["proved"] else 1


if __name__ == "__main__":
    sys.exit(main())
