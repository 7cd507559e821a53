"""Initialisers that reach too much code for a walk of their own still count for all that they do."""
import unittest

from tests.support.folder import InFolder
from tests.support.product import methods_of

DEPTH = 1100
PROGRAM = """\
class Chain {
    %s
    static void step%d() { %s }
}
class Counter { static int count; }
class Large {
    static final Object NAME = named();
    static int size;
    static Object named() { Chain.step0(); return new Object(); }
    //@ ensures \\result != null; signals_only Throwable;
    static Object name() { return NAME; }
}
class User {
    //@ ensures Counter.count == \\old(Counter.count); signals_only Throwable;
    static int size() { return Large.size; }
}
"""


class LargeInitialisers(InFolder):
    def verdicts(self, deepest: str) -> list[str]:
        steps = " ".join(f"static void step{at}() {{ step{at + 1}(); }}" for at in range(DEPTH))
        self.write("User.java", PROGRAM % (steps, DEPTH, deepest))
        return [method["verdict"] for method in methods_of(self.call("verify", "--format=json", "User.java"))]

    def test_harmless_code_changes_nothing(self):
        self.assertEqual(self.verdicts(""), ["proved", "proved"])

    def test_an_early_call_at_the_far_end_counts(self):
        self.assertEqual(self.verdicts("Large.name();"), ["failed", "proved"])

    def test_a_write_at_the_far_end_counts(self):
        self.assertEqual(self.verdicts("Counter.count++;"), ["proved", "failed"])


if __name__ == "__main__":
    unittest.main()
