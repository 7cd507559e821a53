"""Methods on maps, sets, lists and owned arrays, whose contracts have quantifiers and predicates.

As in seeds.py, a method gets a contract that few of its runs break, or one that they all meet and a mutant does not.
"""
import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from tests.support.product import methods_of, surety

from .checks import Findings
from .collected_runs import Run, Scenario, Snapshot, scenario
from .collected_themes import THEMES, Test, Theme
from .mutation import safe_mutants
from .program import CONTRACT, METHOD_SECONDS, support, without

COLLECTED_METHODS = len(THEMES)
SCENARIOS = 48
HEADER = "int m(String a, String b, int i, int j, Item[] items, Link[] chains, Link first, Link member)"
FIELDS = {"map": "Map<String, Integer>", "set": "Set<Integer>", "list": "List<String>", "deque": "Deque<String>"}
UNORDERED = {"map": "HashMap", "set": "HashSet", "list": "ArrayList", "deque": "ArrayDeque"}
ORDERED = {"map": "LinkedHashMap", "set": "LinkedHashSet", "list": "LinkedList", "deque": "LinkedList"}
BASE = "a != null && b != null && items != null && items.length == 3 && chains != null && chains.length == 3"
HOLES = {"K": ["a", "a", "b", '"c"'], "N": ["i", "j", "j", "0", "1000"], "X": ["i", "i", "j", "0"], "V": ["0", "1", "1", "j", "null"]}
FALSE_CLAIMS_COMPARED = 4


@dataclass(frozen=True)
class Claim:
    text: str
    holds: Test


@dataclass
class Method:
    name: str
    theme: Theme
    lines: list[str]
    is_ordered: bool
    requires: list[str]
    owned: str | None
    claim: Claim | None = None
    runs: list[Run] = field(default_factory=list)

    @property
    def classes(self) -> dict[str, str]:
        return ORDERED if self.is_ordered else UNORDERED

    def code(self) -> str:
        return "\n".join([f"{HEADER} {{", "int r = 0;", *self.lines, "return r;", "}"])

    def text_to_run(self) -> str:
        made = " ".join(f"{name} = new {made}<>();" for name, made in self.classes.items())
        return f"class {self.name} extends CollectedRunner {{\nvoid makeContainers() {{ {made} }}\n{self.code()}\n}}\n"

    def text(self) -> str:
        fields = [f"private final {FIELDS[name]} {name} = new {made}<>();" for name, made in self.classes.items()]
        requires = "".join(f"requires {text}; " for text in [BASE, self.owned, *self.requires] if text)
        return "\n".join([f"class {self.name} {{", *fields, f"//@ {requires}{self.claim.text}",
                          without("run only", self.code()), "}\n"])

    def breaches(self, claim: Claim) -> list[Run]:
        keeps_within = self.theme.owned[self.owned] if self.owned else lambda run: True
        return [run for run in self.runs if all(self.theme.preconditions[text](run) for text in self.requires)
                and not (keeps_within(run) and claim.holds(run))]


def filled(random: Random, pattern: str) -> str:
    return re.sub(r"\b[KNXV]\b", lambda hole: random.choice(HOLES[hole[0]]), pattern)


def random_lines(random: Random, theme: Theme) -> list[str]:
    lines = []
    for _ in range(random.choice([1, 1, 2, 2, 3])):
        statement = filled(random, random.choice(theme.statements)).split("|")
        is_guarded = random.random() < 0.25
        lines += [f"if ({filled(random, random.choice(theme.conditions))}) {{", *statement, "}"] if is_guarded else statement
    return lines + ["Parts.check(j);"] * (random.random() < 0.2)


def random_method(random: Random, name: str, theme: Theme) -> Method:
    return Method(name, theme, random_lines(random, theme), is_ordered=random.random() < 0.3,
                  requires=[text for text in theme.preconditions if random.random() < 0.35],
                  owned=random.choice(list(theme.owned)) if theme.owned else None)


def ensures(text: str, holds: Test) -> Claim:
    return Claim(f"ensures {text}; signals_only Throwable;", lambda run: bool(run.new.thrown) or holds(run))


def strong(exempt: str) -> Claim:
    return Claim(f"guarantees strong{exempt};", lambda run: not run.new.thrown or run.is_unchanged)


def candidates(random: Random, method: Method) -> list[Claim]:
    throws = any(run.new.thrown for run in method.runs)
    if throws and random.random() < 0.5:
        exempt = "" if method.owned or random.random() < 0.25 else " except Map.theVersion, Collection.theVersion"
        return [strong(exempt)]
    claims = [ensures(text, holds) for text, holds in method.theme.postconditions.items()]
    random.shuffle(claims)
    return claims


def choose_claim(random: Random, method: Method, mutants: list[Method]) -> Claim:
    claims = candidates(random, method)
    true = [claim for claim in claims if not method.breaches(claim)]
    false = [claim for claim in claims if claim not in true]
    if false and (not true or random.random() < 0.4):
        return min(false[:FALSE_CLAIMS_COMPARED], key=lambda claim: len(method.breaches(claim)))
    return next((claim for claim in true if any(mutant.breaches(claim) for mutant in mutants)), true[0])


def write(path: Path, *texts: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(["import java.util.*;", *texts]), encoding="utf-8")
    return path


def run_all(folder: Path, methods: list[Method], scenarios: list[Scenario]) -> None:
    """The state before a call is that after a method which does nothing."""
    idle = [Method(f"Idle{is_ordered}", THEMES[0], [], is_ordered, requires=[], owned=None) for is_ordered in (False, True)]
    table = json.dumps(scenarios).replace("[", "{").replace("]", "}")
    calls = "".join(f"for (int[][] in : all) new {method.name}().run(in);\n" for method in idle + methods)
    main = f"class Main {{ public static void main(String[] arguments) {{\nint[][][] all = {table};\n{calls}}} }}"
    done = surety("run", write(folder / "run/Main.java", main, support("Collected.java"), support("CollectedRunner.java"),
                               *map(Method.text_to_run, idle + methods)))
    if done.returncode != 0:
        raise AssertionError(done.stderr)
    snapshots = (Snapshot(**json.loads(line)) for line in done.stdout.splitlines())
    before = {method.is_ordered: [next(snapshots) for _ in scenarios] for method in idle}
    for method in methods:
        method.runs = [Run(given, old, next(snapshots), method.is_ordered)
                       for given, old in zip(scenarios, before[method.is_ordered], strict=True)]


def collected_methods(seed: int, folder: Path) -> tuple[list[Method], list[Method]]:
    """The methods of a seed, and those of their mutants that a run shows wrong."""
    random = Random(f"{seed}/collected")
    methods = [random_method(random, f"K{seed}_{number}", theme) for number, theme in enumerate(THEMES)]
    families = [[replace(method, name=f"{method.name}_0", lines=random.choice(edits))] if (edits := safe_mutants(method.lines))
                else [] for method in methods]
    run_all(folder, methods + [mutant for family in families for mutant in family],
            [scenario(random) for _ in range(SCENARIOS)])
    wrong = []
    for method, family in zip(methods, families, strict=True):
        method.claim = choose_claim(random, method, family)
        if not method.breaches(method.claim):
            wrong += [replace(mutant, claim=method.claim) for mutant in family if mutant.breaches(method.claim)]
    return methods, wrong


def report(command: str, folder: Path, methods: list[Method]) -> list[dict]:
    texts = [support("Collected.java"), *map(Method.text, methods)]
    path = write(folder / command / "Methods.java",
                 *(CONTRACT.sub("", text) if command == "infer" else text for text in texts))
    return methods_of(surety(command, "--format", "json", "--no-cache", "-j", "1", "--timeout", METHOD_SECONDS, path))


def check_collected_proofs(folder: Path, methods: list[Method], findings: Findings) -> None:
    entries = report("verify", folder, methods)
    if unproved := [entry for entry in entries if entry["class"] == "Parts" and entry["verdict"] != "proved"]:
        raise AssertionError(f"what the methods rely on is not proved: {unproved}")
    verdicts = {entry["class"]: entry["verdict"] for entry in entries if entry["name"] == "m"}
    for method in methods:
        breaking = method.breaches(method.claim)
        findings.tally[method.theme.name, bool(breaking), verdicts[method.name]] += 1
        if breaking and verdicts[method.name] == "proved":
            findings.faults.append(f"proved, but broken by {breaking[0]}:\n{method.text()}")


def check_collected_inference(folder: Path, methods: list[Method], findings: Findings) -> None:
    levels = {entry["class"]: entry["guarantee"] for entry in report("infer", folder, methods) if entry["name"] == "m"}
    for method in methods:
        level = levels[method.name]
        thrown = [run for run in method.runs if run.new.thrown]
        findings.tally["level", level] += 1
        findings.tally["threw", level] += bool(thrown)
        against = [run for run in thrown if level == "nothrow" or level == "strong" and not run.is_unchanged]
        if against:
            findings.faults.append(f"inferred {level}, but not so in {against[0]}:\n{method.text()}")


def check_collected(seed: int, folder: Path, commands: list[str], findings: Findings) -> None:
    methods, mutants = collected_methods(seed, folder)
    findings.tally.update(methods=len(methods), mutants=len(mutants))
    if "verify" in commands:
        check_collected_proofs(folder, methods + mutants, findings)
    if "infer" in commands:
        check_collected_inference(folder, methods, findings)
