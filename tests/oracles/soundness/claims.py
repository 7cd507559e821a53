"""Contracts for generated methods, each with its meaning on the states of a run."""
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from operator import eq, ge, le
from random import Random

from .states import (A, ARRAYS, B, CELL_SIZE, EMPTY_ARRAY, FLOW, FLOWS, HIGH, K, LOST, LOW, N, NORMAL, NULL, RESULT, S,
                    TOTAL, V, W, State, changes, threw)

# Every method has the first, which makes each of PLACES defined.
BASE = "a != null && b != null && v != null && v.length == 2"
PRESENT = "s != null && t != null && w != null"
DISTINCT = "a != b && v != w"
PRECONDITIONS: dict[str, Callable[[State], bool]] = {
    BASE: lambda given: NULL not in (given[A], given[B]) and given[V] < EMPTY_ARRAY,
    PRESENT: lambda given: NULL not in (given[S], given[W]),
    DISTINCT: lambda given: given[A] != given[B] and given[V] != given[W],
    "0 <= k && k < 2": lambda given: 0 <= given[K] < 2,
    "0 < n && n < 9": lambda given: 0 < given[N] < 9,
}

INVARIANTS: dict[str, Callable[[State], bool]] = {
    "low == 0": lambda state: state[LOW] == 0,
    "low <= high": lambda state: state[LOW] <= state[HIGH],
    "0 <= low && low <= high": lambda state: 0 <= state[LOW] <= state[HIGH],
}

PLACES: dict[str, Callable[[State], int]] = {
    "a.x": lambda given: CELL_SIZE * given[A],
    "a.y": lambda given: CELL_SIZE * given[A] + 1,
    "b.x": lambda given: CELL_SIZE * given[B],
    "b.y": lambda given: CELL_SIZE * given[B] + 1,
    "v[0]": lambda given: ARRAYS + 2 * given[V],
    "v[1]": lambda given: ARRAYS + 2 * given[V] + 1,
    "Ops.total": lambda given: TOTAL,
}

FOOTPRINT = "a.x |-> _ ** a.y |-> _ ** b.x |-> _ ** b.y |-> _ ** v[*] |-> _ ** w[*] |-> _ ** Ops.total |-> _"
# Code that reads outside the footprint breaks a closed contract in a way that no run shows.
BEYOND_FOOTPRINT = re.compile(r"\.next|unknown|LOCK|\.apply|exits|held")

Relation = Callable[[State, State], bool]


@dataclass(frozen=True)
class Fact:
    text: str
    holds: Relation


@dataclass(frozen=True)
class Claim:
    kind: str
    text: str
    holds: Relation


def breaches(claim: Claim, runs: list[tuple[State, State]]) -> list[State]:
    return [given for given, left in runs if not claim.holds(given, left)]


def facts_of_place(name: str) -> Iterator[Fact]:
    at = PLACES[name]
    for sign, compare, step in (("==", eq, 0), ("==", eq, 1), (">=", ge, 0), ("<=", le, 1)):
        yield Fact(rf"{name} {sign} \old({name}) + {step}",
                   lambda given, left, compare=compare, step=step:
                   compare(left[at(given)], given[at(given)] + step))
    yield Fact(f"{name} == n", lambda given, left: left[at(given)] == given[N])
    yield Fact(f"{name} == 0", lambda given, left: left[at(given)] == 0)


def facts_of_result() -> Iterator[Fact]:
    yield Fact(r"\result >= 0", lambda given, left: left[RESULT] >= 0)
    yield Fact(r"\result <= 1", lambda given, left: left[RESULT] <= 1)
    yield Fact(r"\result == a.x", lambda given, left: left[RESULT] == left[PLACES["a.x"](given)])
    yield Fact("n >= 0", lambda given, left: given[N] >= 0)


def ensures(fact: Fact) -> Claim:
    return Claim("ensures", f"ensures {fact.text}; signals_only Throwable;",
                 lambda given, left: left[FLOW] != NORMAL or fact.holds(given, left))


def signals(fact: Fact) -> Claim:
    return Claim("signals", f"signals (Refused) {fact.text}; signals_only Throwable;",
                 lambda given, left: not threw(left, "Refused") or fact.holds(given, left))


def signals_only(*classes: str) -> Claim:
    return Claim("signals_only", f"signals_only {', '.join(classes)};",
                 lambda given, left: left[FLOW] == NORMAL or threw(left, *classes))


def exits(fact: Fact) -> Iterator[Claim]:
    yield Claim("exits", rf"exits \flow <: Throwable - Refused || {fact.text};",
                lambda given, left: threw(left, "Throwable") and not threw(left, "Refused") or fact.holds(given, left))
    yield Claim("exits", rf"exits \flow == norm || \flow == Refused || {fact.text};",
                lambda given, left: FLOWS[left[FLOW]][:1] in ([], ["Refused"]) or fact.holds(given, left))


def assignable(names: list[str]) -> Claim:
    return Claim("assignable", f"assignable {', '.join(names) or chr(92) + 'nothing'}; signals_only Throwable;",
                 lambda given, left: changes(given, left) <= {PLACES[name](given) for name in names})


def guarantee(level: str, on_throw: Relation, clauses: str = "") -> Claim:
    return Claim(level.split()[0], f"{clauses}guarantees {level};", lambda given, left:
                 left[LOST] == 0 and (left[FLOW] == NORMAL or on_throw(given, left)))


def relaxed(name: str, fact: Fact) -> Claim:
    """Only an equation fixes the new value."""
    may_change = "==" in fact.text
    return guarantee("relaxed", lambda given, left: fact.holds(given, left) and
                     changes(given, left) <= ({PLACES[name](given)} if may_change else set()),
                     f"signals (Throwable) {fact.text}; ")


NOLEAK = guarantee("noleak", lambda given, left: True)
BASIC = guarantee("basic", lambda given, left: True)
STRONG = guarantee("strong", lambda given, left: not changes(given, left))
STRONG_EXCEPT = guarantee("strong except Cell.x", lambda given, left:
                          changes(given, left) <= set(range(0, ARRAYS, CELL_SIZE)))
NOTHROW = guarantee("nothrow", lambda given, left: False)


def with_invariant(claim: Claim, invariant: str) -> Claim:
    """Only `noleak` lets an exception break the invariant."""
    return replace(claim, holds=lambda given, left: claim.holds(given, left) and
                   (INVARIANTS[invariant](left) or claim is NOLEAK and left[FLOW] != NORMAL))


def closed(claim: Claim) -> Claim:
    """The method owns FOOTPRINT, and gives it back."""
    def owned(given: State) -> set[int]:
        return {at(given) for at in PLACES.values()} | set(range(ARRAYS, TOTAL))

    return Claim("closed", f"requires {FOOTPRINT}; ensures {FOOTPRINT}; signals (Throwable) {FOOTPRINT}; {claim.text}",
                 lambda given, left: changes(given, left) <= owned(given) and claim.holds(given, left))


def candidates(random: Random, code: str, requires: list[str], invariant: str | None) -> list[Claim]:
    """Claims of one kind, about the fields and arrays that `code` names."""
    if invariant:
        return [with_invariant(random.choice([NOLEAK, BASIC, BASIC, BASIC, STRONG]), invariant)]
    named = [name for name in PLACES if ("[" if "[" in name else name[name.index("."):]) in code]
    facts = [(name, fact) for name in named or PLACES for fact in facts_of_place(name)]
    facts = random.sample(facts, min(len(facts), 12))
    postconditions = [*(ensures(fact) for _, fact in facts), *map(ensures, facts_of_result())]
    levels = [NOLEAK] if re.search("Port\\(|open|LOCK|p = H", code) else []
    levels += [STRONG, STRONG_EXCEPT, NOTHROW]
    may_close = PRESENT in requires and DISTINCT in requires and not BEYOND_FOOTPRINT.search(code)
    if may_close and random.random() < 0.5:
        return list(map(closed, random.choice([postconditions, levels])))
    return random.choice([
        lambda: postconditions,
        lambda: [signals(fact) for _, fact in facts],
        lambda: [signals_only(*random.sample([flow[0] for flow in FLOWS[1:8]], 3)) for _ in range(6)],
        lambda: [claim for _, fact in facts for claim in exits(fact)],
        lambda: [assignable([name for name in named if random.random() < 0.7]) for _ in range(6)],
        lambda: [relaxed(name, fact) for name, fact in facts],
        lambda: levels,
        lambda: levels,
        lambda: levels[:1],
    ])()
