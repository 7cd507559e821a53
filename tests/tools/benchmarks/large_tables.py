"""How memory grows when a table in the code grows tenfold. A ratio of 10 is linear growth."""
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tests.tools.benchmarks.measure import Run, surety
from tests.tools.benchmarks.tables import show_heading

FACTOR = 10
MOST_GROWTH = 15


def switch(key: str, case: str, count: int) -> str:
    cases = "\n".join(case.format(index=index, value=index * 7 % 1000) for index in range(count))
    return ("public class Table {\nprivate int last;\n"
            f"public Object look({key} key) {{\nObject found = null;\nswitch (key) {{\n{cases}\n"
            "default: throw new IllegalArgumentException();\n}\nreturn found;\n}\n}\n")


def entries(member: str, entry: str, count: int) -> str:
    arguments = ",\n".join(entry.format(index=index) for index in range(count))
    return f"import java.util.Map;\npublic class Table {{\n{member % f'Map.ofEntries({arguments})'}\n}}\n"


RETURNED = "public static Map<String, Object> look() { return %s; }"
CONSTANT = "private static final Map<String, Object> ALL = %s;"


@dataclass
class Table:
    name: str
    small: int
    text: Callable[[int], str]
    method: str = "look"
    level: str = "strong"


TABLES = [
    Table("switch, that returns", 3000, partial(switch, "int", 'case {index}: return "v{index}";')),
    Table("switch, that sets a local", 3000, partial(switch, "int", 'case {index}: found = "v{index}"; break;')),
    Table("switch, that sets a field", 3000, partial(switch, "int", "case {index}: last = {value}; break;")),
    Table("switch, that makes objects", 3000, partial(switch, "int", "case {index}: return new int[] {{{value}}};")),
    Table("switch, on strings", 3000, partial(switch, "String", 'case "k{index}": return "v{index}";')),
    Table("Map.ofEntries, of strings", 600, partial(entries, RETURNED, 'Map.entry("k{index}", "v{index}")')),
    Table("Map.ofEntries, of numbers", 600, partial(entries, RETURNED, 'Map.entry("k{index}", {index})')),
    Table("Map.ofEntries, a constant", 600, partial(entries, CONSTANT, 'Map.entry("k{index}", "v{index}")'), "<clinit>"),
]


def infer(table: Table, count: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "Table.java")
        file.write_text(table.text(count), encoding="utf-8")
        return surety("infer", "--no-cache", "-j1", file)


def result_of(table: Table, run: Run) -> dict:
    return next(method for method in run.report["methods"] if method["name"] == table.method)


def show() -> None:
    show_heading("tables: peak MiB and CPU seconds of `infer`, and the level")
    print(f"{'':28}{'size':>5} {'MiB':>6} {'tenfold':>8} {'ratio':>6} {'seconds':>8} {'tenfold':>8}  levels")
    wrong = []
    for table in TABLES:
        small, large = (infer(table, count) for count in (table.small, table.small * FACTOR))
        levels = [result_of(table, run)["guarantee"] for run in (small, large)]
        growth = large.mebibytes / small.mebibytes
        print(f"{table.name:28}{table.small:5} {small.mebibytes:6.0f} {large.mebibytes:8.0f} {growth:6.1f} "
              f"{small.seconds:8.2f} {large.seconds:8.2f}  {', '.join(levels)}")
        if growth > MOST_GROWTH:
            wrong.append(f"{table.name}: memory grows over {MOST_GROWTH} times")
        if set(levels) != {table.level}:
            wrong.append(f"{table.name}: the level is not {table.level}")
    if wrong:
        sys.exit("\n".join(wrong))
