"""A team's day: the baseline, suppression, the project file, and reports for other tools.

If SARIF_SCHEMA names the official schema, each SARIF log is validated against it.
"""
import json
import os
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from tests.support.folder import InFolder
from tests.support.product import BAD_INPUT, methods_of
from tests.support.sources import CART, CART_FILE, CHECK, CLEAR, TILL, TILL_FILE, WRITE, WRITES_FIRST

PROMISES = """\
class Promises {
    %s
    //@ ensures \\result == 1;
    static int broken() { return 2; }

    //@ ensures \\result == 1;
    static int caller() { return broken(); }
}
"""


class InProject(InFolder):
    def setUp(self):
        super().setUp()
        self.write("pom.xml", "<project/>")
        self.write(CART_FILE, CART)

    def check(self, *options: str) -> dict[str, dict]:
        entries = methods_of(self.call("check", "--format", "json", *options))
        return {entry["name"]: entry for entry in entries}

    def kinds(self, *options: str) -> dict[str, list[str]]:
        return {name: [finding["kind"] for finding in entry["findings"]]
                for name, entry in self.check(*options).items() if entry["verdict"] == "failed"}

    def sarif_run(self, *arguments: str) -> dict:
        done = self.call(*arguments, "--format", "sarif")
        log = json.loads(done.stdout)
        if schema := os.environ.get("SARIF_SCHEMA"):
            import jsonschema
            jsonschema.validate(log, json.loads(Path(schema).read_text(encoding="utf-8")),
                                format_checker=jsonschema.FormatChecker())
        (run,) = log["runs"]
        self.assertEqual(run["invocations"][0]["executionSuccessful"], done.returncode != BAD_INPUT)
        return run

    def sarif(self, *arguments: str) -> list[dict]:
        run = self.sarif_run(*arguments)
        for result in run["results"]:
            rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
            self.assertEqual(rule["id"], result["ruleId"])
        return run["results"]


class Story(InProject):
    def test_a_write_moves_above_a_throw_and_back(self):
        gate = ("check", "--baseline", "surety.baseline")
        self.write(TILL_FILE, TILL)
        self.assertEqual(self.kinds(), {"ring": ["invariant"]})
        self.assertEqual(self.call("check", "--write-baseline", "surety.baseline").returncode, 0)
        self.assertEqual((self.folder / "surety.baseline").read_text(), (
            "surety baseline 1\n"
            "shop.Cart.add(int): strong\n"
            "shop.Cart.clear(): nothrow\n"
            "shop.Till.ring(Runnable): noleak invariant\n"))
        self.assertEqual(self.sarif(*gate), [])
        (known,) = self.sarif("check")

        moved = CART.replace(CLEAR, "").replace("private int total;", f"{CLEAR}\nprivate int total;")
        self.write(CART_FILE, moved.replace("    ", "\t").replace("\n", "\r\n\r\n"))
        self.write(TILL_FILE, "// A new first line.\n" + TILL.replace("{\n", "\n{\n"))
        done = self.call(*gate)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual([result["partialFingerprints"] for result in self.sarif("check")],
                         [known["partialFingerprints"]])

        self.write(CART_FILE, WRITES_FIRST)
        done = self.call(*gate)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout,
                         CART_FILE + r":7:9: error: .*from `strong` to `basic`.*`total`.*\[regression\]")
        (result,) = self.sarif(*gate)
        steps = result["codeFlows"][0]["threadFlows"][0]["locations"]
        lines = [step["location"]["physicalLocation"]["region"]["startLine"] for step in steps]
        self.assertEqual((result["ruleId"], lines[:2]), ("regression", [7, 8]))

        self.write(CART_FILE, CART)
        self.assertEqual(self.call(*gate).returncode, 0)


class Baseline(InProject):
    def test_a_new_fault_fails_and_a_new_method_does_not(self):
        self.write("base", "surety baseline 1\nshop.Cart.add(int): basic\n")
        self.assertEqual(self.kinds("--baseline", "base"), {})
        self.write(TILL_FILE, TILL)
        self.assertEqual(self.kinds("--baseline", "base"), {"ring": ["invariant"]})

    def test_a_suspect_fails_only_on_request_and_unless_it_is_listed(self):
        self.write("Pair.java", """class Pair {
            static void close(java.io.Closeable a, java.io.Closeable b) throws Exception { a.close(); b.close(); } }""")
        done = self.call("check", "Pair.java")
        self.assertEqual(done.returncode, 0)
        self.assertIn("suspect: `b` is closed on some exits", done.stdout)
        self.assertEqual(self.call("check", "--fail-on=suspect", "Pair.java").returncode, 1)
        self.call("check", "--write-baseline=pair", "Pair.java")
        self.assertEqual(self.call("check", "--fail-on=suspect", "--baseline=pair", "Pair.java").returncode, 0)

    def test_overloads_that_read_alike_have_their_own_entries(self):
        diary = """public class Diary {
    private int notes;
    public void note(java.util.Date day) { %s }
    public void note(java.sql.Date day) { notes++; if (day == null) throw new Error(); }
}"""
        self.write("Diary.java", diary % "if (day == null) throw new Error(); notes++;")
        self.assertEqual(self.call("check", "Diary.java", "--write-baseline", "base").returncode, 0)
        self.assertIn("Diary.note(java.util.Date): strong", (self.folder / "base").read_text())
        self.write("Diary.java", diary % "notes++; if (day == null) throw new Error();")
        done = self.call("check", "Diary.java", "--baseline", "base")
        self.assertEqual(done.returncode, 1)
        self.assertIn("[regression]", done.stdout)

    def test_a_nul_byte_is_refused(self):
        self.write("base", "surety baseline 1\n\0shop.Cart.add(int): nothrow\n")
        self.assert_refused(["check", "--baseline", "base"], "base:2:")

    def test_stale_entries_are_reported(self):
        self.write("base", "\ufeffsurety baseline 1\r\nshop.Cart.add(int): strong leak\r\n"
                           "shop.Cart.clear(): nothrow\r\nshop.Gone.old(): none\r\n")
        done = self.call("check", "--baseline", "base", "--format", "json")
        self.assertEqual((done.returncode, json.loads(done.stdout)["stale"]),
                         (0, ["shop.Cart.add(int)", "shop.Gone.old()"]))
        self.assertIn("base:4:1: warning: this entry is stale", done.stderr)
        self.assertEqual(self.call("check", "--baseline", "base", "--only", "clear").stderr, "")

    def test_mistakes_are_named_by_line(self):
        for content, message in [
                ("surety baseline 2\nwhatever\n", "base:1:1: error: this baseline has version 2"),
                ("<project/>\n", "base:1:1: error: this is not a baseline"),
                ("", "base is empty"),
                ("surety baseline 1\n\n<<<<<<< HEAD\n", "base:3:1: error: expected"),
                ("surety baseline 1\nA.f(): mighty\n", "base:2:1: error: `mighty` is not a level"),
                ("surety baseline 1\nA.f(): none drip\n", "base:2:1: error: `drip` is not a kind"),
                ("surety baseline 1\nA.f(): none\nA.f(): none\n", "base:3:1: error: `A.f()` is")]:
            with self.subTest(content):
                self.write("base", content)
                self.assert_refused(["check", "--baseline", "base"], message)
        self.assert_refused(["check", "--baseline", "absent"], "absent")

    def test_nothing_is_overwritten_after_a_mistake(self):
        for content, options in [("surety baseline 2\n", []), ("<project/>", []),
                                 ("surety baseline 1\n", ["--only", "nothing"])]:
            with self.subTest(content):
                path = self.write("base", content)
                self.assert_refused(["check", "--write-baseline", "base", *options])
                self.assertEqual(path.read_text(), content)
        self.assert_refused(["check", "--write-baseline", "no/such/folder"], "cannot write")


class Suppression(InProject):
    def test_a_comment_before_in_or_after_the_line(self):
        comment = "// surety-suppress leak, invariant: printers never fail"
        for old, new in [("    public void", f'{comment}\n@SuppressWarnings({{"x"}}) public void'),
                         ("busy = true;", f"busy = true; {comment}"),
                         ("        busy = false;", f"/* {comment[3:]} */ busy = false;")]:
            with self.subTest(new):
                self.write(TILL_FILE, TILL.replace(old, new))
                entry = self.check()["ring"]
                self.assertEqual((entry["verdict"], entry["findings"]), ("unknown", []))
                self.assertEqual(entry["suppressed"][0]["reason"], "printers never fail")

    def test_only_that_kind_and_that_method(self):
        for old, new in [("busy = true;", "busy = true; // surety-suppress leak: no matter"),
                         ("busy = true;", 'String s = "// surety-suppress invariant: x"; busy = true;'),
                         ("boolean busy;", "boolean busy; void f() { } // surety-suppress invariant: x")]:
            with self.subTest(new):
                self.write(TILL_FILE, TILL.replace(old, new))
                self.assertEqual(self.kinds(), {"ring": ["invariant"]})
        self.assertIn("nothing here to suppress", self.call("check").stderr)

    def test_bad_comments(self):
        for old, comment, message in [("    public void", "invariant", "6:1: error: a suppression needs"),
                                      ("    public void", "invariant:", "6:1: error: a suppression needs"),
                                      ("    public void", "all: x", "6:1: error: `all` is not a kind"),
                                      ("    private", "leak: x", "4:1: error: a suppression must")]:
            with self.subTest(comment):
                self.write(TILL_FILE, TILL.replace(old, f"// surety-suppress {comment}\n{old}"))
                self.assert_refused(["check"], message)

    def test_in_the_project_file(self):
        self.write(TILL_FILE, TILL)
        self.write("surety.conf", "[suppress]\nmethods = Till\\.\nkinds = invariant\nreason = it is old")
        (finding,) = self.check()["ring"]["suppressed"]
        self.assertEqual((finding["suppressed_by"], finding["reason"]), ("project", "it is old"))
        self.assertEqual(self.sarif("check"), [])

    def test_callers_cannot_rely_on_a_suppressed_contract(self):
        self.write("Promises.java", PROMISES % "")
        self.assertEqual(self.verdicts("Promises.java"), {"broken": "failed", "caller": "proved"})
        self.write("Promises.java", PROMISES % "// surety-suppress postcondition: later")
        self.assertEqual(self.verdicts("Promises.java"), {"broken": "unknown", "caller": "unknown"})
        self.assertEqual(self.verdicts("--only", "caller", "Promises.java"), {"caller": "unknown"})

    def test_callers_cannot_rely_on_a_suppressed_invariant(self):
        self.write("Divisor.java", """final class Divisor {
    private int value = 1;
    //@ invariant value > 0;
    // surety-suppress invariant: later
    void reset() { value = 0; }
    //@ guarantees nothrow;
    static int caller() { Divisor made = new Divisor(); made.reset(); return 1 / made.value; }
}""")
        self.assertEqual(self.verdicts("Divisor.java")["caller"], "failed")


class ProjectFile(InProject):
    def test_source_roots_of_modules_from_a_subfolder(self):
        (self.folder / "pom.xml").rename(self.folder / "settings.gradle.kts")
        self.write("till/" + TILL_FILE, TILL)
        for ignored in ("src/test/java/T.java", "build/gen/src/main/java/G.java"):
            self.write(ignored, "not Java")
        done = self.call("check", "--format", "json", cwd=self.folder / "src")
        self.assertEqual({entry["file"] for entry in methods_of(done)},
                         {"../" + CART_FILE, "../till/" + TILL_FILE})

    def test_no_project_and_no_path(self):
        (self.folder / "pom.xml").unlink()
        self.assert_refused(["check"], "PATH")

    def test_settings_apply_below_the_file(self):
        self.write("code/Cart.java", WRITES_FIRST)
        self.write("code/Till.java", TILL)
        self.write("surety.conf", "\ufeff# Ours\r\npaths = code\r\nexclude = Till\r\n\r\n"
                                  "[require]\r\nstrong = \\.Cart\\.[a-z]+$\r\nnothrow = clear\r\n")
        entries = methods_of(self.call("verify", "--format", "json", cwd=self.folder / "src"))
        self.assertEqual([(entry["file"], entry["name"], entry["verdict"]) for entry in entries],
                         [("../code/Cart.java", "add", "failed"),
                          ("../code/Cart.java", "clear", "proved")])
        self.assertEqual(self.kinds(CART_FILE), {})

    def test_classpath_from_the_build(self):
        library = self.write("Far.java", "package far; public class Far { public int one; }")
        subprocess.run(["javac", "-d", self.folder / "classes", library], check=True)
        self.write(TILL_FILE, "class Use { static int one(far.Far far) { return far.one; } }")
        self.assertEqual(self.check()["one"]["guarantee"], "unknown")
        self.write("target/classpath.txt", f"{self.folder / 'classes'}\n")
        self.write("surety.conf", "classpath-file = target/classpath.txt")
        self.assertEqual(self.check()["one"]["guarantee"], "strong")

    def test_a_resource_of_the_projects_own(self):
        self.write(CART_FILE, """class Pool {
            private final byte[] spare = new byte[8];
            byte[] borrow() { return spare; }
            void giveBack(byte[] buffer) { }
            void careless(Runnable task) { byte[] b = borrow(); task.run(); giveBack(b); }
            void careful(Runnable task) { byte[] b = borrow(); try { task.run(); } finally { giveBack(b); } }
            byte[] handsOn() { return borrow(); }
            void forgets() { handsOn(); } }""")
        self.assertEqual(self.kinds("--require", "noleak"), {})
        self.write("surety.conf", "[resource]\nacquire = Pool.borrow\nrelease = Pool.giveBack")
        self.assertEqual(self.kinds("--require", "noleak"), {"careless": ["leak"], "forgets": ["leak"]})
        self.assertEqual([self.check()[name]["guarantee"] for name in ("careless", "handsOn")],
                         ["none", "nothrow"])
        self.write("surety.conf", "[resource]\nacquire = Pool.giveBack\nrelease = Pool.borrow")
        self.assert_refused(["check"], "returns no object")

    def test_the_command_line_wins(self):
        self.write("surety.conf", "baseline = absent")
        self.assert_refused(["check"], "absent")
        self.write("base", "surety baseline 1")
        self.assertEqual(self.kinds("--baseline", "base"), {})

    def test_mistakes_are_named_by_line(self):
        for content, message in [
                ("\npath = src", "2:1: error: unknown setting `path`"),
                ("paths = src:nowhere", "1:9: error: nowhere does not exist"),
                ("just words", "1:1: error: expected `key = value`"),
                ("exclude =", "1:1: error: `exclude` needs a value"),
                ("exclude = (", "1:11: error: `(` is not a valid pattern"),
                ("timeout = soon", "1:11: error: `timeout` takes a number"),
                ("oom = maybe", "1:7: error: `oom` takes true or false"),
                ("classpath-file = none.txt", "1:18: error: "),
                ("[rules]", "1:1: error: unknown section"),
                ("[resource]\nacquire = add", "1:1: error: this resource needs `release`"),
                ("[require]\nmighty = .", "2:1: error: unknown setting `mighty`"),
                ("[require]\nstrong = Kart", "2:10: error: `Kart` matches no method"),
                ("[suppress]\nmethods = add\nkinds = leak", "1:1: error: this suppression needs `reason`")]:
            with self.subTest(content):
                self.write("surety.conf", content)
                self.assert_refused(["check", "--write-baseline", "base"], "surety.conf:" + message)
                self.assertFalse((self.folder / "base").exists())

    def test_a_filter_that_leaves_nothing(self):
        self.assert_refused(["check", "--exclude", "."], "no method selected")


class Formats(InProject):
    ODD = '"</script> ]]> & \' \\" \x01 \ufffe é"'

    def setUp(self):
        super().setUp()
        self.write("a b/Odd.java", f"""class Odd {{
            /*@ ensures \\result; @*/ static boolean odd(java.util.List<Odd> l) {{ return {self.ODD} == null; }}
            /*@ ensures \\result; @*/ static boolean lost() {{ return absent.Type.flag; }}
            /*@ ensures \\result; @*/ static boolean fine() {{ return true; }}
            static boolean unasked() {{ return absent.Type.flag; }} }}""")

    def test_junit(self):
        done = self.call("check", "--format", "junit", "a b")
        (suite,) = root = ElementTree.fromstring(done.stdout)
        self.assertEqual([root.get(count) for count in ("tests", "failures", "errors", "skipped")],
                         ["4", "1", "1", "1"])
        self.assertEqual([(case.get("name"), [child.tag for child in case]) for case in suite],
                         [("odd(List<Odd>)", ["failure"]), ("lost()", ["error"]), ("fine()", []),
                          ("unasked()", ["skipped"])])
        self.assertIn('"</script> ]]> & \' \\" \ufffd \ufffd é"', suite[0][0].text)
        self.assertEqual(done.returncode, 1)

    def test_sarif(self):
        results = self.sarif("check", "./a b")
        self.assertEqual([(result["ruleId"], result["level"]) for result in results],
                         [("postcondition", "error"), ("unsupported", "warning")])
        place = results[0]["locations"][0]["physicalLocation"]
        self.assertEqual((place["artifactLocation"]["uri"], place["region"]["startLine"]),
                         ("a%20b/Odd.java", 2))

    def test_each_rule_has_what_github_shows(self):
        for rule in self.sarif_run("check")["tool"]["driver"]["rules"]:
            short, full, help_text = (rule[part]["text"] for part in ("shortDescription", "fullDescription", "help"))
            self.assertTrue(0 < len(short) < len(full) < len(help_text) <= 1024, rule["id"])

    def test_sarif_after_an_input_error(self):
        def errors(*arguments: str) -> list[dict]:
            run = self.sarif_run(*arguments)
            self.assertEqual(run["results"], [])
            return run["invocations"][0]["toolExecutionNotifications"]

        self.write("Cut.java", "class Cut {\n    int two() { return 2 }\n}")
        (error,) = errors("check", "Cut.java")
        place = error["locations"][0]["physicalLocation"]
        self.assertEqual((error["message"]["text"], place["artifactLocation"]["uri"], place["region"]["startLine"]),
                         ("expected ';', found '}'", "Cut.java", 2))
        self.write("cut.ivy", "type")
        for arguments, culprit in [(("verify", "Absent.java"), "Absent.java"), (("merge", "pom.xml"), "pom.xml"),
                                   (("protocol", "cut.ivy"), "expected"), (("check", "--work=much"), "much")]:
            self.assertIn(culprit, errors(*arguments)[0]["message"]["text"])
        self.write("surety.conf", "colour = blue")
        self.assertIn("colour", errors("check")[0]["message"]["text"])

    def test_json(self):
        self.assertIn(self.ODD, self.check("a b")["odd"]["findings"][0]["source_line"])


class Inference(InProject):
    def test_fields_for_tools(self):
        self.write(CART_FILE, WRITES_FIRST)
        add, clear = methods_of(self.call("infer", "--format", "json"))
        self.assertEqual((add["guarantee"], add["changes"], add["blocked_by"]["line"]),
                         ("basic", ["total"], 7))
        (escape,) = add["throws"]
        self.assertEqual(escape["type"], "java.lang.IllegalArgumentException")
        self.assertIn("price", escape["when"])
        self.assertEqual((clear["guarantee"], clear["throws"]), ("nothrow", []))

    def test_written_specs_are_proved_until_the_code_changes(self):
        self.write("src/main/java/shop/Kinds.java", """package shop;
            import static java.util.Objects.requireNonNull;
            import java.util.*;
            sealed interface Kinds<T extends Comparable<T>> permits Kinds.Pair, Kinds.Side {
                default <U> U same(/* { */ U value, List<? super T>... more) { return value; }
                record Pair(int a, int b) implements Kinds<String> {
                    Pair { }
                    static int half(int n) // rounds down
                        throws Exception { return n / 2; }
                }
                enum Side implements Kinds<String> { LEFT; int share(int n) { return 1 / n; } }
            }""")
        done = self.call("infer", "--write", "contracts")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(self.verdicts("--specs", "contracts", "--exclude", "Side$"),
                         dict.fromkeys(["add", "clear", "same", "half", "share"], "proved"))
        self.write(CART_FILE, WRITES_FIRST)
        self.assertEqual(self.verdicts("--specs", "contracts")["add"], "failed")

    def test_a_spec_of_the_users_is_not_overwritten(self):
        path = self.write("contracts/shop/Cart.spec", "// Mine")
        self.assert_refused(["infer", "--write", "contracts"], "Cart.spec")
        self.assertEqual(path.read_text(), "// Mine")

    def test_witnesses_are_saved(self):
        self.write(TILL_FILE, TILL)
        witness = self.check("--witnesses", "out")["ring"]["findings"][0]["witness"]
        self.assertEqual((self.folder / witness["file"]).read_text(), witness["source"])
        self.assert_refused(["check", "--format", "json", "--witnesses", "pom.xml"], "cannot save")


if __name__ == "__main__":
    unittest.main()
