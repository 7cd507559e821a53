"""The expectations that a case carries as `//~` marks, which docs/testing.md describes."""
import re
from collections.abc import Iterator
from difflib import unified_diff
from pathlib import Path

from tests.support.product import BAD_INPUT, methods_of, surety, weight_of

MARK = re.compile(r"[ \t]*//~[ \t]*(\S*)[ \t]*(.*)")
# The marks that stand on a method, and the command that each is about.
COMMANDS = {"proved": "verify", "failed": "verify", "unknown": "verify", "guarantee": "infer",
            "flagged": "check", "clean": "check", "doubted": "check"}
# The marks that spell their command: `linearize --threads 3 => failed deadlock; linearize => bounded`.
EXPLORERS = ("linearize", "robust", "audit")


class Case:
    """A Java file, whose copy in `folder` is free of marks."""

    def __init__(self, path: Path, folder: Path):
        self.path, self.folder = path, folder
        text = path.read_text(encoding="utf-8")
        (folder / path.name).write_text(MARK.sub("", text), encoding="utf-8")
        self.marks = {number: (found[1], found[2].strip())
                      for number, line in enumerate(text.split("\n"), 1)
                      if (found := MARK.search(line))}
        self.options = " ".join(self.marked("options:").values()).split()

    def marked(self, word: str) -> dict[int, str]:
        return {number: rest for number, (head, rest) in self.marks.items() if head == word}

    def call(self, command: str, *options: str):
        return surety(command, *options, *self.options, self.path.name, cwd=self.folder)

    def misses(self) -> Iterator[str]:
        for number, (word, _) in self.marks.items():
            if word not in (*COMMANDS, *EXPLORERS, "error", "warning", "exit", "java-25", "no-javac",
                            "options:"):
                yield f"{number}: `{word}` is not a mark"
        checks = [check for check, applies in [
            (self.output_misses, self.path.with_suffix(".out").exists()),
            (self.diagnostic_misses, self.marked("error") or self.marked("warning")),
            (self.exploration_misses, any(map(self.marked, EXPLORERS))),
            (self.verdict_misses, any(map(self.marked, COMMANDS)))] if applies]
        if not checks:
            yield "1: the case expects nothing"
        for check in checks:
            yield from check()

    def exit_status(self) -> int:
        return int(next(iter(self.marked("exit").values()), 0))

    def output_misses(self) -> Iterator[str]:
        wanted = self.path.with_suffix(".out").read_text(encoding="utf-8")
        for core, options in (("plain", ["--no-optimize"]), ("optimised", [])):
            done = self.call("run", *options)
            if (done.returncode, done.stdout) != (self.exit_status(), wanted):
                difference = "".join(unified_diff(wanted.splitlines(True),
                                                  done.stdout.splitlines(True), "wanted", "got"))
                yield f"1: on the {core} core, exit {done.returncode}\n{difference}{done.stderr}"

    def diagnostic_misses(self) -> Iterator[str]:
        done = self.call("verify")
        if (done.returncode == BAD_INPUT) != bool(self.marked("error")):
            yield f"1: exit {done.returncode}"
        for severity in ("error", "warning"):
            marks = self.marked(severity)
            pattern = rf"^{re.escape(self.path.name)}:(\d+):\d+: {severity}: (.*)"
            found = [(int(line), text) for line, text in re.findall(pattern, done.stderr, re.MULTILINE)]
            for number, words in marks.items():
                if not any(line == number and words in text for line, text in found):
                    yield f"{number}: no {severity} `{words}` among {found}"
            for line, text in found:
                if line not in marks and (marks or severity == "error"):
                    yield f"{line}: this {severity} is not marked: {text}"

    def exploration_misses(self) -> Iterator[str]:
        reports = {}
        for number, (word, rest) in self.marks.items():
            for demand in f"{word} {rest}".split(";") if word in EXPLORERS else []:
                command, (verdict, *kinds) = (tuple(part.split()) for part in demand.split("=>"))
                if command not in reports:
                    reports[command] = methods_of(self.call(*command, "--format", "json"))
                entry = next((entry for entry in reports[command] if entry["line"] == number), None)
                if entry is None:
                    yield f"{number}: wanted {demand}, but it is not reported"
                elif entry["verdict"] != verdict or (kinds and entry["findings"][0]["kind"] not in kinds[0].split("|")):
                    yield f"{number}: wanted {demand}, got {describe(entry)}"

    def verdict_misses(self) -> Iterator[str]:
        for command in sorted({COMMANDS[word] for word in COMMANDS if self.marked(word)}):
            yield from self.misses_under(command)

    def misses_under(self, command: str) -> Iterator[str]:
        methods = methods_of(self.call(command, "--format", "json"))
        for number, (word, choices) in self.marks.items():
            if COMMANDS.get(word) != command:
                continue
            # A lambda may share the line of its host, which comes first.
            method = next((method for method in methods if method["line"] == number), None)
            if method is None:
                yield f"{number}: wanted {word}, but the method is not reported"
            elif not meets(method, word, set(re.findall(r"[\w-]+", choices))):
                yield f"{number}: wanted {word} {choices}, got {describe(method)}"
        for method in methods:
            if weight_of(method) != "proved" and method["line"] not in self.marks:
                yield f"{method['line']}: not marked, but {describe(method)}"


def meets(method: dict, word: str, choices: set[str]) -> bool:
    if word == "guarantee":
        return method["guarantee"] in choices
    fitting = [finding for finding in method["findings"] if finding["kind"] in choices or not choices]
    if word == "flagged":
        return method["verdict"] == "failed" and any("witness" in finding or "path" in finding for finding in fitting)
    if word == "doubted":
        return method["verdict"] == "unknown"
    if word in ("proved", "clean"):
        return method["verdict"] == "proved"
    return method["verdict"] == word and bool(fitting)


def describe(method: dict) -> str:
    return f"{method['verdict']} {method.get('guarantee', '')}" + "".join(
        f"\n    {finding['line']}: {finding['message']} [{finding['kind']}]"
        for finding in method["findings"])
