"""Small edits to lines of Java: a statement dropped, two swapped, or a guard changed."""
import re
from collections.abc import Iterator

# A whole statement that neither declares a name nor always jumps.
STATEMENT = re.compile(r"\s*(?!(return|throw|else|import|package|for|while)\b|[@/]|[\w.<>\[\]]+ \w+( =|;|,))[^{}]*;\s*")
GUARD = re.compile(r"\bif \(")
WEAKENINGS = [(" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" == ", " != "),
              (" != ", " == "), (" && ", " || "), (" || ", " && ")]


def is_statement(lines: list[str], at: int) -> bool:
    return at < len(lines) and bool(STATEMENT.fullmatch(lines[at]))


def edits_of_line(line: str) -> Iterator[str]:
    if GUARD.search(line):
        yield from (line.replace(old, new, 1) for old, new in WEAKENINGS if old in line)
    if caught := re.search(r"catch \((\w+) \| \w+ ", line):
        yield line.replace(caught[0], f"catch ({caught[1]} ")
    if "catch (RuntimeException" in line or "catch (Throwable" in line:
        yield re.sub(r"catch \(\w+", "catch (ArithmeticException", line)


def mutants(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each mutant with the index of its first changed line. No line moves far."""
    for at, line in enumerate(lines):
        if is_statement(lines, at):
            yield at, [*lines[:at], "", *lines[at + 1:]]
            if is_statement(lines, at + 1) and line != lines[at + 1]:
                yield at, [*lines[:at], lines[at + 1], line, *lines[at + 2:]]
        if not re.match(r"\s*[@/]", line):
            for edited in edits_of_line(line):
                yield at, [*lines[:at], edited, *lines[at + 1:]]
