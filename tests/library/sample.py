"""Holds the contracts under specs/ against what the JDK does on sample calls.

None may be broken, and each of the false contracts under false_specs/ must be.
"""
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
OPENED = ("java.io", "java.util", "java.util.concurrent", "java.util.zip")
FALSE_CONTRACTS = {
    "java.time.Duration.negated[] on a Duration threw ArithmeticException",
    "java.util.ArrayList.add[item] on a ArrayList broke theSize == \\old(theSize)",
    "java.util.ArrayList.clear[] on a ArrayList changed its objects",
    "java.util.ArrayList.get[index] on a ArrayList threw IndexOutOfBoundsException",
    "java.util.ArrayList.remove[index] on a ArrayList threw IndexOutOfBoundsException"
    " and broke index < 0",
    "java.util.HashMap.put[key, value] on a HashMap changed its objects",
    "java.util.PriorityQueue.offer[item] on a PriorityQueue ended an iterator",
    "java.io.DataInputStream.readInt[] on a DataInputStream threw NullPointerException",
    "java.io.FileWriter.new[file] changed theDisk",
    "java.io.ObjectOutputStream.close left its sink open",
    "java.io.StringWriter.write[unit] on a StringWriter changed its objects",
    "java.nio.channels.FileChannel.size[] on a FileChannelImpl changed its objects",
    "java.util.Deque.offer[item] on a LinkedBlockingDeque broke theOwner == this ==> \\result",
    "java.util.LinkedHashMap.get[key] on a LinkedHashMap called key.hashCode",
    "java.util.LinkedHashMap.get[key] on a LinkedHashMap changed its objects",
    "java.util.Map.clear[] on a Map1 threw UnsupportedOperationException"
    " and broke theOwner != this",
    "java.util.Queue.poll[] on a DelayQueue"
    " broke \\old(theSize) > 0 ==> theSize == \\old(theSize) - 1",
    "java.util.StringTokenizer.hasMoreTokens[] on a StringTokenizer threw NullPointerException",
    "java.util.concurrent.locks.ReentrantLock.lockInterruptibly[] on a ReentrantLock"
    " changed interrupted",
    "java.util.zip.Deflater.setInput[octets] on a Deflater retained octets",
    "java.util.zip.DeflaterOutputStream.close left its sink open",
    "java.util.zip.ZipOutputStream.close[] on a ZipOutputStream threw IllegalArgumentException",
}


def sample(classes: str, specs: Path) -> tuple[list[str], str]:
    """The broken contracts, and a line of counts."""
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                               "--add-exports=java.base/jdk.internal.util=ALL-UNNAMED",
                               *(f"--add-opens=java.base/{name}=ALL-UNNAMED" for name in OPENED),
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
