"""Calls into class files are proved by their code, and run from it."""
import json
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.support.folder import InFolder
from tests.support.product import methods_of

SOURCES = Path(__file__).with_name("compiled")
QUICK_JVM = "-XX:TieredStopAtLevel=1"


class Compiled(InFolder):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.classes = Path(scratch.name)
        subprocess.run(["javac", f"-J{QUICK_JVM}", "-d", cls.classes, *SOURCES.glob("lib/*.java")],
                       check=True)

    def edit_helpers(self, old: bytes, new: bytes):
        """Leaves a copy of the classes in `classes`, with one piece of code replaced."""
        shutil.copytree(self.classes, self.folder / "classes", dirs_exist_ok=True)
        original = (self.classes / "lib/Helpers.class").read_bytes()
        self.assertEqual(original.count(old), 1)
        self.write("classes/lib/Helpers.class", original.replace(old, new))

    def assert_named_verdicts(self, client: str, least: int, *more_kinds: str):
        for world in ("open", "closed"):
            entries = self.methods("--classpath", self.classes, "--world", world, SOURCES / client)
            self.assertGreaterEqual(len(entries), least)
            for entry in entries:
                with self.subTest(world=world, method=entry["name"]):
                    kinds = {finding["kind"] for finding in entry["findings"]}
                    if entry["name"].startswith("not"):
                        self.assertTrue(kinds & {"postcondition", "strong", "leak", *more_kinds}, kinds)
                    else:
                        self.assertEqual(entry["verdict"], "proved", kinds)
                    for finding in entry["findings"]:
                        self.assertIn(client, json.dumps(finding))

    def test_proofs(self):
        self.assert_named_verdicts("Client.java", 21)

    def test_initialisers_count(self):
        self.assert_named_verdicts("StartupClient.java", 17, "exception")

    def test_no_assumption_covers_what_the_code_shows(self):
        self.assert_named_verdicts("UnrulyClient.java", 20, "exception")

    def test_an_undeclared_exception_counts_at_any_depth(self):
        """As from Kotlin: here the exception becomes checked after its thrower is compiled."""
        steps = "".join(f"static void {name}{depth}() {{ {name}{depth + 1}(); }}\n"
                        for name in ("raise", "pass", "keep") for depth in range(6))
        self.write("Deep.java", f"""public class Deep {{ {steps}
            static void raise6() {{ throw new Late(); }}
            static void pass6() {{ Late.declare(); }}
            static void keep6() {{ try {{ Late.declare(); }} catch (Late caught) {{ }} }} }}""")
        for base, files in (("RuntimeException", ["Deep.java"]), ("Exception", [])):
            self.write("Late.java", f"public class Late extends {base} {{ static void declare() throws Late {{ }} }}")
            subprocess.run(["javac", f"-J{QUICK_JVM}", "-d", "classes", "Late.java", *files], cwd=self.folder, check=True)
        methods = "".join(f"//@ signals_only RuntimeException, Error;\nstatic void {name}() {{ Deep.{name}0(); }}\n"
                          for name in ("raise", "pass", "keep"))
        self.write("User.java", f"class User {{\n{methods}}}")
        self.assertEqual(self.verdicts("--classpath=classes", "User.java"),
                         {"raise": "failed", "pass": "failed", "keep": "proved"})

    def test_a_template_comes_before_the_code(self):
        self.write("specs/lib/PackageDefaults.spec", """package lib;
            final class PackageDefaults {
                //@ assignable \\nothing; guarantees nothrow;
                //@ covers "*.clamp *.add";
                private static void ask(Object each);
            }""")
        verdicts = self.verdicts("--classpath", self.classes, "--specs=specs", SOURCES / "Client.java")
        self.assertEqual([verdicts[name] for name in ("digit", "privateState", "counts")],
                         ["failed", "failed", "proved"])

    def test_a_run_prints_what_the_jvm_does(self):
        self.write("Run.java", "class Run { public static void main(String[] a) { lib.Features.main(a); } }")
        wanted = subprocess.run(["java", QUICK_JVM, "-ea", "-cp", self.classes, "lib.Features"],
                                check=True, capture_output=True, text=True).stdout
        done = self.call("run", "--classpath", self.classes, "Run.java")
        self.assertEqual((done.stdout, done.stderr), (wanted, ""))

    # `clamp` starts with iload_0, iload_1, if_icmpge.
    CLAMP = bytes([0x1A, 0x1B, 0xA2, 0x00, 0x07])

    def test_the_cache_follows_the_code(self):
        def digit() -> tuple[str, bool]:
            [entry] = methods_of(self.call("verify", "--format=json", "--stats", "--cache=cache",
                                           "--classpath=classes", "--only=Client.digit", SOURCES / "Client.java"))
            return entry["verdict"], entry["cost"].get("cached", False)

        self.edit_helpers(self.CLAMP, self.CLAMP)
        self.assertEqual(digit(), ("proved", False))
        self.edit_helpers(self.CLAMP, self.CLAMP)
        self.assertEqual(digit(), ("proved", True))
        self.edit_helpers(self.CLAMP, self.CLAMP.replace(b"\xA2", b"\xA1"))
        self.assertEqual(digit(), ("failed", False))

    def test_damaged_code_is_named(self):
        for code, reason in [(b"\x1A\x1B\xFE\x00\x07", "no known kind"), (b"\x00\x1B\xA2\x00\x07", "underflows"),
                             (b"\x01\x1B\xA2\x00\x07", "wrong type"), (b"\x1A\x1B\xA2\x00\x01", "no instruction")]:
            with self.subTest(reason):
                self.edit_helpers(self.CLAMP, code)
                self.assert_refused(["verify", "--classpath=classes", str(SOURCES / "Client.java")],
                                    "Helpers.class", "clamp", reason)


if __name__ == "__main__":
    unittest.main()
