"""Compares `surety robust` with an enumeration of RC20's execution graphs, on generated programs.

usage: python3 -m tests.oracles.robust.compare [--count N] [--seed S]
"""
import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from tests.oracles.robust.model import Program, Step, faults
from tests.support.product import methods_of, surety, without_jdk

PROGRAMS_AT_ONCE = 50
MOST_FULL_FENCES = 3  # the enumeration tries every order of them
SHAPES = [(2, 2), (2, 2), (2, 3), (3, 3), (2, 4), (1, 2, 2), (2, 2, 2), (1, 2, 3)]
MODES = {"read": ["opaque", "acquire"], "wait": ["opaque", "acquire"],
         "write": ["opaque", "release"], "cas": ["acquire", "release"],
         "swap": ["acquire", "release"], "add": ["acquire", "release"],
         "fence": ["acquire", "release", "volatile"]}


def step_at(random: Random, location: str, has_read: bool, has_plain: bool) -> Step:
    kind = random.choices(list(MODES), weights=[8, 3, 10, 2, 1, 1, 0])[0]
    mode = "volatile" if random.random() < 0.12 else random.choice(MODES[kind])
    if has_plain and location == "x" and kind in ("read", "write") and random.random() < 0.7:
        mode = "plain"
    body = None
    if kind == "wait" and random.random() < 0.6:
        body = Step("read", random.choice(MODES["read"]), "y" if location == "x" else "x")
    return Step(kind, mode, location, value=random.randint(1, 2), expected=random.randint(0, 1),
                body=body,
                guard=random.randint(0, 1) if has_read and random.random() < 0.25 else None)


def thread_of(random: Random, length: int, locations: str, has_plain: bool) -> list[Step]:
    steps = []
    place = random.randrange(len(locations))
    for _ in range(length):
        if steps and random.random() < 0.3:
            steps.append(Step("fence", random.choice(MODES["fence"])))
        place += random.random() < 0.85
        has_read = any(step.kind not in ("write", "fence", "wait") for step in steps)
        steps.append(step_at(random, locations[place % len(locations)], has_read, has_plain))
    return steps


def generate(random: Random) -> Program:
    while True:
        locations = random.choice(["xy", "xy", "xy", "xyz"])
        has_plain = random.random() < 0.2
        program = [thread_of(random, length, locations, has_plain)
                   for length in random.choice(SHAPES)]
        if sum(step.mode == "volatile" for steps in program for step in steps) <= MOST_FULL_FENCES:
            return program


def statement(step: Step) -> str:
    handle, mode = step.location.upper(), step.mode.capitalize()
    access = "" if step.mode == "plain" else mode
    update = "" if step.mode == "volatile" else mode
    body = statement(step.body) if step.body else ""
    text = {
        "read": f"r = (int) {handle}.get{access}();",
        "wait": f"do {{ {body} }} while ((int) {handle}.get{access}() != {step.expected});",
        "write": f"{handle}.set{access}({step.value});",
        "cas": f"r = (int) {handle}.compareAndExchange{update}({step.expected}, {step.value});",
        "swap": f"r = (int) {handle}.getAndSet{update}({step.value});",
        "add": f"r = (int) {handle}.getAndAdd{update}(1);",
        "fence": f"VarHandle.{'full' if step.mode == 'volatile' else step.mode}Fence();",
    }[step.kind]
    return text if step.guard is None else f"if (r == {step.guard}) {text}"


def java(name: str, program: Program) -> str:
    handles = "".join(f'      {location.upper()} = MethodHandles.lookup().findStaticVarHandle('
                      f'{name}.class, "{location}", int.class);\n' for location in "xyz")
    threads = "".join(f"    new Thread(() -> {{ int r = 0; {' '.join(map(statement, steps))} }})"
                      ".start();\n" for steps in program)
    return f"""import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

//@ robust;
public class {name} {{
  static int x, y, z;
  static final VarHandle X, Y, Z;
  static {{
    try {{
{handles}    }} catch (ReflectiveOperationException e) {{ throw new Error(e); }}
  }}
  public static void main(String[] args) {{
{threads}  }}
}}
"""


def verdicts(programs: dict[str, Program]) -> dict[str, str]:
    """`proved`, or the kind of the first finding."""
    with tempfile.TemporaryDirectory() as folder:
        for name, program in programs.items():
            Path(folder, f"{name}.java").write_text(java(name, program))
        entries = methods_of(surety("robust", "-j", "1", "--format", "json", folder,
                                    env=without_jdk()))
    return {entry["class"]: entry["findings"][0]["kind"] if entry["findings"] else entry["verdict"]
            for entry in entries}


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    tally = Counter()
    for first in range(0, options.count, PROGRAMS_AT_ONCE):
        programs = {f"Litmus{number}": generate(random)
                    for number in range(first, min(first + PROGRAMS_AT_ONCE, options.count))}
        found = verdicts(programs)
        for name, program in programs.items():
            wanted = faults(program) or {"proved"}
            tally[found[name] if found[name] in wanted else "disagreement"] += 1
            if found[name] not in wanted:
                print(f"wanted {' or '.join(sorted(wanted))}, got {found[name]}:")
                print(java(name, program), flush=True)
    print(", ".join(f"{kind}: {count}" for kind, count in sorted(tally.items())))
    return 0 if set(tally) == {"proved", "race", "robustness"} else 1


if __name__ == "__main__":
    sys.exit(main())
