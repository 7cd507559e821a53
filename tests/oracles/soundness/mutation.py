"""Small edits to lines of Java: a statement dropped, two swapped, a guard changed, or a number off."""
import re
from collections.abc import Iterator

COMMENT = re.compile(r"\s*[@/*]")
STATEMENT = re.compile(r"(?!import |package )[^{}]*;\s*(//.*)?")
# A line that declares a name, always jumps, or heads a loop.
FRAGILE = re.compile(r"\s*(return|throw|[\w.<>\[\]]+ \w+ =)|.*\b(for|while) \(")
GUARD = re.compile(r"\b(if|for|while) \(| \? ")
SLIPS = [(" + 1", ""), (" - 1", ""), (" += ", " -= "), (" -= ", " += "), ("++;", "--;"), ("--;", "++;")]
WEAKENINGS = [(" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" == ", " != "),
              (" != ", " == "), (" && ", " || "), (" || ", " && ")]


def is_statement(lines: list[str], at: int) -> bool:
    return at < len(lines) and bool(STATEMENT.fullmatch(lines[at])) and not COMMENT.match(lines[at])


def edits_of_line(line: str) -> Iterator[str]:
    changes = WEAKENINGS + SLIPS if GUARD.search(line) else SLIPS
    yield from (line.replace(old, new, 1) for old, new in changes if old in line.partition("//")[0])
    if caught := re.search(r"catch \((\w+) \| \w+ ", line):
        yield line.replace(caught[0], f"catch ({caught[1]} ")
    if "catch (RuntimeException" in line or "catch (Throwable" in line:
        yield re.sub(r"catch \(\w+", "catch (ArithmeticException", line)


def mutants(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each mutant with the index of its first changed line. No line moves far, and contracts stay."""
    for at, line in enumerate(lines):
        if is_statement(lines, at):
            yield at, [*lines[:at], "", *lines[at + 1:]]
            if is_statement(lines, at + 1) and line != lines[at + 1]:
                yield at, [*lines[:at], lines[at + 1], line, *lines[at + 2:]]
        if not COMMENT.match(line):
            for edited in edits_of_line(line):
                yield at, [*lines[:at], edited, *lines[at + 1:]]


def safe_mutants(lines: list[str]) -> list[list[str]]:
    """Those that surely still compile, and whose loops are counted as before."""
    return [edited for _, edited in mutants(lines)
            if not any(FRAGILE.match(old) for old, new in zip(lines, edited, strict=True) if old != new)]
