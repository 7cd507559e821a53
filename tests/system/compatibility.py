"""The files that a release wrote or read still open unchanged.

released/VERSION is a small project. That release's `check` wrote its baseline, report and shards,
its `infer --write` wrote `inferred`, and its regression script wrote its record. Never write them anew.
"""
import json
import shutil
import subprocess
import unittest
from collections.abc import Iterator
from pathlib import Path

from tests.support.folder import InFolder
from tests.support.product import methods_of

RELEASED = Path(__file__).with_name("released")


def fields_of(value, path: str = "") -> Iterator[tuple[str, type]]:
    """The path and the type of all that a JSON value holds."""
    yield path, type(value)
    if isinstance(value, dict):
        for name, member in value.items():
            yield from fields_of(member, f"{path}.{name}")
    elif isinstance(value, list):
        for item in value:
            yield from fields_of(item, f"{path}[]")


class Release010(InFolder):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASED / "0.1.0", self.folder, dirs_exist_ok=True)

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def move_the_write_first(self):
        text = self.read("src/shop/Cart.java")
        self.write("src/shop/Cart.java", text.replace("if (price < 0)", "total++; if (price < 0)"))

    def test_the_project_file_and_the_baseline(self):
        done = self.call("check")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.move_the_write_first()
        (failed,) = (entry for entry in methods_of(self.call("check", "--format=json")) if entry["verdict"] == "failed")
        self.assertEqual((failed["name"], failed["findings"][0]["kind"]), ("add", "strong"))

    def test_the_baseline_is_written_alike(self):
        released = self.read("surety.baseline")
        self.call("check", "--write-baseline", "new")
        self.assertEqual(self.read("new"), released)

    def test_specs(self):
        self.assertEqual(self.verdicts("--only", "due"), {"due": "proved"})
        (self.folder / "surety.conf").unlink()
        inferred = ("src", "--specs", "inferred", "--only", "add|clear")
        self.assertEqual(self.verdicts(*inferred), {"add": "proved", "clear": "proved"})
        self.move_the_write_first()
        self.assertEqual(self.verdicts(*inferred), {"add": "failed", "clear": "proved"})

    def test_a_report_has_all_the_fields_that_it_had(self):
        released = json.loads(self.read("report.json"))
        report = json.loads(self.call("check", "--format=json").stdout)
        self.assertEqual(report["version"], released["version"])
        self.assertEqual(set(fields_of(released)) - set(fields_of(report)), set())

    def test_shards_merge(self):
        shards = ("shard-1.json", "shard-2.json")
        self.assertEqual(methods_of(self.call("merge", "--format=json", *shards)),
                         json.loads(self.read("report.json"))["methods"])
        longer = self.read("surety.baseline") + "shop.Till.ring(): strong\n"
        self.write("surety.baseline", longer)
        self.assertEqual(self.call("merge", "--write-baseline=surety.baseline", *shards).returncode, 0)
        self.assertEqual(self.read("surety.baseline"), longer)

    def test_a_regression_record(self):
        def compare() -> subprocess.CompletedProcess:
            self.write("now.json", self.call("verify", "--stats", "--format=json", "src").stdout)
            return self.call("compare", "record.json", "now.json")

        self.assertEqual(compare().returncode, 0)
        self.move_the_write_first()
        self.assertIn("regressed: shop.Cart.add(int): was proved, now failed", compare().stdout)


if __name__ == "__main__":
    unittest.main()
