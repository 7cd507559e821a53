"""`surety linearize` as people use it: its reports, shards, limits, bad input and witnesses.

usage: python3 -m tests.system.linearize [GROUP]
WITNESS_RUNS says how often each witness is run.
"""
import json
import os
import subprocess
import unittest

from tests.support.folder import InFolder
from tests.support.product import PATIENCE_SECONDS, ROOT, methods_of, without_jdk

EXAMPLES = ROOT / "examples" / "concurrent"
CASES = ROOT / "tests" / "cases" / "linearize"
QUEUE = (EXAMPLES / "BoundedQueue.java", "--threads=4", "--calls=1")
COUNTER = """package shop;

public class Counter {
    private int count;

    public Counter(int start) { count = start; }

    public int next() { return ++count; }
    public synchronized int safeNext() { return ++count; }
}
"""
MARKED = COUNTER.replace("public class", "//@ linearizable new Counter(5);\npublic class")


class Exploring(InFolder):
    def entry(self, *arguments, command="linearize", **settings) -> dict:
        entries = methods_of(self.call(command, "--format=json", *arguments, **settings))
        (entry,) = (entry for entry in entries if entry["member"] == "class")
        return entry


class Reports(Exploring):
    def test_the_examples_need_no_jdk(self):
        entries = methods_of(self.call("linearize", "--format=json", "--threads=4", "--calls=1", EXAMPLES / "BoundedQueue.java",
                                       EXAMPLES / "RepairedQueue.java", env=without_jdk()))
        self.assertEqual([entry["verdict"] for entry in entries], ["failed", "bounded"])
        self.assertEqual(self.entry(EXAMPLES / "MichaelScottQueue.java", env=without_jdk())["verdict"], "bounded")

    def test_a_failure_has_the_fewest_calls_and_switches(self):
        self.write("Counter.java", MARKED)
        entry = self.entry("Counter.java", "--threads=3", "--calls=3")
        schedule = entry["findings"][0]["schedule"]
        self.assertEqual((entry["line"], entry["bounds"]["threads"]), (4, 3))
        self.assertEqual((schedule["object"], schedule["threads"], schedule["switches"]), ("new Counter(5)", 2, 2))
        self.assertEqual([(step["thread"], step["text"]) for step in schedule["steps"]], [
            (1, "next()"), (1, "count is 5"), (2, "next()"), (2, "count is 5"), (2, "count = 6"), (2, "returns 6"),
            (1, "count = 6"), (1, "returns 6")])
        self.assertEqual(schedule["changes"], [{"location": "count", "before": "5", "after": "6"}])
        self.assertEqual(schedule["reasons"], ["after next(), next() returns 7; here it returns 6"])

    def test_a_saved_file_gives_the_same(self):
        self.write("Counter.java", MARKED)
        clean = self.entry("Counter.java")
        self.write("Counter.java", "\ufeff" + MARKED.replace("\n", "\r\n"))
        self.assertEqual(self.entry("Counter.java"), clean)

    def test_strings_are_shown_as_literals(self):
        self.write("Log.java", r"""//@ linearizable;
            class Log { String text = ""; public String add() { return text += "<\"\n"; } }""")
        steps = [step["text"] for step in self.entry("Log.java")["findings"][0]["schedule"]["steps"]]
        self.assertEqual(steps[-2:], [r'text = "<\"\n"', r'returns "<\"\n"'])

    def test_a_bounded_class_lists_what_was_not_tried(self):
        self.write("Lazy.java", """//@ linearizable;
            class Lazy {
                Object made;
                long started;
                public Object get() { return made != null ? made : (made = new Object()); }
                public void start() { started = System.nanoTime(); }
                public int[] sizes() { return new int[1]; }
            }""")
        clock, results = self.entry("Lazy.java")["assumes"]
        self.assertIn("the clock", clock)
        self.assertIn("results of `get()`", results)

    def test_sarif_has_a_flow_for_each_thread(self):
        self.write("Counter.java", MARKED)
        (result,) = json.loads(self.call("linearize", "--format=sarif", "Counter.java").stdout)["runs"][0]["results"]
        flows = result["codeFlows"][0]["threadFlows"]
        self.assertEqual([[step["executionOrder"] for step in flow["locations"]] for flow in flows],
                         [[1, 2, 7, 8], [3, 4, 5, 6]])

    def test_only_and_new_need_no_mark(self):
        self.write("Counter.java", COUNTER)
        entry = self.entry("Counter.java", "--only=safeNext", "--new=new Counter(1)", "--new=new Counter(2)")
        self.assertEqual((entry["verdict"], entry["bounds"]["operations"], entry["bounds"]["objects"]),
                         ("bounded", ["safeNext()"], ["new Counter(1)", "new Counter(2)"]))
        self.assertIn("no constructor without parameters", self.entry("Counter.java", "--only=next")["findings"][0]["message"])

    def test_inherited_operations(self):
        self.write("Counter.java", COUNTER + "class FromOne extends Counter { FromOne() { super(1); } }\n")
        for pattern in (r"Counter\.next", r"\.next$"):
            entry = self.entry("Counter.java", f"--only={pattern}", "--new=new FromOne()")
            self.assertEqual((entry["class"], entry["verdict"]), ("shop.FromOne", "failed"))

    def test_check_explores_and_verify_does_not(self):
        self.write("Counter.java", MARKED)
        self.assertEqual(self.entry("Counter.java", command="check")["verdict"], "failed")
        self.assertEqual(self.entry("Counter.java", r"--exclude=\.next$", command="check")["verdict"], "bounded")
        self.assertEqual(self.methods("Counter.java"), [])
        self.assertEqual(self.call("check", "Counter.java", "--write-baseline=known").returncode, 0)
        done = self.call("check", "Counter.java", "--baseline=known")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_workers_and_shards_change_nothing(self):
        for arguments in (("linearize", *QUEUE), ("linearize", EXAMPLES / "RepairedQueue.java"), ("check", *QUEUE)):
            whole = self.call(*arguments, "--format=json", "-j1")
            self.assertEqual(self.call(*arguments, "--format=json", "-j3").stdout, whole.stdout)
            for shard in (1, 2, 3):
                self.write(f"{shard}.json", self.call(*arguments, "--format=json", f"--shard={shard}/3").stdout)
            merged = self.call("merge", "--format=json", "3.json", "1.json", "2.json")
            self.assertEqual((merged.returncode, merged.stdout), (whole.returncode, whole.stdout), merged.stderr)

    def test_a_limit_says_what_was_finished(self):
        large = (EXAMPLES / "MichaelScottQueue.java", "--threads=6", "--calls=4", "-j1")
        entry = self.entry(*large, "--work=0.0002")
        self.assertEqual((entry["verdict"], entry["findings"][0]["kind"], entry["bounds"]["finished_calls"]), ("unknown", "limit", 3))
        self.assertIn("up to 3 calls", entry["findings"][0]["notes"][0]["message"])
        entry = self.entry(*large, "--timeout=0.2")
        self.assertIn("no verdict within 0.2 seconds", entry["findings"][0]["message"])
        self.assertIn("finished_calls", entry["bounds"])

    def test_bad_input(self):
        self.write("Counter.java", COUNTER)
        self.assert_refused(["linearize", "Counter.java"], "no class to check", "//@ linearizable;")
        self.assert_refused(["linearize", "Counter.java", "--threads=9"], "from 1 to 8")
        for expression in ("new Counter()", "new Counter(", "null; } int x() { return 1"):
            self.assert_refused(["linearize", "Counter.java", "--only=next", f"--new={expression}"])
        self.assertIn("gives no object of shop.Counter", self.entry("Counter.java", "--only=next", "--new=null")["findings"][0]["message"])
        self.write("Counter.java", MARKED.replace("Counter(5)", "Counter(true)"))
        self.assert_refused(["linearize", "Counter.java"], "Counter.java:3:18", "cannot make an object")
        self.write("Counter.java", COUNTER.replace("    public int next", "//@ linearizable;\npublic int next"))
        self.assert_refused(["linearize", "Counter.java"], "only before a class")

    def test_each_obstacle_is_named(self):
        entries = methods_of(self.call("linearize", "--format=json", CASES / "Unexplorable.java"))
        messages = {entry["name"]: entry["findings"][-1]["message"] for entry in entries if entry["findings"]}
        for name, words in {"NoOperation": "no operation", "Throws": "`new Throws(-1)` throws java.lang.NegativeArraySizeException",
                            "ReadsClock": "do not repeat: the outcome of `now()` depends on the clock",
                            "StartsThread": "starts a thread", "TakesListAndRaces": "no argument of type List<Integer>"}.items():
            self.assertIn(words, messages[name])


class Witnesses(Exploring):
    def compile(self, *files):
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", self.folder / "classes", *files], check=True)

    def launch(self, name: str) -> subprocess.CompletedProcess:
        return subprocess.run(["java", "-XX:TieredStopAtLevel=1", "-cp", self.folder / "classes", name],
                              capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS, check=False)

    def test_a_witness_fails_until_the_fault_is_mended(self):
        runs = [QUEUE, (CASES / "JdkDeque.java",), (CASES / "LeakedLock.java",), (self.write("Counter.java", MARKED),)]
        witnesses = [self.entry(*run, "--witnesses=out")["findings"][0]["witness"] for run in runs]
        self.compile(*(run[0] for run in runs), *(self.folder / witness["file"] for witness in witnesses))
        names = [f"{witness['package']}.{witness['class']}".lstrip(".") for witness in witnesses]
        for name in names * int(os.environ.get("WITNESS_RUNS", "1")):
            self.assertIn("java.lang.AssertionError: no order of the calls", self.launch(name).stderr, name)

        self.compile(self.write("Counter.java", MARKED.replace("public int next", "public synchronized int next")))
        done = self.launch(names[-1])
        self.assertEqual((done.returncode, done.stderr), (0, ""))


if __name__ == "__main__":
    unittest.main()
