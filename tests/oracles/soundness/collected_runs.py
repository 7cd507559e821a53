"""The scenarios of the methods on collections, and what a run of one shows. CollectedRunner.java has the layout."""
from dataclasses import dataclass
from random import Random

KEYS = ["a", "b", "c", None]
NUMBERS = [0, 0, 1, 1, 2, 2, -1, 1000]

Scenario = list[list[int]]
Cell = list[int]  # an object's number and its value


def scenario(random: Random) -> Scenario:
    def some(choices: int, most: int) -> list[int]:
        return [random.randrange(choices) for _ in range(random.randint(0, most))]

    arguments = [random.randrange(3), random.randrange(3), random.choice(NUMBERS), random.choice(NUMBERS), random.randrange(3)]
    entries = [number for key in some(4, 4) for number in (key, random.choice([0, 0, 1, 1, 2, 3]))]
    return [arguments, entries, some(4, 4), some(3, 3), some(3, 3),
            [random.randint(-1, 2) for _ in range(3)], [random.randint(0, 2) for _ in range(3)]]


@dataclass
class Snapshot:
    entries: list[list]
    members: list[int]
    listed: list[str]
    queued: list[str]
    items: list[Cell | None]
    old_items: list[Cell]  # those that were in the array on entry
    chains: list[list[Cell]]
    segment: list[Cell]
    result: int = 0
    thrown: str = ""

    @property
    def map(self) -> dict[str | None, int | None]:
        return dict(self.entries)

    def contents(self, is_ordered: bool) -> tuple:
        """A hash table's order is no part of its contents."""
        tables = (self.entries, self.members) if is_ordered else (self.map, set(self.members))
        return *tables, self.listed, self.queued, self.items, self.old_items, self.chains, self.segment


@dataclass
class Run:
    given: Scenario
    old: Snapshot
    new: Snapshot
    is_ordered: bool

    @property
    def a(self) -> str:
        return KEYS[self.given[0][0]]

    @property
    def b(self) -> str:
        return KEYS[self.given[0][1]]

    @property
    def i(self) -> int:
        return self.given[0][2]

    @property
    def j(self) -> int:
        return self.given[0][3]

    @property
    def is_unchanged(self) -> bool:
        return self.old.contents(self.is_ordered) == self.new.contents(self.is_ordered)


def are_apart(cells: list[Cell | None]) -> bool:
    return None not in cells and len({cell[0] for cell in cells}) == len(cells)
