"""The programs of a seed, with their methods run and given contracts.

A method gets a contract that few of its runs break, or one that they all meet. That is, if possible, one that a mutant
of the method breaks, and the mutant is verified too. A method that fires a callback mostly gets a contract that only
the harmful callback breaks.
"""
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from random import Random

from .bodies import random_body
from .callbacks import Plan, random_plans, written
from .claims import INVARIANTS, PRECONDITIONS, Claim, breaches, candidates
from .helpers import TASK, callee_of, probe, random_helpers, random_tasks
from .mutation import safe_mutants
from .program import Method, Program
from .states import HIGH, K, LOW, N, T, State, scenario

PLAIN_METHODS = 30
CALLBACK_PROGRAMS, CALLBACK_METHODS = 4, 5  # the second in each
METHODS_PER_SEED = PLAIN_METHODS + CALLBACK_PROGRAMS * CALLBACK_METHODS
SCENARIOS_PER_SEED = 400
MUTANTS_PER_METHOD = 2
ALLOWED_RUNS = 40  # that meet the precondition
FREE_RUNS = 24  # that need not, for `infer`
FALSE_CLAIMS_COMPARED = 6
KINDS_OF_CLAIM_TRIED = 4


@dataclass
class Sample:
    program: Program
    methods: list[Method]
    mutants: list[Method] = field(default_factory=list)  # that a run shows wrong
    plans: list[Plan] = field(default_factory=list)  # behind the methods, if they fire callbacks


def random_preconditions(random: Random) -> list[str]:
    first, *optional = PRECONDITIONS
    return [first, *(text for text in optional if random.random() < 0.6)]


def with_scenarios(method: Method, scenarios: list[State]) -> Method:
    return replace(method, allowed=list(islice(filter(method.allows, scenarios), ALLOWED_RUNS)), free=scenarios[-FREE_RUNS:])


def random_method(random: Random, name: str, helpers: list[Method], scenarios: list[State]) -> Method:
    callees = (*map(callee_of, random.sample(helpers, 4)), TASK)
    method = Method(name, [], requires=random_preconditions(random))
    if random.random() < 0.25:
        method.lines = probe(random, random.choice(callees))
    else:
        method.invariant = random.choice(list(INVARIANTS)) if random.random() < 0.2 else None
        method.lines = random_body(random, callees if random.random() < 0.3 else (), bool(method.invariant))
    return with_scenarios(method, scenarios)


def random_mutants(random: Random, method: Method) -> list[Method]:
    edits = safe_mutants(method.lines)
    return [replace(method, name=f"{method.name}_{number}", lines=lines, free=[])
            for number, lines in enumerate(random.sample(edits, min(len(edits), MUTANTS_PER_METHOD)))]


def choose_claim(random: Random, method: Method, its_mutants: list[Method]) -> Claim:
    claims = candidates(random, "\n".join(method.lines), method.requires, method.invariant)
    random.shuffle(claims)
    runs = method.allowed_runs()
    true = [claim for claim in claims if all(claim.holds(*run) for run in runs)]
    false = [claim for claim in claims if claim not in true]
    if false and (not true or random.random() < 0.35):
        return min(false[:FALSE_CLAIMS_COMPARED], key=lambda claim: len(breaches(claim, runs)))
    changed_runs = [run for mutant in its_mutants for run, usual in zip(mutant.runs(), runs, strict=True) if run != usual]
    return next((claim for claim in true if breaches(claim, changed_runs)), true[0])


def plain_sample(seed: int, folder: Path) -> Sample:
    random = Random(seed)
    scenarios = [scenario(random) for _ in range(SCENARIOS_PER_SEED)]
    helpers = [replace(helper, free=scenarios[:ALLOWED_RUNS]) for helper in random_helpers(random, seed)]
    methods = [random_method(random, f"M{seed}_{number}", helpers, scenarios) for number in range(PLAIN_METHODS)]
    families = [random_mutants(random, method) for method in methods]
    sample = Sample(Program(folder / "plain", helpers, random_tasks(random, helpers)), methods)
    sample.program.run(methods + [mutant for family in families for mutant in family])
    for method, family in zip(methods, families, strict=True):
        method.claim = choose_claim(random, method, family)
        if not breaches(method.claim, method.allowed_runs()):
            sample.mutants += [replace(mutant, claim=method.claim) for mutant in family
                               if breaches(method.claim, mutant.runs())]
    return sample


def choose_callback_claim(random: Random, method: Method, plan: Plan) -> Claim:
    code = "\n".join([*method.members, *method.lines])
    claims = [claim for _ in range(KINDS_OF_CLAIM_TRIED) for claim in candidates(random, code, method.requires, method.invariant)]
    random.shuffle(claims)
    runs = method.allowed_runs()
    harmless_runs = [(given, left) for given, left in runs if plan.is_harmless(given[T])]
    plausible = [claim for claim in claims if not breaches(claim, harmless_runs)] or claims
    wants_false = bool(plan.effect or plan.initialiser) and random.random() < 0.75
    return next((claim for claim in plausible if bool(breaches(claim, runs)) == wants_false), plausible[0])


def callback_sample(seed: int, number: int, folder: Path) -> Sample:
    random = Random(f"{seed}/{number}")
    scenarios = [scenario(random) for _ in range(SCENARIOS_PER_SEED)]
    plans = random_plans(random, CALLBACK_METHODS)
    blanks = [Method(f"C{seed}_{number}_{index}", [], requires=random_preconditions(random)) for index in range(len(plans))]
    # Only the first run sees an initialiser write, so that one starts at rest, enters each loop and then throws.
    first_telling = sorted(scenarios, key=lambda given: not (given[LOW] == given[HIGH] == 0 < min(given[N], given[K])))
    methods = [with_scenarios(written(plan, blank), first_telling if plan.initialiser else scenarios)
               for plan, blank in zip(plans, blanks, strict=True)]
    sample = Sample(Program(folder / f"callbacks{number}"), methods, plans=plans)
    sample.program.run(methods)
    for method, plan in zip(methods, plans, strict=True):
        method.claim = choose_callback_claim(random, method, plan)
    return sample


def samples(seed: int, folder: Path) -> list[Sample]:
    return [plain_sample(seed, folder), *(callback_sample(seed, number, folder) for number in range(CALLBACK_PROGRAMS))]
