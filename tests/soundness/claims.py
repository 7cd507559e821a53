"""Contracts for generated methods, each with its meaning on the states of a run."""
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import eq, ge, le
from random import Random

# A state lists x, y, next and port of three cells, two arrays of two, `total` and `shared`.
# A scenario goes on with the arguments. An outcome goes on with the flow, the result and the
# number of lost ports.
CELL_SIZE, ARRAYS, TOTAL, LOCATION_COUNT = 4, 12, 16, 18
A, B, V, W, S, N, K = range(LOCATION_COUNT, LOCATION_COUNT + 7)
FLOW, RESULT, LOST = range(LOCATION_COUNT, LOCATION_COUNT + 3)
NORMAL, REFUSED = 0, 1
NULL = 3

State = list[int]


def scenario(random: Random) -> State:
    def number() -> int:
        if random.random() < 0.08:
            return random.choice([2**31 - 1, -2**31])
        return random.randint(-2, 4)

    def reference(count: int) -> int:
        return random.randrange(count) if random.random() < 0.85 else random.randint(count, NULL)

    cells = [value for _ in range(3) for value in (number(), number(), random.randint(0, NULL), 0)]
    return [*cells, *(number() for _ in range(5)), 0, reference(1), reference(3), reference(1),
            reference(2), reference(3), number(), number()]


# Those that every method has come first. They make each of PLACES defined.
PRECONDITIONS: dict[str, Callable[[State], bool]] = {
    "a != null && b != null && v != null && v.length == 2":
        lambda given: NULL not in (given[A], given[B]) and given[V] < 2,
    "s != null && w != null": lambda given: NULL not in (given[S], given[W]),
    "a != b && v != w": lambda given: given[A] != given[B] and given[V] != given[W],
    "0 <= k && k < 2": lambda given: 0 <= given[K] < 2,
    "0 < n && n < 9": lambda given: 0 < given[N] < 9,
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


@dataclass(frozen=True)
class Claim:
    text: str
    holds: Callable[[State, State], bool]


def changes(given: State, left: State) -> set[int]:
    return {place for place in range(LOCATION_COUNT) if given[place] != left[place]}


def facts_of_place(name: str) -> Iterator[Claim]:
    at = PLACES[name]
    for sign, compare, step in (("==", eq, 0), ("==", eq, 1), (">=", ge, 0), ("<=", le, 1)):
        yield Claim(rf"{name} {sign} \old({name}) + {step}",
                    lambda given, left, compare=compare, step=step:
                    compare(left[at(given)], given[at(given)] + step))
    yield Claim(f"{name} == n", lambda given, left: left[at(given)] == given[N])
    yield Claim(f"{name} == 0", lambda given, left: left[at(given)] == 0)


def facts_of_result() -> Iterator[Claim]:
    yield Claim(r"\result >= 0", lambda given, left: left[RESULT] >= 0)
    yield Claim(r"\result <= 1", lambda given, left: left[RESULT] <= 1)
    yield Claim(r"\result == a.x", lambda given, left: left[RESULT] == left[PLACES["a.x"](given)])
    yield Claim("n >= 0", lambda given, left: given[N] >= 0)


def ensures(fact: Claim) -> Claim:
    return Claim(f"ensures {fact.text}; signals_only Throwable;",
                 lambda given, left: left[FLOW] != NORMAL or fact.holds(given, left))


def signals(fact: Claim) -> Claim:
    return Claim(f"signals (Refused) {fact.text}; signals_only Throwable;",
                 lambda given, left: left[FLOW] != REFUSED or fact.holds(given, left))


def assignable(names: list[str]) -> Claim:
    return Claim(f"assignable {', '.join(names) or chr(92) + 'nothing'}; signals_only Throwable;",
                 lambda given, left: changes(given, left) <= {PLACES[name](given) for name in names})


def guarantee(text: str, on_throw: Callable[[State, State], bool]) -> Claim:
    return Claim(text, lambda given, left:
                 left[LOST] == 0 and (left[FLOW] == NORMAL or on_throw(given, left)))


def relaxed(name: str, fact: Claim) -> Claim:
    """Only an equation fixes the new value."""
    may_change = "==" in fact.text
    return guarantee(f"signals (Throwable) {fact.text}; guarantees relaxed;",
                     lambda given, left: fact.holds(given, left) and
                     changes(given, left) <= ({PLACES[name](given)} if may_change else set()))


def guarantees() -> Iterator[Claim]:
    yield guarantee("guarantees noleak;", lambda given, left: True)
    yield guarantee("guarantees strong;", lambda given, left: not changes(given, left))
    yield guarantee("guarantees strong except Cell.x;", lambda given, left:
                    changes(given, left) <= set(range(0, ARRAYS, CELL_SIZE)))
    yield guarantee("guarantees nothrow;", lambda given, left: False)
    yield Claim("signals_only Refused;", lambda given, left: left[FLOW] in (NORMAL, REFUSED))


def candidates(random: Random, code: str) -> list[Claim]:
    """Claims of one kind, about the fields and arrays that `code` names."""
    named = [name for name in PLACES if ("[" if "[" in name else name[name.index("."):]) in code]
    facts = [(name, fact) for name in named or PLACES for fact in facts_of_place(name)]
    return random.choice([
        lambda: [*(ensures(fact) for _, fact in facts), *map(ensures, facts_of_result())],
        lambda: [signals(fact) for _, fact in facts],
        lambda: [assignable([name for name in named if random.random() < 0.7]) for _ in range(6)],
        lambda: [relaxed(name, fact) for name, fact in facts],
        lambda: list(guarantees()),
        lambda: list(guarantees()),
    ])()
