"""Contracts that cover many methods of class files: the built-in ones for logging, and a user's."""
import json
import subprocess
import unittest

from tests.support.folder import InFolder
from tests.support.product import BAD_INPUT

LOGGERS = ("org.apache.commons.logging", "org.apache.log4j", "org.apache.logging.log4j", "acme")
LOGGER = """package %s;
public class Logger {
    public static native Logger getLogger(String name);
    public native void debug(Object message);
    public native void setLevel(int level);
}"""
CLIENT = """class Client%d {
    static final %s.Logger LOG = %s.Logger.getLogger("client");
    static final class Loud {
        int asked;
        public String toString() { return asked++ > 0 ? "again" : "first"; }
    }
    //@ assignable \\nothing; guarantees nothrow;
    void text() { LOG.debug("text"); }
    //@ assignable \\nothing;
    void loud(Loud value) { LOG.debug(value); }
    //@ guarantees nothrow;
    void level() { LOG.setLevel(1); }
}"""


class Templates(InFolder):
    def setUp(self):
        super().setUp()
        sources = [self.write(f"lib/{name}/Logger.java", LOGGER % name) for name in LOGGERS]
        subprocess.run(["javac", "-d", self.folder / "classes", *sources], check=True)
        for number, name in enumerate(LOGGERS):
            self.write(f"src/Client{number}.java", CLIENT % (number, name, name))

    def run_with(self, defaults: str, *command: str):
        self.write("specs/acme/PackageDefaults.spec", "package acme; class PackageDefaults " + defaults)
        return self.call(*command, "--format=json", "--classpath=classes", "--specs=specs", "src")

    def test_logging_counts_only_what_it_prints(self):
        done = self.run_with("""{
            //@ assignable \\nothing; guarantees nothrow; calls each.toString; covers "debug";
            private void log(Object each);
            //@ ensures \\result != null; assignable \\nothing; covers "Logger.get*(String)";
            private static Object find();
        }""", "verify")
        verdicts = [entry["verdict"] for entry in json.loads(done.stdout)["methods"]]
        self.assertEqual(verdicts, ["proved", "failed", "failed"] * len(LOGGERS))

    def test_a_formula_cannot_name_the_parameter(self):
        done = self.run_with("""{
            //@ ensures each != null; covers "debug";
            private void log(Object each);
        }""", "verify")
        self.assertEqual(done.returncode, BAD_INPUT)
        self.assertIn("can name a parameter", done.stderr + done.stdout)

    def test_calls_of_unknown_code_are_counted(self):
        self.write("src/Loader.java", """class Loader {
            Object load(int number) throws Exception {
                try { return Class.forName("a" + number); } finally { java.time.Instant.now(); }
            }
        }""")
        counts = json.loads(self.run_with("{ }", "core", "--stats").stdout)
        self.assertEqual((counts["jdk_calls"], counts["unknown_jdk_methods"]),
                         (2, {"java.lang.Class.forName(String)": 1}))


if __name__ == "__main__":
    unittest.main()
