"""Writes generated methods into programs, and has Surety run, verify and infer them."""
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from .bodies import ARGUMENTS, PARAMETERS
from .claims import BASE, INVARIANTS, PRECONDITIONS, Claim
from .states import State
from tests.support.product import methods_of, surety

CONTRACT = re.compile(r"//@.*|/\*@.*?@\*/")
# A handful of methods in thousands need more, and would take half of the time.
METHOD_SECONDS = "3"


@dataclass
class Method:
    """It is called `m`, and has the class `name` to itself. With an invariant, it is not static."""
    name: str
    lines: list[str]
    result: str = "int"
    requires: list[str] = field(default_factory=lambda: [BASE])
    invariant: str | None = None
    claim: Claim | None = None
    allowed: list[State] = field(default_factory=list)  # scenarios that meet the precondition
    free: list[State] = field(default_factory=list)  # and others, which need not
    outcomes: list[State] = field(default_factory=list)

    def allows(self, given: State) -> bool:
        return (all(PRECONDITIONS[text](given) for text in self.requires) and
                (not self.invariant or INVARIANTS[self.invariant](given)))

    @property
    def scenarios(self) -> list[State]:
        return self.allowed + self.free

    def runs(self) -> list[tuple[State, State]]:
        return list(zip(self.scenarios, self.outcomes, strict=True))

    def allowed_runs(self) -> list[tuple[State, State]]:
        return self.runs()[:len(self.allowed)]

    def code(self) -> str:
        heading = f"{'' if self.invariant else 'static '}{self.result} m({PARAMETERS}) throws Failed {{"
        return "\n".join([heading, *self.lines, "}"])

    def text_to_run(self) -> str:
        return (f"class {self.name} extends Runner {{\n"
                f"Object call({PARAMETERS}) throws Failed {{ return m({ARGUMENTS}); }}\n{self.code()}}}\n")

    def text(self) -> str:
        fields = f"private int low, high;\n//@ invariant {self.invariant};\n" if self.invariant else ""
        contract = f"//@ requires {' && '.join(self.requires)}; {self.claim.text}\n" if self.claim else ""
        code = self.code() if self.claim else CONTRACT.sub("", self.code())
        return f"class {self.name} {{\n{fields}{contract}{code}}}\n"


def support(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def without(mark: str, text: str) -> str:
    return "".join(line for line in text.splitlines(True) if not line.endswith(f"// {mark}\n"))


@dataclass
class Program:
    """The helpers have a file of their own, since a loop in another file is not followed."""
    folder: Path
    helpers: list[Method]
    tasks: str

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def run(self, methods: list[Method]) -> None:
        """Fills in the outcomes of `methods` and of the helpers."""
        methods = self.helpers + methods
        shared = {id(given): given for method in methods for given in method.scenarios}
        numbers = {key: str(number) for number, key in enumerate(shared)}
        table = ",\n".join("{" + ", ".join(map(str, given)) + "}" for given in shared.values())
        calls = "".join(f"new {method.name}().runAll(all, new int[] {{"
                        f"{', '.join(numbers[id(given)] for given in method.scenarios)}}});\n" for method in methods)
        main = f"class Main {{ public static void main(String[] arguments) {{\nint[][] all = {{{table}}};\n{calls}}} }}\n"
        imports, _, world = support("World.java").partition("\n\n")
        texts = [imports, main, world, support("Runner.java"), self.tasks, *map(Method.text_to_run, methods)]
        done = surety("run", self.write("run/Main.java", without("verify only", "\n".join(texts))))
        if done.returncode != 0:
            raise AssertionError(done.stderr)
        printed = iter(done.stdout.splitlines())
        for method in methods:
            method.outcomes = [list(map(int, next(printed).split())) for _ in method.scenarios]

    def report(self, command: str, methods: list[Method]):
        sources = {"World.java": support("World.java"),
                   "Helpers.java": "\n".join([self.tasks, *map(Method.text, self.helpers)]),
                   "Methods.java": "\n".join(map(Method.text, methods))}
        for name, text in sources.items():
            self.write(f"{command}/{name}", without("run only", CONTRACT.sub("", text) if command == "infer" else text))
        return surety(command, "--format", "json", "--no-cache", "-j", "1", "--timeout", METHOD_SECONDS,
                      self.folder / command)

    def verify(self, methods: list[Method]) -> dict[str, str]:
        """The verdict of each class's `m`."""
        report = methods_of(self.report("verify", methods))
        if unproved := [entry for entry in report if entry["name"] != "m" and entry["verdict"] != "proved"]:
            raise AssertionError(f"what the methods rely on is not proved: {unproved}")
        return {entry["class"]: entry["verdict"] for entry in report if entry["name"] == "m"}

    def infer(self, methods: list[Method]) -> dict[str, dict]:
        """The report on each class's `m`, with no contracts anywhere, and the class's `invariants`."""
        done = self.report("infer", methods)
        entries = [entry for entry in methods_of(done) if entry["name"] == "m"]
        invariants = {entry["class"]: entry["invariants"] for entry in json.loads(done.stdout)["classes"]}
        return {entry["class"]: {**entry, "invariants": invariants.get(entry["class"], [])} for entry in entries}
