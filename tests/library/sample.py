"""Holds the contracts under specs/ against what the JDK does on sample calls.

None may be broken, and each of the false contracts under false_specs/ must be.
"""
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
FALSE_CONTRACTS = {
    "java.util.ArrayList.add[item] on a ArrayList broke theSize == \\old(theSize)",
    "java.util.ArrayList.clear[] on a ArrayList changed its objects",
    "java.util.ArrayList.get[index] on a ArrayList threw IndexOutOfBoundsException",
    "java.util.ArrayList.remove[index] on a ArrayList threw IndexOutOfBoundsException"
    " and broke index < 0",
    "java.util.HashMap.put[key, value] on a HashMap changed its objects",
    "java.util.PriorityQueue.offer[item] on a PriorityQueue ended an iterator",
}


def sample(classes: str, specs: Path) -> tuple[list[str], str]:
    """The broken contracts, and a line of counts."""
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                               "--add-exports=java.base/jdk.internal.util=ALL-UNNAMED",
                               f"-Djava.io.tmpdir={scratch}", "-cp", classes, "SampleContracts",
                               specs], cwd=scratch, check=True, stdout=subprocess.PIPE, text=True)
    *faults, counts = done.stdout.splitlines()
    return faults, counts


def main() -> int:
    with tempfile.TemporaryDirectory() as classes:
        subprocess.run(["javac", "-d", classes, *HERE.glob("*.java")], check=True)
        refuted, _ = sample(classes, HERE / "false_specs")
        faults, counts = sample(classes, HERE.parents[1] / "specs")
    faults += [f"not noticed: {line}" for line in sorted(FALSE_CONTRACTS - set(refuted))]
    print(*faults, counts, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
