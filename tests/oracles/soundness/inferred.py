"""What a run must be like, if the report of `infer` on its method is true."""
import re
from collections.abc import Iterator
from functools import cache
from types import CodeType

from .states import (A, ARRAYS, B, CELL_SIZE, FLOW, FLOWS, HIGH, K, LOCATIONS, LOST, LOW, N, NORMAL, NULL, S, TOTAL, V, W,
                    State, changes, threw)

LEVELS = ["none", "noleak", "basic", "relaxed", "strong", "nothrow"]

# The part of the contract language that means the same in Python, once it is respelt: no casts,
# shifts or division.
READABLE = re.compile(r"(?:[\w .()\[\]<>=!+*-]|&&|\|\|)*")
UNREADABLE = re.compile(r"\(\w+\) *[\w(]|<<|>>|instanceof|==>")
SPELLINGS = [(r"&&", " and "), (r"\|\|", " or "), (r"!(?!=)", " not "), (r"\bnull\b", "None"), (r"\btrue\b", "True"),
             (r"\bfalse\b", "False"), (r"\b(this|Ops)\.", "")]


class Thing:
    """An object or array. Reading what it lacks raises, as reading from None does."""

    def __init__(self, *elements: int):
        self.elements = dict(enumerate(elements))
        self.length = len(elements)

    def __getitem__(self, index: int) -> int:
        return self.elements[index]


def variables_of(given: State) -> dict:
    cells = [Thing(), Thing(), Thing(), None]
    for number, cell in enumerate(cells[:NULL]):
        cell.x, cell.y, following, _ = given[CELL_SIZE * number:CELL_SIZE * (number + 1)]
        cell.next, cell.port = cells[following], None
    arrays = [Thing(*given[ARRAYS:ARRAYS + 2]), Thing(*given[ARRAYS + 2:TOTAL]), Thing(), None]
    return {"a": cells[given[A]], "b": cells[given[B]], "v": arrays[given[V]], "w": arrays[given[W]],
            "s": None if given[S] == NULL else Thing(), "t": Thing(), "n": given[N], "k": given[K],
            "total": given[TOTAL], "shared": None, **fields_of(given)}


def fields_of(state: State) -> dict:
    return {"low": state[LOW], "high": state[HIGH]}


@cache
def compiled(condition: str) -> CodeType | None:
    """None if it is beyond what can be read here."""
    if not READABLE.fullmatch(condition) or UNREADABLE.search(condition):
        return None
    for java, python in SPELLINGS:
        condition = re.sub(java, python, condition)
    return compile(condition.strip(), "<inferred>", "eval")


def is_false(condition: str, variables: dict) -> bool:
    """An undefined value is arbitrary, so a condition that needs one is not false."""
    try:
        return bool(code := compiled(condition)) and not eval(code, {"__builtins__": {}}, variables)
    except (AttributeError, KeyError, NameError, TypeError):
        return False


def covers(report: dict, given: State) -> bool:
    """`infer` takes the invariants that it found to hold on entry."""
    return report["guarantee"] != "unknown" and not any(is_false(text, fields_of(given)) for text in report["invariants"])


def contradictions(report: dict, given: State, left: State) -> Iterator[str]:
    reached = LEVELS[:LEVELS.index(report["guarantee"]) + 1]
    if "noleak" in reached and left[LOST] > 0:
        yield "it leaks"
    if "basic" in reached or left[FLOW] == NORMAL:
        yield from (f"it breaks {text}" for text in report["invariants"] if is_false(text, fields_of(left)))
    if left[FLOW] == NORMAL:
        return
    thrown = FLOWS[left[FLOW]][0]
    if thrown == "Unsettled" and report["audit"] == "nothrow":
        yield "`audit`, which is nothrow, is re-entered and throws"
    escapes = [escape for escape in report["throws"] if threw(left, escape["type"].rpartition(".")[2])]
    if "nothrow" in reached or not escapes:
        yield f"it throws {thrown}"
    for escape in escapes:
        if escape["when"] and is_false(escape["when"], variables_of(given)):
            yield f"it throws {thrown} without {escape['when']}"
    may_change = [] if "relaxed" in reached else report["changes"]
    if "\\everything" not in may_change:
        changed = {LOCATIONS[place] for place in changes(given, left)}
        yield from (f"it changes {name} and throws" for name in sorted(changed.difference(may_change)))
