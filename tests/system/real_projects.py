"""What real projects have: generated members, classes of one name, and files to leave out."""
import subprocess
import unittest
from pathlib import Path

from tests.support.folder import InFolder
from tests.support.product import BAD_INPUT, methods_of, surety

LOMBOK = "/usr/share/java/lombok.jar"
SHOP = Path(__file__).with_name("lombok") / "Shop.java"
ACCOUNT = """package bank;
import lombok.*;
import lombok.extern.java.Log;
@Data @Builder @Log
public class Account {
    private int balance;
    //@ ensures \\result == 0;
    int reset() { balance = 0; return balance; }
    //@ ensures \\result == 0;
    int notReset() { balance = 0; setBalance(1); return balance; }
    //@ ensures \\result == 1;
    int set() { setBalance(1); return balance; }
    //@ guarantees nothrow;
    static Object logger() { return log; }
    //@ ensures \\result == 1;
    static int afterLogger() { return log.getName() == null ? 0 : 2; }
    static Account rich() { return Account.builder().balance(9).build(); }
}
"""
UTIL = "package p; public class Util { public static int value() { return %d; } }"
USE = "package %s; class %s { /*@ ensures \\result == 1; @*/ int use() { return p.Util.value(); } }"


class RealProjects(InFolder):
    def compile_with_lombok(self, source: Path, into: str):
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-cp", LOMBOK, "-d", self.folder / into, source],
                       check=True)

    def verify(self, *words: str) -> tuple[dict[str, str], str]:
        done = surety("verify", "--format=json", *words, cwd=self.folder)
        return {f"{method['class']}.{method['name']}": method["verdict"]
                for method in methods_of(done)}, done.stderr

    def test_generated_members_come_from_the_compiled_classes(self):
        source = self.write("app/src/main/java/bank/Account.java", ACCOUNT)
        verdicts, warnings = self.verify("app")
        self.assertIn("compile the project first", warnings)
        self.assertEqual([verdicts[f"bank.Account.{name}"] for name in ("reset", "notReset", "logger")],
                         ["proved", "unknown", "unknown"])
        self.compile_with_lombok(source, "classes")
        results = [self.verify("--classpath=classes", "app")]
        for usual in ("app/target/classes", "app/build/classes/java/main"):
            (self.folder / usual).parent.mkdir(parents=True)
            (self.folder / "classes").rename(self.folder / usual)
            results += [self.verify("app"), self.verify("app/src/main/java/bank/Account.java")]
            (self.folder / usual).rename(self.folder / "classes")
        for verdicts, warnings in results:
            self.assertEqual(warnings, "")
            self.assertEqual(verdicts["bank.Account.logger"], "proved")
            self.assertEqual(verdicts["bank.Account.set"], "proved")
            self.assertEqual(verdicts["bank.Account.notReset"], "failed")
            self.assertNotEqual(verdicts["bank.Account.afterLogger"], "proved")

    def test_a_generated_setter_answers_for_the_invariant(self):
        source = self.write("src/Tank.java", "@lombok.Setter class Tank { int level; /*@ invariant level >= 0; @*/ }")
        self.assertIn("unknown", self.verify("src")[0].values())
        self.compile_with_lombok(source, "target/classes")
        self.assertEqual(self.verify("src")[0]["Tank.setLevel"], "failed")

    def test_a_generated_setter_may_be_the_better_overload(self):
        source = self.write("src/Dial.java", """
            class Knob { void setTurn(long turn) { } }
            class Dial extends Knob {
                @lombok.Setter int turn;
                //@ assignable \\nothing;
                void notInherited() { setTurn(1); }
            }""")
        self.assertEqual(self.verify("src")[0], {"Dial.notInherited": "unknown"})
        self.compile_with_lombok(source, "target/classes")
        self.assertEqual(self.verify("src")[0], {"Dial.notInherited": "failed"})

    def test_generated_code_is_known_by_what_it_does(self):
        self.compile_with_lombok(SHOP, "classes")
        verdicts, warnings = self.verify("--classpath=classes", str(SHOP))
        self.assertEqual(warnings, "")
        self.assertEqual(len(verdicts), 13)
        self.assertEqual(verdicts, {name: "failed" if ".not" in name else "proved" for name in verdicts})

    def test_each_module_means_its_own_class(self):
        for module, value in (("a", 1), ("b", 2)):
            self.write(f"{module}/src/main/java/p/Util.java", UTIL % value)
            self.write(f"{module}/src/main/java/p/Near{module}.java", USE % ("p", f"Near{module}"))
            self.write(f"{module}/src/test/java/q/Far{module}.java", USE % ("q", f"Far{module}"))
        wanted = {"p.Neara.use": "proved", "q.Fara.use": "proved",
                  "p.Nearb.use": "failed", "q.Farb.use": "failed"}
        self.assertEqual(self.verify("a", "b"), (wanted, ""))
        self.write("c/src/main/java/q/Third.java", USE % ("q", "Third"))
        verdicts, warnings = self.verify("a", "b", "c")
        self.assertEqual(verdicts, {**wanted, "q.Third.use": "unknown"})
        self.assertIn("which several files declare", warnings)

    def test_files_are_left_out_by_a_pattern(self):
        self.write("src/p/Util.java", UTIL % 1)
        self.write("src/p/Use.java", USE % ("p", "Use"))
        self.write("src/templates/Odd.java", "class ${name} { }")
        self.assertEqual(surety("verify", "src", cwd=self.folder).returncode, BAD_INPUT)
        for pattern in ("templates", "templates/", "Odd.java", "src/*/O*.java", "./src/templates"):
            self.assertEqual(self.verify("--exclude-files", pattern, "src"),
                             ({"p.Use.use": "proved"}, ""))
        done = surety("verify", "--exclude-files=*.java", "src", cwd=self.folder)
        self.assertIn("the patterns leave no source file", done.stderr)
        self.write("surety.conf", "exclude-files = templates\n")
        self.assertEqual(self.verify("src"), ({"p.Use.use": "proved"}, ""))

    def test_only_a_bad_byte_spoils_a_literal(self):
        self.write("A.java", b'class A { /* \xff */ String s = "\xef\xbf\xbd"; }')
        self.write("B.java", b'class B { String s = "\xff"; }')
        self.assertEqual(surety("core", "A.java", cwd=self.folder).returncode, 0)
        self.assertEqual(surety("core", "B.java", cwd=self.folder).returncode, BAD_INPUT)

    def test_a_spec_hides_no_member_class_from_a_source(self):
        self.write("java/util/Probe.java",
                   "package java.util; class Probe { Object f(TreeMap.Entry<?, ?> e) { return e.left; } }")
        done = surety("core", "java/util/Probe.java", cwd=self.folder)
        self.assertEqual((done.returncode, done.stderr), (0, ""))


if __name__ == "__main__":
    unittest.main()
