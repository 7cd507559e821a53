"""The command line as users meet it: options, bad input, files as people save them, terminals."""
import fcntl
import json
import os
import pty
import resource
import shutil
import signal
import subprocess
import unittest
from contextlib import suppress
from pathlib import Path

from tests.support.folder import InFolder
from tests.support.product import BAD_INPUT, ROOT, SURETY, methods_of, without_jdk
from tests.support.sources import HARD, SUMS

COLOUR = r"\x1b\[[\d;]+m"

# Each read may see any write before it, so the proof takes far more memory than the text.
WIDE = """\
class Wide {
    //@ requires a != null && a.length > 20000 && 0 <= i && i < 9999 && 0 <= j && j < 9999;
    //@ ensures \\result == 0;
    static int wide(int[] a, int i, int j) { %s return a[0]; }
    //@ ensures \\result == 1;
    static int after() { return 1; }
}
""" % " ".join(f"a[i + {n}] = a[j + {n}];" for n in range(3000))

# Its leak is plain to see, and the rest is as hard as HARD.
HARD_LEAK = """\
class HardLeak {
    static void hard(java.io.File file, long a, long b, long c) throws java.io.IOException {
        if (a <= 0 || b <= 0 || c <= 0 || a > 9999 || b > 9999 || c > 9999) {
            new java.io.FileInputStream(file);
            return;
        }
%s    }
}
""" % "".join(f"        if (a*a*a + {n}*{n}*{n}*b*b*b == c*c*c) throw new Error();\n" for n in range(1, 100))


class WithSums(InFolder):
    def setUp(self):
        super().setUp()
        self.write("Sums.java", SUMS)


class Options(WithSums):
    def test_report_has_the_documented_fields(self):
        report = json.loads(self.call("verify", "--format=json", "Sums.java").stdout)
        self.assertEqual(report["version"], 1)
        proved, failed = report["methods"]
        self.assertEqual(proved, {
            "file": "Sums.java", "line": 6, "column": 16, "package": "maths", "class": "maths.Sums",
            "name": "next", "signature": "next(int)", "member": "method", "promises": True,
            "verdict": "proved", "assumes": [], "findings": []})
        self.assertEqual(failed["findings"][0]["kind"], "postcondition")
        self.assertIn({"name": "n", "value": "2147483647"}, failed["findings"][0]["values"])

    def test_only_and_exclude(self):
        self.assertEqual(self.verdicts("--only", r"^maths\.Sums\.next$", "."), {"next": "proved"})
        self.assertEqual(self.verdicts(".", "--exclude", "n(?=ext)"), {"wraps": "failed"})
        self.assertEqual(self.verdicts("--only=next", "--only=wraps", "--exclude=wr", "."),
                         {"next": "proved"})

    def test_a_pattern_that_matches_nothing_is_an_error(self):
        self.assert_refused(["verify", "--only", "next", "--only", "nxet", "."], "`--only nxet`")

    def test_require_selects_methods_without_contracts(self):
        self.assertEqual(self.verdicts("--require", "nothrow", "--only", "half|share", "."),
                         {"half": "proved", "share": "failed"})

    def test_exact_integers_are_listed_as_an_assumption(self):
        (entry,) = self.methods("--ints=math", "--only", "wraps", ".")
        self.assertEqual(entry["verdict"], "proved")
        self.assertIn("overflow", " ".join(entry["assumes"]))

    def test_non_null_and_oom(self):
        self.write("A.java", """/*@ guarantees nothrow; @*/ class A {
            static int size(int[] a) { return a.length; }
            static Object make() { return new Object(); } }""")
        selected = ("--only", "size|make", "A.java")
        self.assertEqual(self.verdicts(*selected), {"size": "failed", "make": "proved"})
        self.assertEqual(self.verdicts("--non-null", "--oom", *selected),
                         {"size": "proved", "make": "failed"})

    def test_sourcepath_specs_and_classpath(self):
        library = self.write("lib/far/Far.java", """package far;
            public class Far { public static int one() { return 1; } }""")
        self.write("contracts/far/Far.spec", """package far;
            public class Far { /*@ ensures \\result == 1; @*/ public static int one(); }""")
        self.write("Use.java", """class Use {
            /*@ ensures \\result == 1; @*/ static int use() { return far.Far.one(); } }""")
        subprocess.run(["javac", "-d", self.folder / "classes", library], check=True)
        for options, verdict in [([], "unknown"),
                                 (["--sourcepath", "contracts:lib"], "proved"),
                                 (["--classpath", "classes"], "proved"),
                                 (["--classpath", "classes", "--specs", "contracts"], "proved")]:
            with self.subTest(options):
                self.assertEqual(self.verdicts(*options, "Use.java"), {"use": verdict})

    def test_specs_say_what_is_called_and_kept(self):
        self.write("contracts/far/Store.spec", """package far;
            public /*@ immutable @*/ class Store {
                //@ ghost version int theVersion;
                //@ calls key.{hashCode, equals}, \\held(this).compare, this.*; retains key; adds
                public void keep(int slot, Object key);
                //@ calls \\nothing; retains \\nothing;
                public static void ignore(Object key); }""")
        self.write("Use.java", """class Use {
            void use(far.Store store) { store.keep(1, this); far.Store.ignore(this); } }""")
        done = self.call("infer", "--specs", "contracts", "Use.java")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_calls_and_retains_name_parameters(self):
        self.write("Use.java", "class Use { void use() { far.Store.keep(1, this); } }")
        for clause, complaint in [("calls other.hashCode", "'other' is not a parameter"),
                                  ("calls this.*", "a static method has no 'this'"),
                                  ("retains slot", "'slot' is not an object"),
                                  ("calls key", "expected '.'")]:
            with self.subTest(clause):
                self.write("contracts/far/Store.spec", f"""package far;
                    public class Store {{
                        //@ {clause};
                        public static void keep(int slot, Object key); }}""")
                done = self.call("infer", "--specs", "contracts", "Use.java")
                self.assertEqual(done.returncode, BAD_INPUT)
                self.assertIn(complaint, done.stderr)

    def test_nothing_to_prove_is_said(self):
        done = self.call("verify", "--only", "half", ".")
        self.assertEqual((done.returncode, done.stdout), (0, "0 methods\n"))
        self.assertIn("no method has anything to prove", done.stderr)

    def test_core_counts_bodies(self):
        done = self.call("core", "--stats", "--format", "json", ".")
        self.assertEqual(json.loads(done.stdout),
                         {"files": 1, "bodies": 4, "lowered": 4, "jdk_calls": 0,
                          "unknown_jdk_calls": 0, "unknown_jdk_methods": {}})

    def test_explain_gives_states_as_json(self):
        (entry,) = methods_of(self.call("explain", "--format", "json", "--only", "half", "."))
        self.assertEqual({state["line"] for state in entry["states"]}, {15})

    def test_output_that_cannot_be_written_is_an_error(self):
        with open("/dev/full", "w", encoding="utf-8") as full:
            done = self.call("verify", "--only", "next", ".", stdout=full)
        self.assertEqual(done.returncode, BAD_INPUT)
        self.assertIn("cannot write", done.stderr)


class Run(WithSums):
    def run_main(self, body: str, *arguments: str) -> subprocess.CompletedProcess:
        self.write("M.java", f"class M {{ public static void main(String[] a) {{ {body} }} }}")
        return self.call("run", "M.java", *arguments)

    def test_arguments_and_exit_status(self):
        done = self.run_main("System.out.println(a[0] + a[1]); System.exit(7);", "--", "-x", "é")
        self.assertEqual((done.returncode, done.stdout), (7, "-xé\n"))

    def test_uncaught_exception(self):
        done = self.run_main('throw new IllegalStateException("no");')
        self.assertEqual(done.returncode, 1)
        self.assertIn('in thread "main" java.lang.IllegalStateException: no', done.stderr)

    def test_no_main(self):
        self.assert_refused(["run", "Sums.java"], "Sums.java", "main")

    def test_the_deepest_trees_fit_the_stack(self):
        done = self.run_main(f"int n = a.length + 1; System.out.println({' + '.join('n' * 15000)});")
        self.assertEqual((done.returncode, done.stdout), (0, "15000\n"))

    def test_deeper_trees_are_refused(self):
        self.write("M.java", f"class M {{ int n = {'(' * 100000}1{')' * 100000}; }}")
        self.assert_refused(["run", "M.java"], "M.java:1:")


class BadInput(WithSums):
    def test_paths(self):
        self.write("empty/notes.txt", "no Java here")
        (self.folder / "Dangling.java").symlink_to("nowhere")
        for command in ("verify", "explain", "core", "run", "entail"):
            for path in ("Missing.java", "empty", "empty/notes.txt", "Dangling.java"):
                with self.subTest(command=command, path=path):
                    self.assert_refused([command, path], path)

    def test_missing_folders_in_options(self):
        for option in ("--sourcepath", "--specs"):
            with self.subTest(option):
                self.assert_refused(["verify", option, "absent", "Sums.java"], "absent")

    @unittest.skipIf(os.geteuid() == 0, "root can read everything")
    def test_unreadable_file(self):
        (self.folder / "Sums.java").chmod(0)
        self.assert_refused(["verify", "."], "Sums.java")

    def test_all_files_errors_come_in_one_run(self):
        self.write("A.java", "class A {\n  int f() { return 1 }\n}\n")
        self.write("B.java", 'class B {\n  int f() { return "one"; }\n}\n')
        self.assert_refused(["verify", ".", "Missing.java"], "A.java:2:", "B.java:2:20: warning: ",
                            'int f() { return "one"; }', "Missing.java")

    def test_binary_junk_cannot_steer_the_terminal(self):
        self.write("Junk.java", b"class \x1b[2J" + bytes(range(256)) * 8)
        self.assert_refused(["verify", "Junk.java"], "Junk.java:1:7: ")
        self.assertNotIn("\x1b", self.call("verify", "Junk.java").stderr)

    def test_oversized_file(self):
        os.truncate(self.write("Huge.java", ""), 65 << 20)
        self.assert_refused(["verify", "Huge.java"], "Huge.java", "64 MiB")

    def test_nesting_past_the_limit(self):
        for opener, closer in (("(", ")"), ("- ", ""), ("(int) ", ""), ("1 + ", ""), ("x -> ", "")):
            with self.subTest(opener):
                value = opener * 1_000_000 + "1" + closer * 1_000_000
                self.write("Deep.java", f"class Deep {{\n  int n = {value};\n}}")
                self.assert_refused(["verify", "Deep.java"], "Deep.java:2:", "the limit is")

    def test_a_file_cut_off(self):
        for end in range(SUMS.index("{"), SUMS.rindex("}"), 17):
            with self.subTest(SUMS[:end]):
                self.write("Sums.java", SUMS[:end])
                done = self.call("verify", "Sums.java")
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stderr, r"^Sums\.java:\d+:\d+: error: ")

    def test_damaged_jar(self):
        self.write("broken.jar", "PK\x03\x04 and no more")
        self.write("Use.java", "class Use { far.Far far; void use() { far.go(); } }")
        self.assert_refused(["verify", "--classpath", "broken.jar", "Use.java"], "broken.jar")


class Limits(WithSums):
    def test_file_size(self):
        self.write("lib/Far.java", "class Far { }" + " " * (1 << 20))
        self.write("Use.java", "class Use { Far far; }")
        for paths in (["lib/Far.java"], ["--sourcepath=lib", "Use.java"]):
            self.assert_refused(["verify", "--max-file-size=1", *paths], "Far.java", "1 MiB",
                                "--max-file-size")
            self.assertEqual(self.call("verify", "--max-file-size=2", *paths).returncode, 0)

    def test_nesting(self):
        for value in ("(" * 3000 + "n" + ")" * 3000, " | ".join("n" * 30000)):
            self.write("Deep.java", f"class Deep {{\n/*@ ensures true; @*/ int f(int n) {{ return {value}; }} }}")
            self.assert_refused(["verify", "Deep.java"], "Deep.java:2:", "--max-nesting")
            self.assertEqual(self.verdicts("--max-nesting=4000", "Deep.java"), {"f": "proved"})
        self.assert_refused(["verify", "--max-nesting=2", "Sums.java"], "the limit is 2 levels")

    def test_work(self):
        self.write("Long.java", "class Long {\n//@ requires n == 0;\n//@ ensures \\result == 2000;\n"
                                f"int f(int n) {{ {'n++; ' * 2000} return n; }} }}")
        self.assertEqual(self.verdicts("Long.java"), {"f": "proved"})
        (entry,) = self.methods("--work=0.0005", "Long.java")
        self.assertEqual((entry["verdict"], entry["findings"][0]["kind"]), ("unknown", "limit"))

    def test_the_project_file_sets_them(self):
        self.write("surety.conf", "max-nesting = 2\nmax-file-size = 1\nwork = 2\n")
        self.assert_refused(["verify", "Sums.java"], "the limit is 2 levels")
        self.assertEqual(self.verdicts("--max-nesting=50", "--only=next", "."), {"next": "proved"})

    def test_values_that_make_no_sense(self):
        for option in ("--work=0", "--work=much", "--max-nesting=0", "--max-nesting=10001",
                       "--max-file-size=-1", "--max-file-size=513", "--cache="):
            self.assert_refused(["verify", option, "."], option.split("=")[0])


class MemoryCap(WithSums):
    """As under `ulimit -v`. A sanitizer cannot run there."""

    def capped(self, mebibytes: int, *arguments: str) -> subprocess.CompletedProcess:
        cap = (mebibytes << 20,) * 2
        return self.call(*arguments, env=without_jdk(),
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, cap))

    def test_two_gigabytes_change_nothing(self):
        self.write("Deep.java", f"class Deep {{\n  int n = {'(' * 1_000_000}1{')' * 1_000_000};\n}}")
        for arguments in (["verify", "Sums.java"], ["infer", "-j4", "Sums.java"],
                          ["check", "--witnesses=shown", "Sums.java"], ["verify", "Deep.java"]):
            with self.subTest(arguments):
                free, capped = self.call(*arguments, env=without_jdk()), self.capped(2048, *arguments)
                self.assertEqual((capped.returncode, capped.stdout, capped.stderr),
                                 (free.returncode, free.stdout, free.stderr))

    def test_an_input_that_does_not_fit_is_refused(self):
        self.write("Big.java", f"class Big {{ int[] a = {{ {'1,' * 5_000_000} }}; }}")
        done = self.capped(256, "verify", "Big.java")
        self.assertEqual((done.returncode, done.stdout), (BAD_INPUT, ""))
        self.assertIn("no more memory", done.stderr)

    def test_a_proof_that_does_not_fit_costs_one_verdict(self):
        self.write("Wide.java", WIDE)
        entries = methods_of(self.capped(256, "verify", "--format=json", "-j1", "Wide.java"))
        self.assertEqual([entry["verdict"] for entry in entries], ["unknown", "proved"])
        self.assertIn("memory", entries[0]["findings"][0]["message"])


class SavedFiles(WithSums):
    def reports(self, *options: str) -> list[tuple[int, str, str]]:
        runs = [self.call(*command, *options, "Sums.java")
                for command in (["verify"], ["verify", "--format=json"], ["explain"])]
        return [(done.returncode, done.stdout, done.stderr) for done in runs]

    def test_line_ends_marks_and_encodings_change_nothing(self):
        clean = self.reports()
        self.assertEqual([status for status, _, _ in clean], [1, 1, 1])
        for name, content, options in [
                ("CRLF", SUMS.replace("\n", "\r\n"), []),
                ("CR", SUMS.replace("\n", "\r"), []),
                ("BOM", "\ufeff" + SUMS, []),
                ("no last line end", SUMS.rstrip(), []),
                ("Latin-1", SUMS.replace("One more", "Ça va").encode("latin-1"), []),
                ("UTF-16", SUMS.encode("utf-16"), ["--encoding", "UTF-16"])]:
            with self.subTest(name):
                self.write("Sums.java", content)
                self.assertEqual(self.reports(*options), clean)

    def test_tabs_are_underlined_like_blanks(self):
        def listing() -> list[str]:
            return [line for line in self.call("verify", ".").stdout.splitlines() if " | " in line]

        clean = listing()
        self.write("Sums.java", SUMS.replace("    ", "\t"))
        self.assertEqual(listing(), clean)
        self.assertIn("^", "".join(clean))

    def test_paths_with_spaces_and_accents(self):
        clean = self.call("verify", "Sums.java").stdout
        path = "mes données/Sums.java"
        self.write(path, SUMS)
        for locale in ("C", "C.UTF-8"):
            done = self.call("verify", path, env={**os.environ, "LC_ALL": locale})
            self.assertEqual(done.stdout, clean.replace("Sums.java", path))

    def test_odd_file_names_stay_text(self):
        (self.folder / "Sums.java").unlink()
        self.write(os.fsdecode(b'a "b"\\ \xff/Sums.java'), SUMS)
        self.assertTrue(self.methods(".")[0]["file"].endswith('a "b"\\ \ufffd/Sums.java'))

    def test_sources_are_not_changed(self):
        self.reports()
        self.assertEqual([(path.name, path.read_text()) for path in self.folder.iterdir()],
                         [("Sums.java", SUMS)])

    def test_no_jdk_is_needed(self):
        self.assertEqual(self.methods(".", env=without_jdk()), self.methods("."))


class Terminal(WithSums):
    def on_terminal(self, arguments: list[str], **environment: str) -> str:
        screen, terminal = pty.openpty()
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        shown = b""
        with subprocess.Popen([SURETY, *arguments], cwd=self.folder, stdout=terminal, stderr=terminal,
                              env={**inherited, "TERM": "xterm", **environment}):
            os.close(terminal)
            with open(screen, "rb", buffering=0) as stream, suppress(OSError):  # EIO at the end
                while chunk := stream.read(4096):
                    shown += chunk
        return shown.decode()

    def test_colour_only_on_a_terminal_that_wants_it(self):
        self.assertRegex(self.on_terminal(["verify", "."]), COLOUR)
        self.assertNotRegex(self.on_terminal(["verify", "."], NO_COLOR="1"), COLOUR)
        self.assertNotIn("\x1b", self.on_terminal(["verify", "."], TERM="dumb"))
        self.assertNotIn("\x1b", self.call("verify", ".").stdout)

    def test_long_runs_show_progress(self):
        self.write("Hard.java", HARD)
        shown = self.on_terminal(["verify", "--timeout", "1.5", "Hard.java"])
        self.assertIn("[1/2] Hard.hard(long,", shown)

    def test_a_protocol_shows_progress_while_one_query_runs(self):
        self.write("p.ivy", "type t\nrelation less(X:t, Y:t)\naxiom ~less(X, X)\n"
                   "axiom less(X, Y) & less(Y, Z) -> less(X, Z)\ninvariant exists X. forall Y. ~less(X, Y)\n")
        self.assertIn("[0/1] p.ivy", self.on_terminal(["protocol", "--timeout", "1.5", "p.ivy"]))


class Workers(WithSums):
    def test_any_number_of_jobs_gives_the_same_bytes(self):
        cases = ROOT / "tests" / "cases" / "flows"
        for path in cases.glob("*.java"):
            if "//~ error" not in (text := path.read_text(encoding="utf-8")):
                self.write(f"{path.stem}/{path.name}", f"package {path.stem.lower()}; {text}")
        one, several = (self.call("verify", jobs, ".") for jobs in ("-j1", "-j5"))
        self.assertRegex(one.stdout, r"\n\d{2,} methods: ")
        self.assertEqual(one.stdout, several.stdout)

    def test_a_limit_costs_one_verdict(self):
        self.write("Hard.java", HARD)
        entries = self.methods("--timeout", "1.5", "-j1", "--exclude", "wraps", ".")
        self.assertEqual([entry["verdict"] for entry in entries], ["proved", "unknown", "proved"])
        self.assertEqual(entries[1]["findings"][0]["message"], "no verdict within 1.5 seconds")

    def test_a_limit_hides_no_path(self):
        self.write("HardLeak.java", HARD_LEAK)
        done = self.call("check", "--format=json", "--require=nothrow", "--timeout=1", "--only=hard", "HardLeak.java")
        [entry] = methods_of(done)
        leak, limit = entry["findings"]
        self.assertEqual(limit["message"], "no verdict within 1 seconds")
        self.assertEqual((entry["verdict"], leak["kind"], leak["path"][0]["line"]), ("failed", "leak", 4))

    def test_a_worker_past_its_memory_costs_one_verdict(self):
        self.write("Wide.java", WIDE)
        entries = self.methods("--memory=64", "-j1", "Wide.java")
        self.assertEqual([entry["verdict"] for entry in entries], ["unknown", "proved"])
        self.assertEqual(entries[0]["findings"][0]["message"], "no verdict within 64 MiB of memory")

    def test_a_worker_that_dies_costs_one_verdict(self):
        self.write("Hard.java", HARD)
        with subprocess.Popen([SURETY, "verify", "-j1", "--exclude=wraps", "."], cwd=self.folder,
                              stdout=subprocess.PIPE, encoding="utf-8") as process:
            self.assertIn("before", process.stdout.readline())
            (worker,) = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            os.kill(int(worker), signal.SIGKILL)
            rest = process.stdout.read()
        self.assertRegex(rest, r"(?s)^unknown Hard\.hard.*ended without a verdict.*proved  maths\.Sums\.next")
        self.assertEqual(process.returncode, 3)

    def test_no_worker_outlives_the_run(self):
        self.write("Hard.java", HARD)
        for cause in (signal.SIGINT, signal.SIGKILL):
            with self.subTest(cause), subprocess.Popen(
                    [SURETY, "verify", "Hard.java"], cwd=self.folder, stdout=subprocess.PIPE,
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
                self.assertIn(b"before", process.stdout.readline())
                process.send_signal(cause)
                # The output ends only when the worker, which shares it, is gone too.
                rest, _ = process.communicate(timeout=30)
                self.assertEqual((process.returncode, rest), (-cause, b""))


class Interrupts(WithSums):
    def files(self) -> dict[str, bytes]:
        return {str(path.relative_to(self.folder)): path.read_bytes()
                for path in (self.folder / "out").rglob("*") if path.is_file()}

    def interrupt_at_first_write(self, arguments: list[str]) -> int:
        """Has the kernel send SIGINT to the run as soon as that creates a file in `out`. This
        does not depend on timing: the signal comes with the system call."""
        (self.folder / "out").mkdir()
        for shelf in range(256):
            (self.folder / "out" / f"{shelf:02x}").mkdir()
        (self.folder / "out" / "maths").mkdir()

        def watch():
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            for folder in [self.folder / "out", *(self.folder / "out").iterdir()]:
                descriptor = os.open(folder, os.O_RDONLY)
                os.set_inheritable(descriptor, True)
                fcntl.fcntl(descriptor, fcntl.F_SETSIG, signal.SIGINT)
                fcntl.fcntl(descriptor, fcntl.F_NOTIFY, fcntl.DN_CREATE)

        return subprocess.run([SURETY, *arguments, "Sums.java"], cwd=self.folder, preexec_fn=watch,
                              close_fds=False, capture_output=True, check=False).returncode

    def test_ctrl_c_during_a_write_leaves_a_whole_file_and_no_draft(self):
        for arguments in (["verify", "--cache=out"], ["verify", "--html=out"],
                          ["verify", "--require=nothrow", "--witnesses=out"],
                          ["check", "--write-baseline=out/base"], ["infer", "--write=out"]):
            with self.subTest(arguments):
                self.assertEqual(self.interrupt_at_first_write(arguments), -signal.SIGINT)
                left = self.files()
                shutil.rmtree(self.folder / "out")
                (self.folder / "out").mkdir()
                self.call(*arguments, "Sums.java")
                whole = self.files()
                shutil.rmtree(self.folder / "out")
                self.assertTrue(left)
                self.assertLessEqual(left.keys(), whole.keys())
                # The cache holds times, which differ.
                self.assertTrue(all(whole[name] == left[name] or name.endswith(".results") for name in left))


if __name__ == "__main__":
    unittest.main()
