"""Runs generated methods on the interpreter, and demands that no run breaks a proved contract.

Each method gets a contract that all its runs meet, or one that few of them break. A method whose
contract holds is then mutated, and keeps the contract.
"""
import argparse
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from bodies import PARAMETERS, Body
from claims import PRECONDITIONS, Claim, State, candidates, scenario
from mutation import mutants

sys.path.append(str(Path(__file__).parents[1] / "harness"))
from product import methods_of, surety

METHODS_PER_SEED = 50
SCENARIOS_PER_SEED = 4000
RUNS_PER_METHOD = 40


@dataclass
class Method:
    name: str
    lines: list[str]
    requires: list[str]
    scenarios: list[State]
    claim: Claim | None = None
    outcomes: list[State] = field(default_factory=list)

    def breaches(self, claim: Claim) -> list[State]:
        return [given for given, left in zip(self.scenarios, self.outcomes, strict=True)
                if not claim.holds(given, left)]

    def text(self) -> str:
        """In a class of its own, as the methods have nothing to do with each other."""
        contract = f"requires {' && '.join(self.requires)}; {self.claim.text if self.claim else ''}"
        return "\n".join([f"class {self.name} {{", f"//@ {contract}", f"static int m({PARAMETERS}) {{",
                          *self.lines, "}}\n"])


def support(name: str, left_out: str) -> str:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines(True)
    return "".join(line for line in lines if not line.endswith(f"// {left_out}\n"))


def run(methods: list[Method], folder: Path) -> None:
    """Fills in the outcomes."""
    shared = sorted({tuple(given) for method in methods for given in method.scenarios})
    numbers = {given: number for number, given in enumerate(shared)}
    calls = [f"""new Runner() {{ int call({PARAMETERS}) {{ return {method.name}.m(a, b, v, w, s, n, k); }} }}
                 .runAll(all, new int[] {{{", ".join(str(numbers[tuple(given)]) for given in method.scenarios)}}});"""
             for method in methods]
    table = ", ".join("{" + ", ".join(map(str, given)) + "}" for given in shared)
    main = f"class Main {{ public static void main(String[] arguments) {{ int[][] all = {{{table}}};\n{''.join(calls)} }} }}"
    texts = [main, support("World.java", "verify only"), support("Runner.java", "verify only")]
    (folder / "Main.java").write_text("\n".join(texts + [method.text() for method in methods]), "utf-8")
    done = surety("run", folder / "Main.java")
    if done.returncode != 0:
        raise AssertionError(done.stderr)
    printed = iter(done.stdout.splitlines())
    for method in methods:
        method.outcomes = [list(map(int, next(printed).split())) for _ in method.scenarios]


def verify(methods: list[Method], folder: Path) -> dict[str, str]:
    texts = [support("World.java", "run only"), *(method.text() for method in methods)]
    (folder / "Claims.java").write_text("\n".join(texts), "utf-8")
    report = methods_of(surety("verify", "--format", "json", folder / "Claims.java"))
    if unproved := [entry for entry in report if entry["name"] != "m" and entry["verdict"] != "proved"]:
        raise AssertionError(f"World.java is not proved: {unproved}")
    return {entry["class"]: entry["verdict"] for entry in report}


def choose_claim(random: Random, method: Method) -> Claim:
    claims = candidates(random, "\n".join(method.lines))
    random.shuffle(claims)
    claims.sort(key=lambda claim: len(method.breaches(claim)))
    narrowly_false = next((claim for claim in claims if method.breaches(claim)), claims[0])
    return claims[0] if random.random() < 0.6 else narrowly_false


def make_methods(seed: int, folder: Path) -> tuple[list[Method], list[Method]]:
    """The methods of a seed, and their mutants."""
    random = Random(seed)
    scenarios = [scenario(random) for _ in range(SCENARIOS_PER_SEED)]
    first, *optional = PRECONDITIONS
    methods, mutated = [], []
    for number in range(METHODS_PER_SEED):
        requires = [first, *(text for text in optional if random.random() < 0.6)]
        allowed = [given for given in scenarios if all(PRECONDITIONS[text](given) for text in requires)]
        methods.append(Method(f"M{seed}_{number}", Body(random).lines, requires, allowed[:RUNS_PER_METHOD]))
    run(methods, folder)
    for method in methods:
        method.claim = choose_claim(random, method)
        edits = [] if method.breaches(method.claim) else list(mutants(method.lines))
        mutated += [replace(method, name=f"{method.name}_{number}", lines=lines)
                    for number, (_, lines) in enumerate(random.sample(edits, min(len(edits), 3)))]
    run(mutated, folder)
    return methods, [mutant for mutant in mutated if mutant.breaches(mutant.claim)]


def check_seed(seed: int, folder: Path, tally: Counter) -> None:
    methods, wrong_mutants = make_methods(seed, folder)
    verdicts = verify(methods + wrong_mutants, folder)
    tally.update(methods=len(methods), mutants=len(wrong_mutants))
    for method in methods + wrong_mutants:
        breaches = method.breaches(method.claim)
        tally["broken" if breaches else "held", verdicts[method.name]] += 1
        if breaches and verdicts[method.name] == "proved":
            print(f"proved, but broken by the scenario {breaches[0]}:\n{method.text()}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--count", type=int, default=2, help=f"seeds, of {METHODS_PER_SEED} methods each")
    parser.add_argument("--keep", type=Path, help="a folder to leave the last seed's files in")
    options = parser.parse_args()
    tally = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(options.seed, options.seed + options.count):
            check_seed(seed, options.keep or Path(scratch), tally)
    print(f"{tally['methods']} methods, and {tally['mutants']} mutants that a run shows wrong")
    for group in ("held", "broken"):
        print(f"{group}:", ", ".join(f"{tally[group, verdict]} {verdict}"
                                     for verdict in ("proved", "failed", "unknown")))
    proves_half = tally["held", "proved"] >= tally["held", "failed"] + tally["held", "unknown"]
    return 0 if proves_half and not tally["broken", "proved"] else 1


if __name__ == "__main__":
    sys.exit(main())
