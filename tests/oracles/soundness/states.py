"""What a run starts from and what it leaves, as lists of numbers that Runner.java reads and prints.

Both begin with the old locations: the fields of three cells, two arrays of two, two statics, and
the fields of `this`. A scenario goes on with the arguments. An outcome goes on with the flow, the
result, and the number of resources lost.
"""
from random import Random

LOCATIONS = [*["x", "y", "next", "port"] * 3, *["[*]"] * 4, "total", "shared", "low", "high"]
CELL_SIZE, ARRAYS = 4, LOCATIONS.index("[*]")
TOTAL, SHARED, LOW, HIGH = range(LOCATIONS.index("total"), len(LOCATIONS))
A, B, V, W, S, T, N, K = range(len(LOCATIONS), len(LOCATIONS) + 8)
FLOW, RESULT, LOST = range(len(LOCATIONS), len(LOCATIONS) + 3)
EMPTY_ARRAY, NULL = 2, 3
MAX_OVERRIDES = 20
# A scenario's `t` is one of so many numbers, which choose a Task or a callback.
CHOICES = 2 * MAX_OVERRIDES

# For each flow, the classes that it is an instance of.
UNCHECKED = ["RuntimeException", "Exception", "Throwable"]
FLOWS = [[], ["Refused", *UNCHECKED], ["Denied", "Refused", *UNCHECKED],
         ["Failed", "Exception", "Throwable"], ["Broken", "Error", "Throwable"],
         ["NullPointerException", *UNCHECKED],
         ["ArrayIndexOutOfBoundsException", "IndexOutOfBoundsException", *UNCHECKED],
         ["ArithmeticException", *UNCHECKED], ["ClassCastException", *UNCHECKED],
         ["IllegalMonitorStateException", *UNCHECKED], ["Unsettled", *UNCHECKED],
         ["ExceptionInInitializerError", "LinkageError", "Error", "Throwable"],
         ["NoClassDefFoundError", "LinkageError", "Error", "Throwable"]]
NORMAL = 0

State = list[int]

NUMBERS = [*range(-2, 5)] * 3 + [2**31 - 1, -2**31]


def scenario(random: Random) -> State:
    """Leans towards what the preconditions ask for."""
    def number(*likely: int) -> int:
        return random.choice(likely if likely and random.random() < 0.5 else NUMBERS)

    def reference(*likely: int) -> int:
        return random.choice(likely) if random.random() < 0.85 else random.randint(0, NULL)

    cells = [value for _ in range(3) for value in (number(), number(), random.randint(0, NULL), 0)]
    return [*cells, *(number() for _ in range(5)), 0, number(0), number(0, 1, 2),
            reference(0), reference(0, 1, 1, 2), reference(0), reference(0, 1, 1, 1), reference(0, 1, 2),
            random.randrange(CHOICES), number(1, 2), number(0, 1)]


def changes(given: State, left: State) -> set[int]:
    return {place for place in range(len(LOCATIONS)) if given[place] != left[place]}


def threw(left: State, *classes: str) -> bool:
    return any(name in classes for name in FLOWS[left[FLOW]])
