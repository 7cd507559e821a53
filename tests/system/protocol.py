"""Tests `surety protocol`: its verdicts, the files that it writes, and what it refuses."""
import json
import re
import subprocess
import unittest
from pathlib import Path

from tests.support.folder import InFolder
from tests.support.product import ROOT, methods_of

EXAMPLES = ROOT / "examples/protocols"
LOCK = (EXAMPLES / "lock_server.ivy").read_text(encoding="utf-8")
FLAG = "type t\nrelation r(X:t)\nafter init { r(X) := false }\n"


class WithProtocols(InFolder):
    def entry(self, path: Path | str, *options: str) -> dict:
        [entry] = methods_of(self.call("protocol", "--format", "json", path, *options))
        self.assertEqual(entry["member"], "protocol")
        return entry

    def entry_of(self, text: str | bytes, *options: str) -> dict:
        return self.entry(self.write("p.ivy", text).name, *options)


class Verdicts(WithProtocols):
    def check(self, path: Path, verdict: str):
        """A proof must satisfy cvc5, and stand with no inference once it is written down."""
        entry = self.entry(path, "--write", f"{path.stem}.out", "--certificate", f"{path.stem}.smt2",
                           *(["--work", "0.1"] if verdict == "unknown" else []))
        self.assertEqual(entry["verdict"], verdict)
        certificate = self.folder / f"{path.stem}.smt2"
        self.assertEqual(certificate.exists(), verdict == "proved")
        if verdict == "failed":
            self.assertEqual([finding["kind"] for finding in entry["findings"]], ["safety"])
        if verdict != "proved":
            return
        answers = subprocess.run(["cvc5", "--finite-model-find", certificate], capture_output=True, text=True, check=True)
        self.assertEqual(answers.stdout.split(), ["unsat"] * certificate.read_text().count("(check-sat)"))
        self.assertIn("unsat", answers.stdout)
        self.assertEqual(self.entry(f"{path.stem}.out", "--no-infer")["verdict"], "proved")

    def test_cases(self):
        for path in sorted((ROOT / "tests/cases/protocol").glob("*.ivy")):
            with self.subTest(path.name):
                self.check(path, re.search(r"# expect: (\w+)", path.read_text(encoding="utf-8"))[1])

    def test_examples(self):
        for path in sorted(EXAMPLES.glob("*.ivy")):
            with self.subTest(path.name):
                self.check(path, "failed" if "faulty" in path.name else "proved")


class Reports(WithProtocols):
    def test_a_violation_has_a_shortest_run(self):
        run = self.entry(EXAMPLES / "lock_server_faulty.ivy")["findings"][0]["run"]
        self.assertEqual((run["sizes"], run["shortest"]), ({"client": 2}, True))
        self.assertEqual(sorted(step["action"] for step in run["steps"]),
                         ["ask", "ask", "enter", "enter", "init", "lend", "lend", "time_out"])
        self.assertEqual(run["steps"][1]["call"], "ask(c = client0)")
        self.assertEqual(run["steps"][1]["changes"], ["request(client0)"])
        self.assertEqual(run["steps"][-1]["state"], ["holds(client0)", "holds(client1)"])

    def test_a_smallest_counterexample_to_induction(self):
        entry = self.entry_of(LOCK, "--no-infer")
        [finding] = entry["findings"]
        self.assertEqual((entry["verdict"], finding["kind"]), ("unknown", "induction"))
        self.assertEqual(finding["run"]["sizes"], {"client": 2})
        self.assertEqual(finding["run"]["steps"][1]["action"], "enter")

    def test_every_inferred_invariant_is_needed(self):
        lemmas = self.entry(EXAMPLES / "leader_election.ivy")["inferred"]
        self.assertTrue(any("exists" in lemma for lemma in lemmas))
        text = (EXAMPLES / "leader_election.ivy").read_text(encoding="utf-8")
        for omitted in lemmas:
            rest = "".join(f"invariant {lemma}\n" for lemma in lemmas if lemma != omitted)
            self.assertEqual(self.entry_of(text + rest, "--no-infer", "--work", "0.01")["verdict"], "unknown")

    def test_the_limit_on_work(self):
        entry = self.entry_of(LOCK, "--work", "0.00001")
        self.assertEqual((entry["verdict"], entry["findings"][-1]["kind"]), ("unknown", "limit"))

    def test_what_has_no_model(self):
        for text, message in (("axiom r(X)\naxiom exists X. ~r(X)\n", "the axioms have no model"),
                              ("axiom r(X)\n", "no first state")):
            [finding] = self.entry_of(f"{FLAG}{text}invariant false")["findings"]
            self.assertEqual(finding["kind"], "vacuous")
            self.assertIn(message, finding["message"])

    def test_an_action_that_cannot_run(self):
        entry = self.entry_of(LOCK + "export action odd(c:client) = { require free & holds(c) }")
        self.assertEqual([(idle["action"], idle["impossible"]) for idle in entry["idle_actions"]], [("odd", True)])

    def test_an_action_that_nothing_reaches(self):
        entry = self.entry_of(FLAG + "action clear = { r(X) := false }\nexport action a = { call clear }\n"
                              "action prepare = { }\nafter init { call prepare }\n"
                              "action set = { r(X) := true }\naction forgotten = { call set }\ninvariant ~r(X)")
        self.assertEqual([(idle["action"], idle["impossible"]) for idle in entry["idle_actions"]],
                         [("set", True), ("forgotten", True)])

    def test_an_assertion_counts_though_an_axiom_is_broken_later(self):
        text = FLAG + "relation p\naxiom ~p\naction set = { p := true }\nafter init { if * { assert %s; call set } }"
        self.assertEqual([finding["kind"] for finding in self.entry_of(text % "r(X)")["findings"]], ["safety"])
        self.assertEqual(self.entry_of(text % "~r(X)")["verdict"], "proved")

    def test_an_assertion_counts_though_the_action_blocks_later(self):
        [finding] = self.entry_of(FLAG + "export action a(x:t) = { assert r(x); assume r(x) }")["findings"]
        self.assertEqual((finding["kind"], finding["line"], finding["column"]), ("safety", 4, 26))

    def test_saved_files_and_repeated_runs_agree(self):
        saved = b"\xef\xbb\xbf" + LOCK.replace("\n", "\r\n").replace("    ", "\t").encode()
        self.assertEqual(self.entry_of(saved), self.entry_of(LOCK))

    def test_writing_keeps_the_bytes_of_the_input(self):
        saved = b"\xef\xbb\xbf# caf\xe9\r\n" + LOCK.replace("\n", "\r\n").encode()
        lemmas = self.entry_of(saved, "--write", "p.ivy")["inferred"]
        self.assertTrue(lemmas)
        self.assertEqual((self.folder / "p.ivy").read_bytes(),
                         saved + "".join(f"invariant {lemma}\r\n" for lemma in lemmas).encode())

    def test_formats(self):
        faulty = EXAMPLES / "lock_server_faulty.ivy"
        [result] = json.loads(self.call("protocol", faulty, "--format", "sarif").stdout)["runs"][0]["results"]
        self.assertEqual(result["ruleId"], "safety")
        self.assertEqual(len(result["codeFlows"][0]["threadFlows"][0]["locations"]), 8)
        self.assertIn("time_out", self.call("protocol", faulty, "--format", "junit").stdout)

    def test_the_page_shows_invariants_and_states(self):
        self.write("a.ivy", LOCK)
        self.write("b.ivy", (EXAMPLES / "lock_server_faulty.ivy").read_bytes())
        self.call("protocol", "a.ivy", "b.ivy", "--html", "out")
        for name, shown in (("a.ivy", "forall C1:client"), ("b.ivy", "holds(client0), holds(client1)")):
            page = subprocess.run(["chromium", "--headless", "--no-sandbox", "--disable-gpu",
                                   f"--user-data-dir={self.folder}/profile", "--dump-dom",
                                   f"file://{self.folder}/out/index.html#file={name}"],
                                  capture_output=True, text=True, check=True).stdout
            self.assertIn(shown, re.search(r"<main>.*</main>", page, re.DOTALL)[0])


class BadInput(WithProtocols):
    def test_errors_are_located(self):
        for line, place, message in (
                ("invariant r(X) &", "4:17", "but the file ends"),
                ("invariant r(X, Y)", "4:11", "takes 1 argument"),
                ("invariant r(r(X))", "4:13", "the sort `bool`, where `t` is needed"),
                ("invariant X = Y", "4:11", "cannot be inferred"),
                ("invariant s(X)", "4:11", "`s` is not declared"),
                ("relation r", "4:10", "declared twice"),
                ("relation d(X:t) = ~d(X)", "4:20", "refers to itself"),
                ("action a = { r(X) := r(Y) }", "4:24", "nothing binds"),
                ("axiom ~r(X) export action a = { r(X) := * }", "4:33", "an axiom mentions `r`"),
                ("relation d = r(c) var c:t axiom ~d action b = { c := * } export action a = { b }", "4:49",
                 "an axiom mentions `c`"),
                ("action a(x:t, x:t) = { }", "4:15", "declared twice"),
                ("module m(a, a) = { } instantiate m(r, t)", "4:13", "declared twice"),
                ("definition r(X:bool) = true", "4:16", "another sort"),
                ("definition r(X):t = true", "4:17", "another sort"),
                ("type k = {a:t}", "4:12", "expected `}`"),
                ("object o = r", "4:12", "expected `{`"),
                ("action a(x:t, y:t) = { x, y := y, x }", "4:25", "several targets is outside"),
                ("action a(x:t, y:t) = { (x, y) := (y, x) }", "4:24", "several targets is outside"),
                ("interpret t -> int", "4:1", "`interpret` is outside"),
                ("invariant X:t < Y", "4:15", "`<` is outside"),
                ("invariant r(0)", "4:13", "the numeral `0` is outside"),
                ("action a = { if some x:t. r(x) { } }", "4:17", "`some` is outside"),
                ("invariant " + "(" * 5000, "4:", "nests deeper")):
            with self.subTest(line[:40]):
                self.write("p.ivy", FLAG + line)
                self.assert_refused(["protocol", "p.ivy"], f"p.ivy:{place}", message)

    def test_misuse(self):
        self.write("p.ivy", FLAG)
        self.assert_refused(["protocol", "p.ivy"], "nothing to prove")
        self.assert_refused(["protocol", "missing.ivy"], "missing.ivy")
        self.write("p.ivy", LOCK)
        self.assert_refused(["protocol", "p.ivy", "p.ivy", "--write", "out.ivy"], "one protocol at a time")
        self.assert_refused(["protocol", "p.ivy", "--certificate", "./p.ivy"], "would replace the protocol")
        self.assert_refused(["protocol", "p.ivy", "--write", "out", "--certificate", "./out"], "would replace")
        self.assertEqual((self.folder / "p.ivy").read_text(encoding="utf-8"), LOCK)


if __name__ == "__main__":
    unittest.main()
