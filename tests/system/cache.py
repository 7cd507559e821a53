"""The cache never changes a report, and does save work."""
import json
import os
import random
import re
import shutil
import subprocess
import time
import unittest
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.costs import without_costs
from tests.support.folder import InFolder
from tests.support.product import ROOT, SURETY
from tests.support.shop import EDITS, FILES, Edit
from tests.support.sources import HARD, SUMS

SEED = int(os.environ.get("SEED", "1"))


def titles(report: str, is_cached: bool) -> set[str]:
    return {f"{entry['class']}.{entry['name']}" for entry in json.loads(report)["methods"]
            if entry["cost"].get("cached", False) == is_cached}


class WithCache(InFolder):
    def compare(self, *arguments: str) -> tuple[str, set[str], set[str]]:
        """The report, once it is seen to be the same with the cache; then the hits and the misses."""
        plain = self.call(*arguments, "--format=json", "--no-cache")
        self.assertNotEqual(plain.returncode, 2, plain.stderr)
        cached = self.call(*arguments, "--format=json", "--cache=cache", "--stats")
        self.assertEqual(without_costs(cached.stdout), plain.stdout)
        self.assertEqual((cached.stderr, cached.returncode), (plain.stderr, plain.returncode))
        return plain.stdout, titles(cached.stdout, True), titles(cached.stdout, False)

    def files(self, folder: str = "cache") -> list[Path]:
        return sorted(path for path in (self.folder / folder).rglob("*") if path.is_file())


class InShop(WithCache):
    maxDiff = None

    def setUp(self):
        super().setUp()
        for name, text in FILES.items():
            self.write(name, text)
        self.make_jar()

    def make_jar(self):
        subprocess.run(["javac", "-d", "classes", "bank/Bank.java"], cwd=self.folder, check=True)
        with zipfile.ZipFile(self.folder / "bank.jar", "w") as jar:
            jar.write(self.folder / "classes/bank/Bank.class", "bank/Bank.class")

    def apply(self, edit: Edit):
        text = (self.folder / edit.file).read_text()
        self.assertIn(edit.old, text)
        self.write(edit.file, text.replace(edit.old, edit.new, 1))
        if edit.file.startswith("bank/"):
            self.make_jar()


class Edits(InShop):
    def shift_lines(self, dice: random.Random):
        """Between members, so that no edit loses its place."""
        name = dice.choice([name for name in FILES if name.startswith(("src/", "lib/", "specs/"))])
        lines = (self.folder / name).read_text().split("\n")
        places = [0] + [at for at, line in enumerate(lines) if not line]
        lines.insert(dice.choice(places), "// déplacé" + "\n" * dice.randrange(3))
        self.write(name, "\n".join(lines))

    def walk(self, command: str, *options: str):
        dice = random.Random(f"{SEED} {command}")
        report, hits, _ = self.compare(command, *options)
        self.assertEqual(hits, set())
        runs_with_hits = 0
        for edit in dice.sample(EDITS, len(EDITS)):
            with self.subTest(edit.name):
                self.apply(edit)
                before = report
                report, hits, _ = self.compare(command, *options)
                runs_with_hits += bool(hits)
                if command in edit.commands:
                    self.assertNotEqual(report, before)
                if dice.random() < 1 / 3:
                    self.shift_lines(dice)
                    report, hits, misses = self.compare(command, *options)
                    self.assertGreater(len(hits), 4 * len(misses))
        self.assertGreater(runs_with_hits, len(EDITS) / 2)


class VerifyEdits(Edits):
    def test_random_edits(self):
        self.walk("verify", "--html=page")


class InferEdits(Edits):
    def test_random_edits(self):
        self.walk("infer")


class CheckEdits(Edits):
    def test_random_edits(self):
        self.walk("check")


class Reuse(InShop):
    def test_only_what_depends_on_an_edit_is_proved_again(self):
        self.compare("infer")
        self.assertEqual(self.compare("infer")[2], set())
        self.apply(Edit("", "src/shop/Prices.java", "return 1;", "\n\n return 2 - 1;"))
        self.assertEqual(self.compare("infer")[2], {"shop.Prices.one", "shop.Prices.two"})
        self.apply(Edit("", "src/shop/Aside.java", "class Aside {",
                        "class Aside {\n //@ ensures \\result == 2;\n int added() { return 2; }"))
        self.assertLessEqual(self.compare("infer")[2], {"shop.Aside.added", "shop.Aside.idle"})

    def misses_after(self, file: str, old: str, new: str) -> set[str]:
        self.apply(Edit("", f"src/shop/{file}.java", old, new))
        return self.compare("infer")[2]

    def test_a_new_declaration_costs_only_what_it_affects(self):
        self.compare("infer")
        self.assertLessEqual(self.misses_after("Shelf", "int used;", "int used; private int extra;"),
                             {"shop.Shelf.Shelf"})
        for old, new in (("class Aside {", "class Able { int n; }\nclass Aside {"),
                         ("return 4;", "java.util.function.IntSupplier four = () -> 4; return 4;")):
            owners = {title.split(".")[1] for title in self.misses_after("Aside", old, new)}
            self.assertLessEqual(owners, {"Able", "Aside"})

    def test_a_field_that_joins_a_group_costs_only_the_proofs_that_name_it(self):
        counters = [f"count{number}" for number in range(40)]
        steps = [f"static class {name} implements Step {{ public void take() {{ Counts.{name} = 1; }} }}"
                 for name in counters]
        self.write("src/shop/Visitor.java", """package shop;
            class Counts { static int total, %s; }
            class Visitor {
                private interface Step { void take(); }
                %s
                static void walk(Step step) { try { step.take(); } catch (Throwable any) { } }
                //@ ensures true;
                static void visit(Step step) { walk(step); }
                //@ ensures Counts.total == \\old(Counts.total);
                static void audit(Step step) { walk(step); }
            }""" % (", ".join(counters), " ".join(steps)))
        self.compare("verify")
        self.apply(Edit("", "src/shop/Visitor.java", "count0 = 1;", "total = 1;"))
        _, hits, misses = self.compare("verify")
        self.assertIn("shop.Visitor.audit", misses)
        self.assertIn("shop.Visitor.visit", hits)

    def test_a_summary_that_comes_out_the_same_spares_its_users(self):
        self.compare("infer")
        self.assertNotIn("shop.Steps.first", self.misses_after("Steps", "n < 0", "0 > n"))
        self.assertIn("shop.Steps.first", self.misses_after("Steps", "0 > n", "n > n"))

    def test_times_and_spellings_of_paths_cost_nothing(self):
        self.compare("check", "--witnesses=out")
        for path in self.folder.rglob("*.*"):
            os.utime(path, (0, 0))
        self.apply(Edit("", "surety.conf", "= lib", "= ./specs/../lib/"))
        self.assertEqual(self.compare("check", "--witnesses=out", str(self.folder / "src"))[2], set())

    def test_reflection_in_another_file_costs_the_invariant_of_the_field_that_it_names(self):
        def levels() -> list[str]:
            methods = json.loads(self.compare("infer", "named")[0])["methods"]
            return [method["guarantee"] for method in methods if method["class"] == "Named"]

        self.write("named/Named.java", """class Named {
            private String first = "", last = "";
            int firstWidth() { return first.length(); }
            int lastWidth() { return last.length(); }
        }""")
        for name, wanted in (('"other"', ["nothrow", "nothrow"]), ('"first"', ["strong", "nothrow"]),
                             ("name", ["strong", "strong"])):
            self.write("named/Eraser.java", """class Eraser {
                static void erase(Object object, String name) throws Exception {
                    java.lang.reflect.Field field = object.getClass().getDeclaredField(%s);
                    field.setAccessible(true);
                    field.set(object, null);
                }
            }""" % name)
            self.assertEqual(levels()[-2:], wanted)

    def test_files_may_move_and_gain_lines(self):
        self.compare("infer")
        for name in FILES:
            if name.startswith("src/"):
                self.write(name, "// moved\n\n" + FILES[name].replace("\n\n", "\n" * 300))
        (self.folder / "src").rename(self.folder / "là")
        self.write("surety.conf", FILES["surety.conf"].replace("= src", "= là"))
        report, _, misses = self.compare("infer")
        self.assertEqual(misses, set())
        self.assertIn("là/shop/Steps.java", report)

    def test_a_witness_is_kept_only_while_no_input_changes(self):
        report, _, _ = self.compare("check", "--witnesses=out")
        self.assertIn('"witness"', report)
        self.assertEqual(self.compare("check", "--witnesses=out")[2], set())
        for name in ("lib/far/Unused.java", "src/shop/Aside.java"):
            self.write(name, FILES.get(name, "package far;") + "class Unused { }\n")
            _, hits, misses = self.compare("check", "--witnesses=out")
            self.assertIn("shop.Shelf.ring", misses)
            self.assertIn("shop.Prices.cheap", hits)
            self.write(name, (self.folder / name).read_text() + "// more\n")
            self.assertEqual(self.compare("check", "--witnesses=out")[2], set())

    def test_saved_files_are_the_same_from_the_cache(self):
        def saved(*options: str) -> dict[Path, bytes]:
            shutil.rmtree(self.folder / "out", ignore_errors=True)
            self.call("check", "--html=out", "--witnesses=out", "--write-baseline=out/base", *options)
            return {path: path.read_bytes() for path in self.files("out")}

        plain = saved("--no-cache")
        self.assertGreater(len(plain), 2)
        self.assertEqual(saved("--cache=cache"), plain)
        self.assertEqual(saved("--cache=cache"), plain)


class Storage(WithCache):
    def setUp(self):
        super().setUp()
        self.write("Sums.java", SUMS)

    def test_each_option_that_bears_on_a_proof_has_its_own_results(self):
        self.compare("verify", ".")
        for option in ("--ints=math", "--non-null", "--oom", "--require=nothrow", "--work=2",
                       "--memory=999", "--html=page", "--witnesses=shown"):
            with self.subTest(option):
                self.assertEqual(self.compare("verify", option, ".")[1], set())
        self.assertEqual(self.compare("verify", "-j1", "--timeout=99", ".")[2], set())

    def test_another_build_has_its_own_results(self):
        def hits_of(program: bytes) -> set[str]:
            copy = self.write("surety", program)
            copy.chmod(0o755)
            done = subprocess.run([copy, "verify", "--format=json", "--stats", "--cache=cache", "."],
                                  cwd=self.folder, capture_output=True, text=True, check=False)
            return titles(done.stdout, True)

        _, _, misses = self.compare("verify", ".")
        program = Path(SURETY).read_bytes()
        self.assertEqual(hits_of(program), misses)
        build_id = re.search(rb"\x04\0\0\0.\0\0\0\x03\0\0\0GNU\0", program, re.DOTALL).end()
        rebuilt = bytearray(program)
        rebuilt[build_id] ^= 1
        self.assertEqual(hits_of(bytes(rebuilt)), set())

    def test_a_damaged_file_is_a_miss_and_is_mended(self):
        self.compare("verify", ".")
        (file,) = self.files()
        whole = file.read_bytes()
        self.assertIn(b'"failed"', whole)
        for name, content in [("empty", b""), ("short", whole[:7]), ("cut", whole[:len(whole) // 2]),
                              ("longer", whole + b"\0"), ("zeros", bytes(len(whole))),
                              ("another verdict", whole.replace(b'"failed"', b'"proved"'))]:
            with self.subTest(name):
                file.write_bytes(content)
                self.assertEqual(self.compare("verify", ".")[1], set())
                self.assertEqual(self.compare("verify", ".")[2], set())

    def test_one_file_cannot_pass_for_another(self):
        self.compare("verify", "--ints=math", ".")
        (lenient,) = self.files()
        self.compare("verify", ".")
        (strict,) = set(self.files()) - {lenient}
        shutil.copy(lenient, strict)
        self.assertEqual(self.compare("verify", ".")[1], set())

    def test_a_folder_that_cannot_be_written_costs_only_time(self):
        self.write("cache", "a file, in the way")
        for _ in range(2):
            self.assertEqual(self.compare("verify", ".")[1], set())

    def test_runs_may_share_it(self):
        for number in range(12):
            self.write(f"p{number}/Sums.java", SUMS.replace("maths", f"p{number}"))
        plain = self.call("infer", "--no-cache", ".").stdout
        with ThreadPoolExecutor(4) as pool:
            runs = list(pool.map(lambda _: self.call("infer", "--cache=cache", "."), range(8)))
        self.assertEqual({done.stdout for done in runs}, {plain})
        self.assertEqual(self.compare("infer", ".")[2], set())
        self.assertEqual({path.suffix for path in self.files()}, {".results"})

    def test_a_lost_verdict_is_not_kept(self):
        self.write("Hard.java", HARD)
        for _ in range(2):
            _, hits, misses = self.compare("verify", "--timeout=0.5", "Hard.java")
        self.assertEqual((hits, misses), ({"Hard.before"}, {"Hard.hard"}))

    def test_the_files_unused_for_longest_make_room(self):
        self.compare("verify", ".")
        (file,) = self.files()
        file.unlink()
        old, recent = (file.with_stem(digit * 32) for digit in "01")
        foreign = file.with_name("notes.txt")
        for path, days in ((old, 2), (recent, 1), (foreign, 3)):
            path.write_bytes(bytes(3 << 20))
            os.utime(path, (time.time() - days * 24 * 3600,) * 2)
        self.compare("verify", ".")
        self.assertEqual(set(self.files()), {file, recent, foreign})

    def test_where_it_is(self):
        def folders_used(*options: str, **variables: str) -> set[str]:
            place = self.folder / "places"
            shutil.rmtree(place, ignore_errors=True)
            inherited = {name: value for name, value in os.environ.items()
                         if not name.startswith(("SURETY_", "XDG_"))}
            self.call("verify", *options, "Sums.java",
                      env={**inherited, "HOME": f"{place}/home", **variables})
            return {str(path.parent.parent.relative_to(place)) for path in self.files("places")}

        self.assertEqual(folders_used(), {"home/.cache/surety"})
        self.assertEqual(folders_used(XDG_CACHE_HOME=f"{self.folder}/places/x"), {"x/surety"})
        self.assertEqual(folders_used(SURETY_CACHE="places/set"), {"set"})
        self.assertEqual(folders_used(SURETY_CACHE="places/set", SURETY_NO_CACHE="1"), set())
        self.assertEqual(folders_used("--cache=places/given", SURETY_NO_CACHE="1"), {"given"})
        self.assertEqual(folders_used("--cache=places/given", "--no-cache"), set())
        self.assertEqual(folders_used("--no-cache"), set())


class Coverage(unittest.TestCase):
    """A member that the prover can read and the cache does not know would give stale results."""

    # By header: the file that must name each member of its structures, and the members that it need
    # not, as they follow from the others or serve only commands that have no cache.
    HEADERS = {
        "core/calculus/program.h": ("front/cache/fingerprint.c", """arena names field_count method_count
            methods subtypes object string class_class throwable runtime_exception error
            auto_closeable faults first_array last_array
            number first last linearizable robust is_written makers"""),
        "core/calculus/shape.h": ("front/cache/fingerprint.c", ""),
        "core/calculus/expr.h": ("front/cache/fingerprint.c", ""),
        "core/calculus/contract.h": ("front/cache/fingerprint.c", ""),
        "core/calculus/formula.h": ("front/cache/fingerprint.c", ""),
        "prover/analysis/effects.h": ("front/cache/call_answers.c", ""),
        "prover/analysis/calls/targets.h": ("front/cache/call_answers.c", ""),
        "prover/analysis/writers.h": ("front/cache/answers.c", ""),
        "prover/analysis/options.h": ("front/driver/options.c", "distrusted acquirers releasers required"),
    }

    def test_every_member_is_in_a_digest(self):
        for header, (reader, exempt) in self.HEADERS.items():
            with self.subTest(header):
                text = re.sub(r"/\*.*?\*/", "", (ROOT / header).read_text(), flags=re.DOTALL)
                members = set(re.findall(r"^ +\S.*?(\w+)(?:\[\w+\])?; *$", text, re.MULTILINE))
                self.assertTrue(members)
                named = set(re.findall(r"(?:\.|->)(\w+)", (ROOT / reader).read_text()))
                self.assertEqual(members - named - set(exempt.split()), set())


if __name__ == "__main__":
    unittest.main()
