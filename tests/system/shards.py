"""Shards, merged, give the report of one whole run."""
import json
import unittest

from tests.support.folder import InFolder
from tests.support.product import methods_of
from tests.support.sources import CART, CART_FILE, TILL, TILL_FILE, WRITES_FIRST

COUNT = 3

# Its two anonymous classes share one line of a baseline.
BELLS = """\
package shop;

class Bells {
    Runnable first = new Runnable() { /*@ ensures false; @*/ public void run() { } };
    Runnable second = new Runnable() { /*@ ensures false; @*/ public void run() { } };
}
"""

# Three classes have one fault: the constructor of `Ledger` may lose its file.
LEDGER = """\
package books;

import java.io.*;

class Ledger {
    private final InputStream in;

    Ledger(File file, int pages) throws IOException {
        in = new FileInputStream(file);
        if (pages < 0) throw new IllegalArgumentException();
    }
}

class Audit {
    static Ledger open(File file, int pages) throws IOException { return new Ledger(file, pages); }
}

class Tax {
    static Ledger open(File file, int pages) throws IOException { return new Ledger(file, pages); }
}
"""


class Shards(InFolder):
    def setUp(self):
        super().setUp()
        self.write("pom.xml", "<project/>")
        self.write(CART_FILE, CART)
        self.write(TILL_FILE, TILL)
        self.write("src/main/java/shop/Bells.java", BELLS)

    def shards(self, *arguments: str, count: int = COUNT, prefix: str = "") -> list[str]:
        names = [f"{prefix}{number}.json" for number in range(1, count + 1)]
        for number, name in enumerate(names, 1):
            done = self.call(*arguments, f"--shard={number}/{count}", "--format=json")
            self.assertEqual(done.stderr, "")
            self.write(name, done.stdout)
        return names

    def read(self, name: str) -> dict:
        return json.loads((self.folder / name).read_text())

    def assert_merges(self, *arguments: str, count: int = COUNT) -> int:
        names = self.shards(*arguments, count=count)[::-1]
        for format_name in ("text", "json", "sarif", "junit"):
            with self.subTest(arguments=arguments, format=format_name):
                whole = self.call(*arguments, "--format", format_name)
                merged = self.call("merge", "--format", format_name, *names)
                self.assertEqual((merged.stdout, merged.stderr, merged.returncode),
                                 (whole.stdout, whole.stderr, whole.returncode))
        return whole.returncode

    def test_each_command_and_format(self):
        for command in ("verify", "infer", "check"):
            self.assertEqual(self.assert_merges(command), 1)
        self.assertEqual(self.assert_merges("infer", "--only=Cart"), 0)
        self.assertEqual(self.assert_merges("verify", "--only=Cart"), 0)

    def test_more_shards_than_classes_or_only_one(self):
        self.assert_merges("infer", count=9)
        self.assert_merges("infer", count=1)

    def test_classes_stay_whole_and_loads_are_even(self):
        for number in range(20):
            methods = "".join(f"void m{index}() {{ }}" for index in range(1 + number % 7))
            self.write(f"many/C{number}.java", f"class C{number} {{ {methods} }}")
        shards = [self.read(name)["methods"] for name in self.shards("check", "many")]
        self.assertLessEqual(max(map(len, shards)) - min(map(len, shards)), 1)
        self.assertEqual(sum(len({entry["class"] for entry in shard}) for shard in shards), 20)

    def test_a_baseline_is_written_and_judged_as_by_one_run(self):
        self.call("check", "--write-baseline=whole")
        done = self.call("merge", "--write-baseline=base", *self.shards("check"))
        self.assertEqual(done.returncode, 0)
        baseline = (self.folder / "base").read_text()
        self.assertEqual(baseline, (self.folder / "whole").read_text())
        self.assertEqual(self.call("merge", "--baseline=base", *self.shards("check")).returncode, 0)
        for number in range(1, COUNT + 1):
            done = self.call("check", "--baseline=base", f"--shard={number}/{COUNT}")
            self.assertEqual((done.returncode, done.stderr), (0, ""))

        self.write("base", baseline.replace("postcondition postcondition", "postcondition")
                   + "shop.Gone.away(): strong\n")
        self.write(CART_FILE, WRITES_FIRST)
        self.assertEqual(self.assert_merges("check", "--baseline=base", count=5), 1)
        merged = json.loads(self.call("merge", "--format=json", *(f"{n}.json" for n in range(1, 6))).stdout)
        self.assertEqual(merged["stale"], ["shop.Gone.away()"])
        self.assertEqual(self.assert_merges("check", "--baseline=base", "--only=Till"), 0)

    def test_a_root_cause_is_reported_once_in_all_shards(self):
        self.write("books/Ledger.java", LEDGER)
        self.assertEqual(self.assert_merges("check", "books"), 1)
        methods = methods_of(self.call("check", "--format=json", "books"))
        self.assertEqual([entry["class"] for entry in methods if entry["verdict"] == "failed"],
                         ["books.Ledger"])
        repeats = [entry["class"] for entry in methods for finding in entry["findings"]
                   if "reported for `books.Ledger.Ledger(File, int)`" in finding["message"]]
        self.assertEqual(repeats, ["books.Audit", "books.Tax"])

    def test_a_baseline_knows_a_root_cause_in_each_of_its_methods(self):
        self.write("books/Ledger.java", LEDGER)
        self.call("check", "--write-baseline=base", "books")
        self.assertEqual(self.call("check", "--only=Tax", "books").returncode, 1)
        self.assertEqual(self.call("check", "--only=Tax", "--baseline=base", "books").returncode, 0)
        self.assertEqual(self.assert_merges("check", "--baseline=base", "books"), 0)

    def test_a_suppression_is_not_idle_because_its_use_is_elsewhere(self):
        self.write("surety.conf", "[suppress]\nmethods = ^shop\nkinds = postcondition\nreason = known\n")
        self.assert_merges("check")

    def test_the_page(self):
        self.call("check", "--html=whole")
        names = self.shards("check", "--html=part")
        self.call("merge", "--html=merged", *names)
        self.assertEqual((self.folder / "merged/index.html").read_text(),
                         (self.folder / "whole/index.html").read_text())
        self.write(CART_FILE, WRITES_FIRST)
        self.assert_refused(["merge", "--html=merged", *names], "needs the sources")

    def test_what_is_not_one_whole_run_is_refused(self):
        first, second, third = self.shards("verify")
        self.assert_refused(["merge", first, third], "shard 2/3 is missing")
        self.assert_refused(["merge", first, second, second, third], "both shard 2/3")
        self.assert_refused(["merge", first, second, "absent.json"], "absent.json")
        self.assert_refused(["merge", "--baseline=base", first, second, third], "for `check`")
        others = [self.shards("infer", prefix="a")[2], self.shards("verify", "--oom", prefix="b")[2],
                  self.shards("verify", count=4, prefix="c")[2]]
        self.write(CART_FILE, WRITES_FIRST)
        for other in [*others, self.shards("verify", prefix="d")[2]]:
            self.assert_refused(["merge", first, second, other], "different runs")

        text = (self.folder / first).read_text()
        for content, complaint in [(text[:len(text) // 2], "not the report of a shard"),
                                   (self.call("verify", "--format=json").stdout, "not the report"),
                                   (text.replace('"failed"', '"proved"'), "has changed")]:
            self.write(first, content)
            self.assert_refused(["merge", first, second, third], complaint)

    def test_misuse(self):
        for value in ("0/2", "3/2", "1", "1/0", "a/b", "1/2/3", "1/1001", ""):
            self.assert_refused(["verify", "--shard", value], "I/N")
        self.assert_refused(["check", "--shard=1/2", "--write-baseline=base"], "surety merge")
        self.assert_refused(["infer", "--shard=1/2", "--write=specs"], "the whole run")
        self.assert_refused(["merge"], "REPORT")


if __name__ == "__main__":
    unittest.main()
