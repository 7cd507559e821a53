"""`surety compare`: on our numeric kernels, as they are and with a fault in each, and on small reports."""
import json
import shutil
import unittest

from tests.support.folder import InFolder
from tests.support.product import ROOT
from tests.support.sources import CART, CART_FILE, WRITES_FIRST

KERNELS = ROOT / "examples" / "scimark" / "kernels"

# The file, its text before and after, and the method that must then fail.
FAULTS = [
    ("Fft", "start <= n - 2 * half;", "start <= n - 2 * half + 1;", "transform"),
    ("Fft", "int bit = n >> 1;", "int bit = n - 1 | n;", "reverseBits"),
    ("Sor", "r < grid.length - 1;", "r < grid.length;", "relax"),
    ("Sor", "for (int c = 1;", "for (int c = 0;", "relaxRow"),
    ("Lu", "c < row.length; c++", "c <= row.length; c++", "eliminate"),
    ("Lu", "if (Math.abs(a[r][k]) >", "if (Math.abs(a[r][k]) <", "largestInColumn"),
    ("SparseMatrix", "e < starts[r + 1];", "e <= starts[r + 1];", "multiply"),
    ("MonteCarlo", "(state >>> 11)", "(state >>> 10)", "nextFraction"),
    ("Harness", "failedKernel = kernel;", "", "run"),
]


def method(verdict: str = "proved", level: str | None = None, work: int | None = None, name: str = "m") -> dict:
    return {"class": "C", "name": name, "signature": f"{name}()", "member": "method", "verdict": verdict,
            **({"guarantee": level} if level else {}), **({"cost": {"work": work}} if work is not None else {})}


class Comparing(InFolder):
    def record(self, name: str, command: str, *arguments) -> list[dict]:
        done = self.call(command, "--stats", "--format=json", *arguments)
        self.write(name, done.stdout)
        return json.loads(done.stdout)["methods"]

    def changes(self, old: str = "old.json", new: str = "new.json") -> list[str]:
        """The lines before the summary, once the exit status is seen to match them."""
        done = self.call("compare", old, new)
        lines = done.stdout.splitlines()[:-2]
        self.assertEqual((done.returncode, done.stderr), (any(line.startswith("regressed: ") for line in lines), ""))
        return lines


class Runs(Comparing):
    def test_the_kernels(self):
        first = self.record("old.json", "verify", KERNELS)
        self.assertEqual({entry["verdict"] for entry in first}, {"proved"})
        again = self.record("new.json", "verify", KERNELS, "-j1")
        self.assertEqual([entry["cost"]["work"] for entry in first], [entry["cost"]["work"] for entry in again])
        self.assertEqual(self.changes(), [])

        faulty = shutil.copytree(KERNELS, self.folder / "faulty")
        for name, before, after, _ in FAULTS:
            file = faulty / f"{name}.java"
            text = file.read_text(encoding="utf-8")
            self.assertEqual(text.count(before), 1, before)
            file.write_text(text.replace(before, after), encoding="utf-8")
        self.record("new.json", "verify", faulty)
        failed = {line.split("(")[0] for line in self.changes() if line.endswith("now failed")}
        self.assertEqual(failed, {f"regressed: kernels.{name}.{member}" for name, _, _, member in FAULTS})

    def test_a_level_drops_and_rises(self):
        self.write(CART_FILE, CART)
        self.record("old.json", "infer", "src")
        self.write(CART_FILE, "// Moving code changes nothing.\n" + WRITES_FIRST)
        self.record("new.json", "infer", "src")
        self.assertEqual(self.changes(), ["regressed: shop.Cart.add(int): level was strong, now basic"])
        self.assertEqual(self.changes("new.json", "old.json"), ["improved: shop.Cart.add(int): level was basic, now strong"])


class Rules(Comparing):
    def write_reports(self, old: list[dict], new: list[dict]) -> None:
        for name, methods in (("old.json", old), ("new.json", new)):
            self.write(name, json.dumps({"version": 1, "command": "check", "methods": methods}))

    def test_each_kind_of_change(self):
        for old, new, line in [
                (method(work=1_000), method(work=100_000), None),
                (method(work=2_000_000), method(work=4_000_000), None),
                (method(work=2_000_000), method(work=4_000_001), "regressed: C.m(): work was 2000000, now 4000001"),
                (method(work=4_000_001), method(work=2_000_000), "improved: C.m(): work was 4000001, now 2000000"),
                (method(), method(work=9_000_000), None),
                (method("unknown", work=1), method(work=9_000_000), "improved: C.m(): was unknown, now proved"),
                (method(), method("bounded"), "regressed: C.m(): was proved, now bounded"),
                (method("unknown"), method("failed"), "regressed: C.m(): was unknown, now failed"),
                (method(level="none"), method(level="unknown"), "regressed: C.m(): level was none, now unknown"),
                (method("unknown", "strong"), method("proved", "basic"),
                 "regressed: C.m(): was unknown, now proved; level was strong, now basic")]:
            self.write_reports([old], [new])
            self.assertEqual(self.changes(), [line] if line else [])

    def test_methods_come_and_go(self):
        self.write_reports([method(), method(), method(name="z")], [method(), method("failed", "basic", name="a")])
        self.assertEqual(self.changes(), ["regressed: C.m() #2: was proved, now gone",
                                          "regressed: C.z(): was proved, now gone",
                                          "new: C.a(): failed with the level basic"])

    def test_json(self):
        self.write_reports([method(work=5), method(name="same", work=1)], [method("failed", work=7), method(name="same", work=1)])
        self.assertEqual(json.loads(self.call("compare", "--format=json", "old.json", "new.json").stdout), {
            "version": 1, "command": "compare", "work": {"old": 6, "new": 8},
            "counts": {"regressed": 1, "improved": 0, "new": 0, "unchanged": 1},
            "changes": [{"method": "C.m()", "change": "regressed", "old": {"verdict": "proved", "work": 5},
                         "new": {"verdict": "failed", "work": 7}}]})

    def test_a_report_that_an_editor_has_saved(self):
        self.write_reports([method()], [])
        self.write("new.json", "\ufeff" + (self.folder / "old.json").read_text().replace(", ", ",\r\n\t"))
        self.assertEqual(self.changes(), [])

    def test_bad_input_is_refused(self):
        self.write_reports([method()], [method()])
        report = {"version": 1, "command": "check"}
        for damaged in ["", "[]", {"version": 1, "methods": {"m": 3}}, {**report, "methods": [3]}, report,
                        {**report, "version": 2, "methods": []}, {**report, "methods": [method("fine")]},
                        {**report, "methods": [method(level="high")]}, {**report, "methods": [method(work=-1)]}]:
            self.write("damaged.json", damaged if isinstance(damaged, str) else json.dumps(damaged))
            self.assert_refused(["compare", "old.json", "damaged.json"], "damaged.json is not a JSON report")
        self.write("other.json", json.dumps({**report, "command": "infer", "methods": []}))
        self.assert_refused(["compare", "old.json", "other.json"], "`check`", "`infer`")
        self.assert_refused(["compare", "absent.json", "new.json"], "cannot read absent.json")
        self.assert_refused(["compare", "old.json"], "surety compare OLD NEW")
        self.assert_refused(["compare", "--format=sarif", "old.json", "new.json"], "text or JSON")


if __name__ == "__main__":
    unittest.main()
