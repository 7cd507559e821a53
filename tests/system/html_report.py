"""The HTML report, as a reader uses it in Chromium."""
import unittest

from tests.support.browser import Browser
from tests.support.folder import InFolder
from tests.support.product import ROOT
from tests.support.sources import CART, CART_FILE, TILL, TILL_FILE, WRITES_FIRST

LEDGER_FILE = "src/main/java/bank/Ledger.java"
LEDGER = """\
package bank;

class Ledger {
    int entries;
    int aFieldWhoseNameIsFarTooLongToFitOnTheScreenOfAPhoneWithoutBeingBroken;

    //@ predicate natural(int n) = n >= 0 inv n >= 0;

    //@ guarantees strong;
    void post(int amount, int limit) {
        int rest = limit - amount; entries++;
        if (amount < 0) throw new IllegalArgumentException();
        aFieldWhoseNameIsFarTooLongToFitOnTheScreenOfAPhoneWithoutBeingBroken = 100 / rest;
    }

    int count() { return entries; }

    private static void copy(String path) throws java.io.IOException {
        java.io.InputStream in = new java.io.FileInputStream(path);
        in.read();
        in.close();
    }

    void drain(java.io.InputStream in) throws java.io.IOException {
        in.read();
        in.close();
    }
}
"""


class InBrowser(InFolder):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def show(self, address: str = "") -> None:
        self.browser.open(f"{(self.folder / 'out/index.html').as_uri()}#{address}")

    def text(self) -> str:
        return " ".join(self.browser.evaluate("document.querySelector('main').textContent").split())

    def titles(self) -> list[str]:
        return self.browser.texts("#rows td:first-child")

    def check_shop(self) -> None:
        for name, text in {CART_FILE: WRITES_FIRST, TILL_FILE: TILL, LEDGER_FILE: LEDGER}.items():
            self.write(name, text)
        self.assertEqual(self.call("check", "src", "--html", "out").returncode, 1)


class Report(InBrowser):
    def test_classes_are_sorted_by_weakness_or_by_name(self):
        self.check_shop()
        self.show()
        self.assertEqual(self.browser.texts("#chart [data-package=shop] a"), ["Till", "Cart"])
        self.browser.choose("order", "by name")
        self.assertEqual(self.browser.texts("#chart a"), ["Ledger", "Cart", "Till"])

    def test_filters(self):
        self.check_shop()
        self.show()
        self.browser.choose("level", "below basic")
        self.assertEqual(self.titles(), ["bank.Ledger.copy(String)", "shop.Till.ring(Runnable)"])
        self.browser.choose("class", "shop.Till")
        self.assertEqual(self.titles(), ["shop.Till.ring(Runnable)"])
        self.browser.click("#chart a", "Cart")
        self.assertEqual(self.titles(), ["shop.Cart.add(int)", "shop.Cart.clear()"])

    def test_the_reason_for_a_level_is_shown_and_searched(self):
        self.check_shop()
        self.show()
        self.browser.type("input", "total MAY have changed")
        self.assertEqual(self.browser.texts("#rows td"), [
            "shop.Cart.add(int)", "basic", "proved", "total may have changed when IllegalArgumentException escapes"])

    def test_the_levels_are_explained(self):
        self.check_shop()
        self.show()
        self.browser.click("summary", "What the levels mean")
        meanings = dict(zip(self.browser.texts("dt"), self.browser.texts("dd")))
        self.assertIn("changed nothing", meanings["strong"])
        self.assertLessEqual({"nothrow", "relaxed", "basic", "noleak", "none", "unknown"}, meanings.keys())

    def test_the_counts_agree(self):
        self.check_shop()
        self.show()
        total = len(self.titles())
        self.assertEqual(self.browser.texts("#summary"), [f"check: {total} results"])
        for rows in ("summary.row", "div.row"):
            self.assertEqual(sum(map(int, self.browser.texts(f"{rows} > :last-child"))), total)
        for legend in (".legend.verdict a", ".legend.level a"):
            counts = {item: int(item.split()[1]) for item in self.browser.texts(legend)}
            self.assertEqual(sum(counts.values()), total)
            for item, count in counts.items():
                self.browser.click(legend, item)
                self.assertEqual((len(self.titles()), self.browser.texts("#count")), (count, [f"{count} of {total}"]))

    def test_each_reason_stands_under_its_own_method(self):
        self.check_shop()
        self.show(f"file={LEDGER_FILE}")
        cards = {card.split()[0]: card for card in self.browser.texts(".card")}
        self.assertIn("strong: entries may have changed", cards["post(int,"])
        self.assertIn("leak: this FileInputStream may be neither closed", cards["copy(String)"])
        self.assertIn("leak (suspected): in is closed on some exits", cards["drain(InputStream)"])
        self.assertEqual(cards["count()"], "count() proved level: nothrow")

    def test_states_are_labelled_folded_and_explained(self):
        self.check_shop()
        self.show(f"file={LEDGER_FILE}&line=10")
        states = self.browser.texts(".state")
        self.assertEqual(states[0], r"on entry { \flow == norm }")
        self.assertRegex(states[1], r"^after int rest = limit - amount; \{ .*rest == ")
        self.assertRegex(states[2], "^after entries[+][+]; ")
        self.assertIn("after if (amount < 0) throw new IllegalArgumentException(); 2 cases", states)
        self.browser.click(".state summary", "after if (amount < 0)")
        self.assertIn(r"\flow == IllegalArgumentException", self.browser.texts("details.state .formula")[0])
        self.browser.click("summary", "Key to the states")
        self.assertIn(r"\old(x)", self.browser.texts("dt"))

    def test_back_and_reload_keep_the_position(self):
        for package in range(25):
            body = "".join(f"int m{n}() {{ return {n}; }}\n" for n in range(14))
            self.write(f"src/p{package:02}/C.java", f"package p{package:02};\nclass C {{\n{body}}}\n")
        self.call("infer", "src", "--html", "out")

        def position() -> dict:
            return {"classes": self.browser.texts("#chart a"), "rows": len(self.titles()),
                    "scroll": self.browser.evaluate("scrollY"), "focus": self.browser.texts(":focus")}

        self.show()
        self.browser.click("summary", "p03")
        self.browser.click("button", "Show more")
        self.browser.evaluate("scrollTo(0, 9000)")
        self.browser.click("#rows a", "p24.C.m5()")
        self.assertEqual(self.browser.texts(".start"), ["8 int m5() { return 5; }"])
        self.browser.back()
        kept = position()
        self.assertGreater(kept["scroll"], 9000)
        self.assertEqual(kept, {**kept, "classes": ["C"], "rows": 350, "focus": ["p24.C.m5()"]})
        self.assertTrue(self.browser.evaluate("(({ top }) => 0 <= top && top < innerHeight)"
                                              "(document.activeElement.getBoundingClientRect())"))
        self.browser.reload()
        self.assertEqual(position(), kept)

        self.browser.type("input", "m13")
        self.browser.reload()
        self.assertEqual((len(self.titles()), self.browser.evaluate("document.activeElement.value")), (25, "m13"))

    def test_it_fits_a_phone(self):
        def assert_fits():
            self.browser.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
            self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth - "
                                                   "document.documentElement.clientWidth"), 0)

        self.browser.resize(390, 800)
        self.addCleanup(self.browser.resize, 1200, 800)
        self.check_shop()
        self.show(f"file={LEDGER_FILE}")
        assert_fits()
        self.show()
        assert_fits()
        self.assertGreater(self.browser.evaluate("document.querySelector('#rows td:last-child').clientWidth"), 300)
        example = ROOT / "examples/weak/WeakQueue.java"
        self.call("robust", example, "--html", "out")
        self.show(f"file={example}")
        self.assertEqual(len(self.browser.texts(".cycle")), 1)
        assert_fits()

    def test_the_users_text_stays_text(self):
        odd = '"</script><!-- <b>bold @data@ @source.js@ \'"'
        self.write(CART_FILE, CART)
        self.write(TILL_FILE, TILL.replace("private boolean busy;", f"""private boolean busy;
            //@ ensures \\result != null;
            static String odd(int n) {{ int copy = n; return {odd}; }}"""))
        self.assertEqual(self.call("check", "src", "--html", "out", "--witnesses", "shown").returncode, 1)
        self.show("search=shop+cart&level=strong")
        self.assertEqual((self.titles(), self.browser.texts("#count")), (["shop.Cart.add(int)"], ["1 of 4"]))
        self.show(f"file={TILL_FILE}&line=9")
        for shown in (odd, "copy == n", "changed here (Till.java:9)", "(Till.java:10) printer.run();", "target.ring("):
            self.assertIn(shown, self.text())

    def test_a_regression_is_a_reason(self):
        self.write(CART_FILE, CART)
        self.call("check", "src", "--write-baseline", "surety.baseline")
        self.write(CART_FILE, WRITES_FIRST)
        self.call("check", "src", "--baseline", "surety.baseline", "--html", "out")
        self.show()
        self.assertIn("regression: the guarantee has dropped from strong to basic", self.text())

    def test_a_schedule_is_a_timeline(self):
        self.write("Racy.java", '//@ linearizable;\nclass Racy {\n    int n;\n    public String next() { return "<b>" + ++n; }\n}\n')
        self.assertEqual(self.call("linearize", "Racy.java", "--html", "out").returncode, 1)
        self.show("file=Racy.java&line=4")
        for shown in ("thread 1thread 2next()", "n is 0Racy.java:4", 'returns "<b>1"', "changed n from 0 to 1"):
            self.assertIn(shown, self.text())

    def test_a_folder_that_cannot_be_made(self):
        self.write(CART_FILE, CART)
        self.assert_refused(["check", "src", "--html", f"{CART_FILE}/out"], "cannot create")


if __name__ == "__main__":
    unittest.main()
