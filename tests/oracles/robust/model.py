"""RC20 by its definition: every execution graph of a small program, checked against the axioms.

Nothing here knows of interleavings, views or clocks. A relation is a list with a bit set of
successors for each event.
"""
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product

FENCES = "fences"  # the location that each full fence updates


@dataclass(frozen=True)
class Step:
    """A statement. `wait` spins until it reads `expected`, and `cas` updates if it reads that."""
    kind: str  # read, write, swap, add, cas, wait or fence
    mode: str  # plain, opaque, acquire, release or volatile
    location: str = ""
    value: int = 0
    expected: int = 0
    guard: int | None = None  # it runs only if the thread's latest read gave this
    body: "Step | None" = None  # a read that each round of a wait starts with


@dataclass(frozen=True)
class Event:
    thread: int
    location: str = ""  # empty for a fence
    read: int | None = None
    written: int | None = None
    acquires: bool = False
    releases: bool = False
    is_plain: bool = False


Program = list[list[Step]]
Relation = list[int]


def full_fence(thread: int) -> list[Event]:
    return [Event(thread, acquires=True), Event(thread, FENCES, 0, 0, True, True),
            Event(thread, releases=True)]


def events_of(thread: int, step: Step, read: int | None) -> list[Event]:
    if step.kind == "fence":
        return full_fence(thread) if step.mode == "volatile" else [
            Event(thread, acquires=step.mode == "acquire", releases=step.mode == "release")]
    written = {"write": step.value, "swap": step.value, "add": (read or 0) + 1,
               "cas": step.value if read == step.expected else None}.get(step.kind)
    access = Event(thread, step.location, read, written,
                   acquires=read is not None and step.mode in ("acquire", "volatile"),
                   releases=written is not None and step.mode in ("release", "volatile"),
                   is_plain=step.mode == "plain")
    return (full_fence(thread) if step.mode == "volatile" else []) + [access]


def runs(thread: int, steps: list[Step], values: dict[str, range],
         latest: int = 0) -> Iterator[list[Event]]:
    """The thread's events, for each guess at what it reads. A wait may never end."""
    if not steps:
        yield []
        return
    step, *rest = steps
    if step.guard is not None and step.guard != latest:
        yield from runs(thread, rest, values, latest)
        return
    guesses = [None] if step.kind in ("write", "fence") else values[step.location]
    if step.kind == "wait":
        guesses = [step.expected]
        yield []
    if step.body:  # every round but the last is idle
        for read in values[step.body.location]:
            last_round = events_of(thread, step.body, read) + events_of(thread, step, step.expected)
            yield from (last_round + later for later in runs(thread, rest, values, read))
        return
    for read in guesses:
        keeps = read is None or step.kind == "wait"
        for later in runs(thread, rest, values, latest if keeps else read):
            yield events_of(thread, step, read) + later


def members(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def closure(*relations: Relation) -> Relation:
    reach = [0] * len(relations[0])
    for relation in relations:
        reach = [old | new for old, new in zip(reach, relation)]
    for middle in range(len(reach)):
        bit, onward = 1 << middle, reach[middle]
        reach = [row | onward if row & bit else row for row in reach]
    return reach


def is_cyclic(closed: Relation) -> bool:
    return any(row >> event & 1 for event, row in enumerate(closed))


def location_choices(events: list[Event], location: str) -> list[tuple[tuple, dict]]:
    """Each modification order with each choice of sources. None is the initial write."""
    here = [number for number, event in enumerate(events) if event.location == location]
    writes = [number for number in here if events[number].written is not None]
    reads = [number for number in here if events[number].read is not None]
    choices = []
    for order in permutations(writes):
        if any(events[first].thread == events[second].thread and first > second
               for place, first in enumerate(order) for second in order[place:]):
            continue
        order = (None, *order)
        options = [[write for write in ([order[order.index(read) - 1]] if read in order else order)
                    if events[read].read == (0 if write is None else events[write].written)]
                   for read in reads]
        choices += [(order, dict(zip(reads, sources))) for sources in product(*options)]
    return choices


def synchronizes_with(events: list[Event], sources: dict) -> Relation:
    """[release]; ([fence]; po)?; rf+; (po; [fence])?; [acquire], on atomic accesses."""
    def with_fences(access: int, others: range) -> list[int]:
        return [access] + [other for other in others if not events[other].location
                           and events[other].thread == events[access].thread]

    relation = [0] * len(events)
    for read, write in sources.items():
        targets = sum(1 << end for end in with_fences(read, range(read, len(events)))
                      if events[end].acquires and not events[read].is_plain)
        while write is not None and not events[write].is_plain:
            for start in with_fences(write, range(write)):
                relation[start] |= targets if events[start].releases else 0
            write = sources.get(write)
    return relation


def faults_of_graph(events: list[Event], choice: tuple) -> set[str]:
    count = len(events)
    program_order = [sum(1 << later for later in range(number + 1, count)
                         if events[later].thread == event.thread)
                     for number, event in enumerate(events)]
    reads_from, overwrites, sources = [0] * count, [0] * count, {}
    for order, chosen in choice:
        sources |= chosen
        after = {write: sum(1 << later for later in order[place + 1:])
                 for place, write in enumerate(order)}
        for write in order[1:]:
            overwrites[write] |= after[write]
        for read, write in chosen.items():
            overwrites[read] |= after[write] & ~(1 << read)
            if write is not None:
                reads_from[write] |= 1 << read
    if is_cyclic(closure(program_order, reads_from)):
        return set()
    before = closure(program_order, synchronizes_with(events, sources))
    coherence = closure(reads_from, overwrites)
    if any(coherence[later] >> event & 1 for event in range(count)
           for later in members(before[event])):
        return set()
    faults = {"robustness"} if is_cyclic(closure(program_order, coherence)) else set()
    for number, first in enumerate(events):
        for other, second in enumerate(events[:number]):
            if (first.location == second.location and (first.is_plain or second.is_plain)
                    and (first.written, second.written) != (None, None)
                    and not before[number] >> other & 1 and not before[other] >> number & 1):
                faults.add("race")
    return faults


def faults(program: Program) -> set[str]:
    """Of all consistent executions: `robustness` if one is not sequential, `race` if one races."""
    steps = [step for thread in program for step in thread]
    steps += [step.body for step in steps if step.body]
    values = {}
    for location in {step.location for step in steps}:
        here = [step for step in steps if step.location == location]
        values[location] = range(max(step.value for step in here)
                                 + sum(step.kind == "add" for step in here) + 1)
    found = set()
    for threads in product(*(runs(number, thread, values) for number, thread in enumerate(program))):
        events = [event for thread in threads for event in thread]
        written = {(event.location, event.written) for event in events}
        if any(event.read and (event.location, event.read) not in written for event in events):
            continue
        locations = {event.location for event in events} - {""}
        for choice in product(*(location_choices(events, location) for location in locations)):
            found |= faults_of_graph(events, choice)
    return found
