"""Writes generated methods into programs, and has Surety run, verify and infer them."""
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from .bodies import ARGUMENTS, PARAMETERS
from .claims import BASE, INVARIANTS, PRECONDITIONS, Claim
from .states import State
from tests.support.product import methods_of, surety

CONTRACT = re.compile(r"//@.*|/\*@[\s\S]*?@\*/")
# A handful of methods in thousands need more, and would take half of the time.
METHOD_SECONDS = "3"
IMPORTS = ("import java.util.*;\nimport java.util.concurrent.atomic.*;\nimport java.util.concurrent.locks.*;\n"
           "import java.util.function.*;\n")
PUBLIC_TYPE = re.compile(r"public (?:class|interface) (\w+)")


@dataclass
class Method:
    """It is called `m`, and has the class `name` to itself. With an invariant or other members, it is not static."""
    name: str
    lines: list[str]
    result: str = "int"
    requires: list[str] = field(default_factory=lambda: [BASE])
    invariant: str | None = None
    members: list[str] = field(default_factory=list)  # if there are any, the static `open` among them makes the object
    is_public: bool = False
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

    @property
    def has_fields(self) -> bool:
        return bool(self.invariant or self.members)

    def code(self) -> str:
        modifiers = ("public " if self.is_public else "") + ("" if self.has_fields else "static ")
        return "\n".join([f"{modifiers}{self.result} m({PARAMETERS}) throws Failed {{", *self.lines, "}"])

    def text_to_run(self) -> str:
        receiver = ["Runner receiver(Cell held, int choice) { return open(held, choice); }"] if self.members else []
        return "\n".join([f"class {self.name} extends Runner {{", *self.members, *receiver,
                          f"Object call({PARAMETERS}) throws Failed {{ return m({ARGUMENTS}); }}", self.code(), "}\n"])

    def text(self) -> str:
        fields = ["private int low, high;"] if self.has_fields else []
        invariant = [f"//@ invariant {self.invariant};"] if self.invariant else []
        contract = [f"//@ requires {' && '.join(self.requires)}; {self.claim.text}"] if self.claim else []
        code = self.code() if self.claim else CONTRACT.sub("", self.code())
        return "\n".join([f"{'public ' if self.is_public else ''}class {self.name} {{", *fields, *invariant, *self.members,
                          *contract, code, "}\n"])


def task_types(implementations: list[str], is_public: bool = False) -> list[str]:
    """The interface of the parameter `t`, and the class that makes its implementations."""
    return [f"{'public ' if is_public else ''}interface Task {{ int apply({PARAMETERS}) throws Failed; }}\n",
            "\n".join(["class Tasks { static Task[] all() { return new Task[] {",
                       *(f"{made}," for made in implementations), "}; } }\n"])]


def support(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def without(mark: str, text: str) -> str:
    return "".join(line for line in text.splitlines(True) if not line.endswith(f"// {mark}\n"))


@dataclass
class Program:
    """The helpers have a file of their own, since a loop in another file is not followed."""
    folder: Path
    helpers: list[Method] = field(default_factory=list)
    tasks: list[str] = field(default_factory=lambda: task_types(["null"]))
    options: tuple[str, ...] = ()  # for `verify` and `infer`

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
        texts = [IMPORTS, main, support("World.java"), support("Runner.java"),
                 *(text.removeprefix("public ") for text in self.tasks), *map(Method.text_to_run, methods)]
        done = surety("run", self.write("run/Main.java", without("verify only", "\n".join(texts))))
        if done.returncode != 0:
            raise AssertionError(done.stderr)
        printed = iter(done.stdout.splitlines())
        for method in methods:
            method.outcomes = [list(map(int, next(printed).split())) for _ in method.scenarios]

    def files(self, methods: list[Method]) -> dict[str, str]:
        """A public type has a file to itself."""
        files = {"World": support("World.java")}
        for shared, texts in (("Helpers", [*self.tasks, *map(Method.text, self.helpers)]),
                              ("Methods", map(Method.text, methods))):
            for text in texts:
                name = public[1] if (public := PUBLIC_TYPE.match(text)) else shared
                files[name] = files.get(name, "") + text
        return files

    def report(self, command: str, methods: list[Method]):
        paths = [self.write(f"{command}/{name}.java",
                            IMPORTS + without("run only", CONTRACT.sub("", text) if command == "infer" else text))
                 for name, text in self.files(methods).items()]
        return surety(command, "--format", "json", "--no-cache", "-j", "1", "--timeout", METHOD_SECONDS, *self.options,
                      *paths)

    def verify(self, methods: list[Method]) -> dict[str, dict]:
        """The report on each class's `m`. With the usual options, the contracts of the world must be proved too."""
        report = methods_of(self.report("verify", methods))
        unproved = [entry for entry in report if entry["file"].endswith("World.java") and entry["verdict"] != "proved"]
        if unproved and not self.options:
            raise AssertionError(f"what the methods rely on is not proved: {unproved}")
        return {entry["class"]: entry for entry in report if entry["name"] == "m"}

    def infer(self, methods: list[Method]) -> dict[str, dict]:
        """The report on each class's `m`, with no contracts anywhere, the class's `invariants`, and the level of its
        `audit`, if it has one."""
        done = self.report("infer", methods)
        entries = methods_of(done)
        invariants = {entry["class"]: entry["invariants"] for entry in json.loads(done.stdout)["classes"]}
        audits = {entry["class"]: entry["guarantee"] for entry in entries if entry["name"] == "audit"}
        return {entry["class"]: {**entry, "invariants": invariants.get(entry["class"], []), "audit": audits.get(entry["class"])}
                for entry in entries if entry["name"] == "m"}
