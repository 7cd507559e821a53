"""Runs tests/regression.py on our own numeric kernels, as they are and with a fault in each."""
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tests.regression import change_of
from tests.support.product import BAD_INPUT, ROOT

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


def regression(*arguments: str | Path) -> subprocess.CompletedProcess:
    return subprocess.run([sys.executable, "-B", ROOT / "tests" / "regression.py", *arguments],
                          capture_output=True, encoding="utf-8", check=False)


def regressions_in(done: subprocess.CompletedProcess) -> list[str]:
    return [line for line in done.stdout.splitlines() if line.startswith("regressed: ")]


class Kernels(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.record = cls.folder / "record.json"
        done = regression(KERNELS, "--record", cls.record)
        assert done.returncode == 0, done.stderr

    def read_record(self, path: Path) -> dict:
        return json.loads(path.read_text(encoding="utf-8"))

    def test_all_are_proved_at_the_same_cost_on_any_number_of_jobs(self):
        again = self.folder / "again.json"
        done = regression(KERNELS, "--against", self.record, "--record", again, "--", "-j", "1")
        self.assertEqual((done.returncode, regressions_in(done)), (0, []))
        first, second = (self.read_record(path)["methods"] for path in (self.record, again))
        self.assertEqual({entry["verdict"] for entry in first.values()}, {"proved"})
        self.assertEqual({name: entry["work"] for name, entry in first.items()},
                         {name: entry["work"] for name, entry in second.items()})

    def test_each_fault_is_a_regression(self):
        faulty = shutil.copytree(KERNELS, self.folder / "faulty")
        for name, before, after, _ in FAULTS:
            file = faulty / f"{name}.java"
            text = file.read_text(encoding="utf-8")
            self.assertEqual(text.count(before), 1, before)
            file.write_text(text.replace(before, after), encoding="utf-8")
        done = regression(faulty, "--against", self.record)
        self.assertEqual(done.returncode, 1, done.stderr)
        failed = {line.split("(")[0] for line in regressions_in(done) if line.endswith("now failed")}
        self.assertEqual(failed, {f"regressed: kernels.{name}.{method}"
                                  for name, _, _, method in FAULTS})

    def test_a_method_that_is_gone_is_a_regression(self):
        done = regression(KERNELS, "--against", self.record, "--", "--only", r"Sor\.relax$")
        self.assertEqual(done.returncode, 1)
        self.assertIn("regressed: kernels.Harness.run(int): was proved, now gone",
                      regressions_in(done))

    def test_only_much_more_work_is_a_regression(self):
        def change(before: int, now: int):
            return change_of({"verdict": "proved", "work": before}, {"verdict": "proved", "work": now})

        self.assertIsNone(change(1_000, 100_000))
        self.assertIsNone(change(2_000_000, 4_000_000))
        self.assertEqual(change(2_000_000, 4_000_001), ("regressed", "work was 2000000, now 4000001"))

    def test_bad_input_is_refused(self):
        damaged = self.folder / "damaged.json"
        damaged.write_text('{"version": 1, "methods": {"m": 3}}', encoding="utf-8")
        for arguments, culprit in [((KERNELS, "--against", damaged), "damaged.json"),
                                   ((KERNELS, "--against", self.folder / "no.json"), "no.json"),
                                   ((self.folder / "nowhere",), "nowhere")]:
            done = regression(*arguments)
            self.assertEqual(done.returncode, BAD_INPUT)
            self.assertIn(culprit, done.stderr)


if __name__ == "__main__":
    unittest.main()
