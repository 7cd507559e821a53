"""Checks on generated libraries that `--unbounded` proves none that fails within bounds.

usage: python3 -m tests.oracles.robust.libraries [--count N] [--seed S] [--keep FOLDER] [--only-proved]

Each library follows some sound discipline, with a few modes weakened or steps left out at random. So
many are proved, and many that are not are near misses.
"""
import argparse
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.product import methods_of, surety

BOUNDS = [("2", "2"), ("3", "1")]

# From the weakest mode.
READS = ["getOpaque", "getAcquire", "get"]
WRITES = ["setOpaque", "setRelease", "set"]
UPDATES = ["weakCompareAndSetPlain", "weakCompareAndSetAcquire", "weakCompareAndSetRelease", "compareAndSet"]

HEADER = """import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;

//@ robust;
{fact}class {name} {{
    private static final class Node {{
        int value;
        Node next;
        final AtomicReference<Node> link = new AtomicReference<>();
    }}

    private final AtomicInteger x = new AtomicInteger(), y = new AtomicInteger();
    private final AtomicInteger lock = new AtomicInteger(), gate = new AtomicInteger();
    private final AtomicReference<Node> top = new AtomicReference<>(), spare = new AtomicReference<>();
    private int data, more;
    private Node list;
    private final ReentrantLock mutex = new ReentrantLock();
    private final AtomicReference<int[]> numbers = new AtomicReference<>(new int[1]);
    private Node[] nodes = new Node[1];
"""


class Library:
    def __init__(self, chance: random.Random):
        self.chance = chance
        self.slips = chance.choice([0, 0.05, 0.15, 0.3])
        self.is_fenced = chance.random() < 0.35
        self.counters = chance.choice([["x"], ["x", "y"]])
        self.cells = chance.choice([["top"], ["top"], ["top", "spare"]])
        self.locks = chance.choice([["lock"], ["lock"], ["lock", "gate"], ["this"], ["this", "lock"],
                                    ["mutex"], ["mutex", "this"]])
        self.has_tickets = False
        self.names = 0

    def slip(self) -> bool:
        return self.chance.random() < self.slips

    def mode(self, modes: list[str], wanted: str) -> str:
        if self.slip():
            return self.chance.choice(modes)
        return modes[-1] if self.is_fenced else wanted

    def fence(self, kind: str) -> str:
        return "" if self.slip() else f"VarHandle.{kind}Fence(); "

    def fresh(self) -> str:
        self.names += 1
        return f"v{self.names}"

    def update(self, location: str, old: str, new: str) -> str:
        return f"{location}.{self.mode(UPDATES, 'weakCompareAndSetRelease')}({old}, {new})"

    def counter(self) -> str:
        location, name = self.chance.choice(self.counters), self.fresh()
        read = f"{location}.{self.mode(READS, self.chance.choice(READS))}()"
        fence = self.fence("full") if self.chance.random() < 0.3 else ""
        return fence + self.chance.choice([
            f"r += {read};",
            f"{location}.{self.mode(WRITES, self.chance.choice(WRITES))}({self.chance.choice([0, 1, 2])});",
            f"r += {location}.getAndIncrement();",
            f"if ({self.update(location, '0', '1')}) r++;",
            f"while ({read} == 2) {{ }}",
            f"for (int {name} = 0; {name} < 2 && {read} == 0; {name}++) r++;",
            f"while (true) {{ int {name} = {read}; {self.fence('release')}"
            f"if ({location}.{self.mode(UPDATES, 'weakCompareAndSetAcquire')}({name}, {name} + 1)) break; }}"])

    def node(self) -> str:
        cell, other = self.chance.choice(self.cells), self.chance.choice(self.cells)
        node, old = self.fresh(), self.fresh()
        made = f"Node {node} = new Node(); {node}.value = 1; "
        acquired = f"Node {old} = {cell}.{self.mode(READS, 'getAcquire')}(); "
        relaxed = f"Node {old} = {cell}.{self.mode(READS, 'getOpaque')}(); "
        return self.chance.choice([
            f"{made}while (true) {{ {relaxed}{node}.next = {old}; if ({self.update(cell, old, node)}) break; }}",
            f"while (true) {{ {acquired}if ({old} == null) break; int {node} = {old}.value; "
            f"if ({self.update(cell, old, old + '.next')}) {{ r += {node}; break; }} }}",
            f"{made}{cell}.{self.mode(WRITES, 'setRelease')}({node});",
            f"{made}{self.fence('release')}{cell}.{self.mode(WRITES, 'setOpaque')}({node});",
            f"{acquired}for (; {old} != null; {old} = {old}.next) r += {old}.value;",
            f"{relaxed}{self.fence('acquire')}if ({old} != null) r += {old}.value;",
            f"{acquired}{other}.{self.mode(WRITES, 'setRelease')}({old});",
            f"{relaxed}if ({self.update(other, old, old)}) r++;",
            f"int[] {old} = numbers.{self.mode(READS, 'getAcquire')}(), {node} = new int[{old}.length]; "
            f"System.arraycopy({old}, 0, {node}, 0, 1); r += {node}[0]++; "
            f"numbers.{self.mode(WRITES, 'setRelease')}({node});" + (f" {node}[0]++;" if self.slip() else ""),
            f"{made}{acquired}if ({old} != null) {old}.link.{self.mode(WRITES, 'setRelease')}({node});",
            f"{acquired}Node {node} = {old} == null ? null : {old}.link.{self.mode(READS, 'getAcquire')}(); "
            f"if ({node} != null) r += {node}.value;"])

    def guarded(self, lock: str) -> str:
        field = "data" if lock == self.locks[0] or self.slip() else "more"
        node = self.fresh()
        steps = [f"r += {field}++;", f"r += {field};"]
        if field == "data":
            steps += [f"Node {node} = new Node(); {node}.value = 1; {node}.next = list; list = {node};",
                      "if (list != null) r += list.value++;",
                      f"Node[] {node} = new Node[nodes.length]; {node}[0] = new Node(); nodes = {node};",
                      "if (nodes[0] != null) r += nodes[0].value++;"]
        return self.chance.choice(steps) + (" " + self.counter() if self.chance.random() < 0.15 else "")

    def locked(self) -> str:
        lock = self.chance.choice(self.locks)
        body = self.guarded(lock)
        if self.slip() and self.slip():
            return body if lock in ("this", "mutex") or self.chance.random() < 0.5 else f"{lock}.set(0);"
        if lock == "this":
            wait = self.chance.choice(["", "try { wait(1); } catch (InterruptedException e) { } "])
            return f"synchronized (this) {{ {wait}{body} }}"
        if lock == "mutex":
            otherwise = self.guarded(lock) if self.slip() else ""
            return f"if (mutex.tryLock()) {{ {body} mutex.unlock(); }} else {{ {otherwise} }}"
        take = f"{lock}.{self.mode(UPDATES, 'weakCompareAndSetAcquire')}(0, {0 if self.slip() and self.slip() else 1})"
        free = f"{lock}.{self.mode(WRITES, 'setRelease')}(0);"
        return self.chance.choice([
            f"while (!{take}) {{ }} {body} {free}",
            f"if ({take}) {{ {body} {free} }}",
            f"while ({lock}.getOpaque() != 0 || !{take}) {{ }} {body} {free}",
            f"while ({lock}.getAndSet(1) != 0) {{ }} {body} {free}",
            f"while (!{lock}.weakCompareAndSetPlain(0, 1)) {{ }} {self.fence('acquire')}{body} "
            f"{self.fence('release')}{lock}.setOpaque(0);"])

    def ticketed(self) -> str:
        self.has_tickets = True
        ticket = self.fresh()
        return (f"int {ticket} = gate.getAndIncrement(); while (lock.{self.mode(READS, 'getAcquire')}() != {ticket}) {{ }} "
                f"served: {{ {self.guarded(self.locks[0])} lock.{self.mode(WRITES, 'setRelease')}({ticket} + 1); }}")

    def text(self, name: str) -> str:
        kinds = self.chance.choice([[self.counter], [self.node], [self.node], [self.locked], [self.locked],
                                    [self.counter, self.node], [self.counter, self.locked],
                                    [self.node, self.locked], [self.ticketed, self.counter]])
        methods = ""
        for number in range(self.chance.choice([2, 2, 3])):
            steps = [self.chance.choice(kinds)() for _ in range(self.chance.choice([1, 1, 2]))]
            lines = "".join(f"        {{ {step} }}\n" for step in steps)
            methods += f"\n    public int call{number}() {{\n        int r = 0;\n{lines}        return r;\n    }}\n"
        return HEADER.format(name=name, fact="//@ exclusive served;\n" if self.has_tickets else "") + methods + "}\n"


def verdicts(files: list[Path], threads: str, calls: str, *options: str) -> dict[Path, str]:
    done = surety("robust", "--format", "json", "-j1", "--threads", threads, "--calls", calls, *options, *files)
    return {Path(entry["file"]): entry["verdict"] for entry in methods_of(done)}


def compare(folder: Path, count: int, seed: int, only_proved: bool) -> bool:
    files = [folder / f"Library{number}.java" for number in range(count)]
    for number, file in enumerate(files):
        file.write_text(Library(random.Random(f"{seed}/{number}")).text(file.stem))
    # One thread finds no fault, so here the verdict is the proof's alone.
    proofs = verdicts(files, "1", "1", "--unbounded")
    failing: set[Path] = set()
    for threads, calls in BOUNDS:
        left = [file for file in files if file not in failing and (proofs[file] == "proved" or not only_proved)]
        failing |= {file for file, verdict in verdicts(left, threads, calls).items() if verdict != "bounded"}
    tally = Counter((proofs[file] == "proved", file in failing) for file in files)
    print(f"{count} libraries: {tally[True, False]} proved, {tally[False, True]} fail within bounds, "
          f"{tally[False, False]} neither, {tally[True, True]} both")
    for file in files:
        if proofs[file] == "proved" and file in failing:
            print(f"proved, but not clean within bounds:\n{file.read_text()}")
    return tally[True, True] == 0 and tally[True, False] > 0 and (only_proved or tally[False, True] > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="write the libraries to this folder")
    parser.add_argument("--only-proved", action="store_true", help="explore no other library")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        return 0 if compare(folder, options.count, options.seed, options.only_proved) else 1


if __name__ == "__main__":
    sys.exit(main())
