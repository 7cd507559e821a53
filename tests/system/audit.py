"""`surety audit` as people use it: its reports, residual constraints, bad input and witnesses.

usage: python3 -m tests.system.audit [GROUP]
"""
import json
import subprocess
import unittest

from tests.support.folder import InFolder
from tests.support.product import PATIENCE_SECONDS, ROOT, methods_of

EXAMPLES = ROOT / "examples" / "unsafe"
OPENING = """import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Raw {
    private static final Unsafe U = unsafe();
    private static final long BYTES = Unsafe.ARRAY_BYTE_BASE_OFFSET;

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
"""
FIRST_LINE = OPENING.count("\n") + 1
READERS = """
    public static long last(byte[] data) { return data.length < 8 ? 0 : word(data, data.length - 8); }
    public static long first(byte[] data) { return data.length < 7 ? 0 : word(data, 0); }
    private static long word(byte[] data, int index) { return U.getLong(data, BYTES + index); }
"""
# A token of 15 says that the next byte is the length, but there may be none.
DECODER = """
    public static int length(byte[] input, int start, int count) {
        if (start < 0 || count < 1 || start + count > input.length) throw new IllegalArgumentException();
        int length = (U.getByte(input, BYTES + start) & 0xFF) >>> 4;
        return length == 15 ? U.getByte(input, BYTES + start + 1) : length;
    }
"""


class Auditing(InFolder):
    def library(self, members: str):
        return self.write("Raw.java", f"{OPENING}{members}}}\n")

    def entries(self, *arguments, command="audit", **settings) -> dict[str, dict]:
        return {entry["name"]: entry for entry in methods_of(self.call(command, "--format=json", *arguments, **settings))}


class Reports(Auditing):
    def test_the_examples_are_proved(self):
        for command, names in (("audit", {"find", "word", "add", "get", "close"}), ("verify", {"add", "get"})):
            entries = self.entries(EXAMPLES, command=command)
            self.assertEqual({name: entry["verdict"] for name, entry in entries.items()}, dict.fromkeys(names, "proved"))

    def test_each_operation_is_listed_with_its_apis(self):
        self.library(READERS)
        report = json.loads(self.call("audit", "--format=json", "Raw.java").stdout)
        (operation,) = report["operations"]
        judged = [{"method": "Raw.last(byte[])", "verdict": "proved"}, {"method": "Raw.first(byte[])", "verdict": "failed"}]
        self.assertEqual((operation["name"], operation["line"], operation["verdict"], operation["apis"]),
                         ("getLong", FIRST_LINE + 3, "failed", judged))
        self.assertEqual([entry["role"] for entry in report["methods"]], ["safe", "safe", "helper"])
        self.assertEqual(report["methods"][2]["callers"], judged)

    def test_residual_constraints_can_be_pasted(self):
        members = ["public static long word(byte[] data, int index) { return U.getLong(data, BYTES + index); }",
                   "public static void zero(long address, long count) { for (long i = 0; i < count; i++) U.putByte(address + i, (byte) 0); }",
                   "public static int peek(long address) { return U.getInt(address); }"]
        self.library("\n".join(members))
        entries = self.entries("Raw.java").values()
        self.assertEqual([entry["verdict"] for entry in entries], ["failed"] * len(members))
        contracts = ["//@ unsafe;\n" + "".join(f"//@ requires {clause};\n" for clause in entry["requires"]) for entry in entries]
        self.library("\n".join(contract + member for contract, member in zip(contracts, members)))
        self.assertEqual([(entry["role"], entry["verdict"]) for entry in self.entries("Raw.java").values()],
                         [("unsafe", "proved")] * len(members))

    def test_check_holds_callers_to_the_mark(self):
        self.library(READERS.replace("    private static long word",
                                     "//@ unsafe;\n//@ requires data != null && \\valid(data, BYTES + index, 8);\nprivate static long word"))
        entries = self.entries("Raw.java", command="check")
        self.assertEqual([(entries[name]["verdict"], [finding["kind"] for finding in entries[name]["findings"]]) for name in ("last", "first", "word")],
                         [("proved", []), ("failed", ["precondition"]), ("proved", [])])

    def test_an_operation_with_no_contract_is_named(self):
        self.library("public static Object make(Class<?> type) throws Exception { return U.allocateInstance(type); }\n")
        entry = self.entries("Raw.java")["make"]
        self.assertEqual(entry["verdict"], "unknown")
        self.assertIn("`Unsafe.allocateInstance(Class<?>)` has no contract", entry["findings"][0]["message"])

    def test_a_body_with_no_translation_may_call_a_helper(self):
        self.library("static long peek(long address) { return U.getLong(address); }\n")
        self.write("Caller.java", "public class Caller { public static long call() { return Raw.peek(Missing.ADDRESS); } }\n")
        self.write("Apart.java", "public class Apart { public static long apart() { return Missing.ADDRESS; } }\n")
        entries = self.entries("Raw.java", "Caller.java", "Apart.java")
        self.assertEqual(entries["call"]["verdict"], "unknown")
        self.assertNotIn("apart", entries)

    def test_words_in_a_wrong_place(self):
        for members in ("//@ requires \\valid(null, at, 8);\nstatic void f(long at) {}\n",
                        "//@ unsafe; requires !\\valid(null, at, 8);\nstatic void f(long at) {}\n",
                        "//@ unsafe; ensures \\initialised(at, 8);\nstatic void f(long at) {}\n",
                        "//@ unsafe; requires \\valid(at, 8);\nstatic void f(long at) {}\n",
                        "//@ unsafe;\nstatic int field;\n",
                        "static void f() { /*@ unsafe; @*/ f(); }\n"):
            with self.subTest(members):
                self.library(members)
                self.assert_refused(["audit", "Raw.java"], f"Raw.java:{FIRST_LINE}:")

    def test_a_class_cannot_be_marked(self):
        self.library("//@ unsafe;\nstatic class Inner {}\n")
        self.assert_refused(["audit", "Raw.java"], "'unsafe' can mark only a method or a constructor")

    def test_workers_and_line_ends_change_nothing(self):
        path = self.library(READERS)
        clean = self.call("audit", "-j1", "Raw.java").stdout
        self.write("Raw.java", "\ufeff" + path.read_text(encoding="utf-8").replace("\n", "\r\n"))
        self.assertEqual(self.call("audit", "-j3", "Raw.java").stdout, clean)

    def test_other_formats(self):
        self.library(READERS)
        results = json.loads(self.call("audit", "--format=sarif", "Raw.java").stdout)["runs"][0]["results"]
        self.assertEqual([result["ruleId"] for result in results], ["in-bounds"])
        self.assertIn("<failure", self.call("audit", "--format=junit", "--html=page", "Raw.java").stdout)
        self.assertTrue((self.folder / "page" / "index.html").exists())


class Witnesses(Auditing):
    def compile(self, *files):
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", self.folder / "classes", *files], check=True, capture_output=True)

    def launch(self, witness: dict) -> subprocess.CompletedProcess:
        return subprocess.run(["java", "-XX:TieredStopAtLevel=1", "-cp", self.folder / "classes", witness["class"]],
                              capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS, check=False)

    def test_a_witness_fails_until_the_fault_is_mended(self):
        text = (EXAMPLES / "OffHeapList.java").read_text(encoding="utf-8")
        early = text.replace("capacity = larger;", "").replace("address = UNSAFE.real", "capacity = larger; address = UNSAFE.real")
        sources = [self.library(DECODER), self.write("OffHeapList.java", early)]
        entries = self.entries(*sources, r"--only=\.(length|add)$", "--witnesses=out")
        by_token, by_overflow = (finding["witness"] for finding in entries["length"]["findings"])
        self.assertIn("2147483647", " ".join(by_overflow["steps"]))
        witnesses = [by_token, by_overflow, entries["add"]["findings"][0]["witness"]]
        self.compile(*sources, *(self.folder / witness["file"] for witness in witnesses))
        for witness in witnesses:
            self.assertIn("java.lang.AssertionError", self.launch(witness).stderr)

        self.compile(self.library(DECODER.replace("count < 1 || start + count > input.length", "count < 2 || count > input.length - start")),
                     self.write("OffHeapList.java", text))
        for witness in witnesses:
            done = self.launch(witness)
            self.assertEqual((done.returncode, done.stderr), (0, ""))


class Compiled(Auditing):
    JAR = """
    public static long peek(long address) { return U.getLong(address); }
    public static void free(long address) { U.freeMemory(address); }
    public static Object reflect() throws Exception { return Unsafe.class.getMethod("getLong", long.class).invoke(U, 8L); }
    public static final class Plain { public static int twice(int number) { return 2 * number; } }

    public interface Pool { void release(long address); }
    public static final Pool POOL = address -> free(address);
    public static final class Outer { public static long look() { return peek(8); } }
"""
    OWNER = """
    private final long address = U.allocateMemory(8);
    public void put() { U.putLong(address, 1); }
"""

    def verdicts(self, members: str, *options: str) -> dict[str, str]:
        self.write("User.java", f"{OPENING.replace('class Raw', 'class User')}{members}}}\n")
        return {name: entry["verdict"] for name, entry in self.entries("User.java", "--classpath=classes", *options).items()}

    def test_unsafe_on_the_class_path_is_unknown(self):
        self.library(self.JAR)
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", "classes", "Raw.java"], cwd=self.folder, check=True, capture_output=True)
        for close, verdicts in {"Raw.free(address);": {"put": "unknown", "close": "unknown"},
                                "Raw.POOL.release(address);": {"put": "unknown", "close": "unknown"},
                                "Raw.POOL.release(address + 8);": {"put": "unknown", "close": "unknown"},
                                "Raw.peek(8);": {"put": "unknown", "close": "unknown"},
                                "Raw.reflect();": {"put": "unknown", "close": "unknown"},
                                "Raw.Plain.twice(8);": {"put": "proved"}}.items():
            with self.subTest(close):
                self.assertEqual(self.verdicts(f"{self.OWNER}public void close() throws Exception {{ {close} }}\n"), {"User": "proved"} | verdicts)

    def test_an_offset_address_is_an_address(self):
        for argument, verdict in {"address + 8": "unknown", "count + 8": "proved"}.items():
            with self.subTest(argument):
                members = f"{self.OWNER}private static native void fill(long at);\npublic void use(long count) {{ fill({argument}); }}\n"
                (self.folder / "classes").mkdir(exist_ok=True)
                self.assertEqual(self.verdicts(members)["put"], verdict)

    def test_a_spec_does_not_hide_unsafe(self):
        self.library(self.JAR)
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", "classes", "Raw.java"], cwd=self.folder, check=True, capture_output=True)
        (self.folder / "specs").mkdir()
        self.write("specs/Raw.spec", "public class Raw {\n//@ assignable \\nothing; guarantees nothrow;\npublic static long peek(long address);\n}\n")
        for call, verdict in {"Raw.peek(8);": "unknown", "Raw.Outer.look();": "unknown", "Raw.Plain.twice(8);": "proved"}.items():
            with self.subTest(call):
                self.assertEqual(self.verdicts(f"{self.OWNER}public void use() {{ {call} }}\n", "--specs=specs")["put"], verdict)


class Runs(Auditing):
    def test_a_run_stops_at_each_kind_of_violation(self):
        for kind, statement in {"in-bounds": "U.getLong(new byte[7], BYTES);",
                                "allocated": "U.freeMemory(block); U.putByte(block, (byte) 1);",
                                "initialised": "U.putInt(block, 1); U.getLong(block);",
                                "aligned": "U.putIntVolatile(null, block + 2, 1);",
                                "non-null": "U.getByte(null, BYTES);",
                                "typed": 'U.putObject(new Integer[1], Unsafe.ARRAY_OBJECT_BASE_OFFSET, "");'}.items():
            with self.subTest(kind):
                self.library(f"public static void main(String[] arguments) {{ long block = U.allocateMemory(8); {statement} }}\n")
                done = self.call("run", "Raw.java")
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr, rf"^Raw.java:{FIRST_LINE}:\d+: error: .* \[{kind}\]")


if __name__ == "__main__":
    unittest.main()
