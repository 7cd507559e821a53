"""What `--write-baseline` keeps of the file that it replaces."""
import os
import stat
import unittest

from tests.support.folder import InFolder
from tests.support.sources import CART, CART_FILE, CLEAR, TILL, TILL_FILE, WRITES_FIRST

HEADING = "surety baseline 1"
ADD, WEAKER_ADD = "shop.Cart.add(int): strong", "shop.Cart.add(int): basic"
CLEARS = "shop.Cart.clear(): nothrow"
RING = "shop.Till.ring(Runnable): noleak invariant"
GONE = "shop.Gone.away(): strong"

# The two anonymous classes share one line.
BELLS = """\
class Bells {
    Runnable first = new Runnable() { /*@ ensures %s; @*/ public void run() { } };
    Runnable second = new Runnable() { /*@ ensures false; @*/ public void run() { } };
}
"""


class WithBaseline(InFolder):
    def setUp(self):
        super().setUp()
        self.write("pom.xml", "<project/>")
        self.write(CART_FILE, CART)
        self.write(TILL_FILE, TILL)
        self.base = self.write("base", "\n".join([HEADING, ADD, CLEARS, GONE, RING, ""]))

    def rewrite(self, *arguments: str, command: str = "check", name: str = "base", **settings) -> list[str]:
        """The lines of `base` afterwards, without the heading."""
        done = self.call(command, "--write-baseline", name, *arguments, **settings)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return self.base.read_text(encoding="utf-8").splitlines()[1:]

    def merge(self, *arguments: str) -> list[str]:
        for number in 1, 2:
            self.write(f"{number}.json", self.call("check", *arguments, f"--shard={number}/2", "--format=json").stdout)
        return self.rewrite("1.json", "2.json", command="merge")


class Parts(WithBaseline):
    def test_a_regression_in_the_rest_still_fails(self):
        self.rewrite(TILL_FILE)
        self.write(CART_FILE, WRITES_FIRST)
        done = self.call("check", "--baseline", "base")
        self.assertEqual(done.returncode, 1)
        self.assertIn("[regression]", done.stdout)

    def test_only_what_is_examined_changes(self):
        before = self.base.read_text()
        self.write(CART_FILE, WRITES_FIRST.replace(CLEAR, ""))
        for arguments, lines in [([CART_FILE], [WEAKER_ADD, GONE, RING]),
                                 ([TILL_FILE], [ADD, CLEARS, GONE, RING]),
                                 (["--only", "Cart"], [WEAKER_ADD, GONE, RING]),
                                 (["--only", r"\.add$"], [WEAKER_ADD, CLEARS, GONE, RING]),
                                 (["--exclude", "Cart"], [ADD, CLEARS, RING]),
                                 (["src"], [WEAKER_ADD, RING]),
                                 ([CART_FILE, TILL_FILE], [WEAKER_ADD, RING]),
                                 ([], [WEAKER_ADD, RING])]:
            for write in self.rewrite, self.merge:
                with self.subTest(arguments=arguments, by=write.__name__):
                    self.write("base", before)
                    self.assertEqual(write(*arguments), lines)

    def test_a_nested_class_is_gone_with_its_file_in_sight(self):
        neighbour = "shop.Carton.open(): strong"
        self.write("base", f"{HEADING}\nshop.Cart.*.run(): none\nshop.Cart.Line.cost(): strong\n{neighbour}\n")
        self.assertEqual(self.rewrite(CART_FILE), [ADD, CLEARS, neighbour])

    def test_what_the_project_file_excludes_is_kept(self):
        self.write("surety.conf", "exclude = Till\n")
        self.assertEqual(self.rewrite(), [ADD, CLEARS, RING])

    def test_the_paths_of_the_project_file_are_the_whole(self):
        self.write("more/Gone.java", "package shop; class Gone { }")
        self.write("surety.conf", "paths = src/main/java:more\n")
        self.assertIn(GONE, self.rewrite("src"))
        self.assertNotIn(GONE, self.rewrite("src", "more"))

    def test_with_no_project_the_working_directory_is_the_whole(self):
        (self.folder / "pom.xml").unlink()
        other = self.write("other/Other.java", "class Other { }")
        self.assertIn(GONE, self.rewrite("src"))
        (self.folder / "empty").mkdir()
        self.assertIn(GONE, self.rewrite("../src", name="../base", cwd=self.folder / "empty"))
        other.unlink()
        self.assertNotIn(GONE, self.rewrite("src"))

    def test_a_module_keeps_the_lines_of_the_others(self):
        self.write("web/pom.xml", "<project/>")
        self.write("web/src/main/java/Page.java", "class Page { void show() { } }")
        self.assertEqual(self.rewrite(name="../base", cwd=self.folder / "web"),
                         ["Page.show(): nothrow", ADD, CLEARS, GONE, RING])

    def test_a_shared_line_keeps_the_faults_of_the_members_left_out(self):
        def faults(*arguments: str) -> int:
            return "".join(self.rewrite("Bells.java", *arguments)).count("postcondition")

        self.write("Bells.java", BELLS % "false")
        self.assertEqual(faults(), 2)
        self.write("Bells.java", BELLS % "true")
        self.assertEqual(faults("--only", r"Bells\.1\."), 2)
        self.assertEqual(faults(), 1)

    def test_a_damaged_line_stops_only_a_run_that_may_need_it(self):
        damaged = f"{HEADING}\n<<<<<<< HEAD\n{RING}\n"
        self.write("base", damaged)
        done = self.call("check", "--write-baseline", "base", CART_FILE)
        self.assertEqual((done.returncode, self.base.read_text()), (2, damaged))
        self.assertIn("base:2:1: error", done.stderr)
        self.assertEqual(self.rewrite(), [ADD, CLEARS, RING])


class File(WithBaseline):
    def test_the_mode_is_kept(self):
        for mode in 0o600, 0o666, 0o444, 0o755:
            self.base.chmod(mode)
            self.rewrite(umask=0o027)
            self.assertEqual(stat.S_IMODE(self.base.stat().st_mode), mode)
        self.base.unlink()
        self.rewrite(umask=0o027)
        self.assertEqual(stat.S_IMODE(self.base.stat().st_mode), 0o640)

    def test_links_are_written_through(self):
        (self.folder / "links").mkdir()
        near, far = self.folder / "links/near", self.folder / "links/far"
        near.symlink_to("../base")
        far.symlink_to(near)
        self.assertEqual(self.rewrite(name="links/far"), [ADD, CLEARS, RING])
        self.base.unlink()
        self.assertEqual(self.rewrite(CART_FILE, name="links/far"), [ADD, CLEARS])
        self.assertEqual((os.readlink(near), os.readlink(far)), ("../base", str(near)))
        self.assertEqual(sorted(os.listdir(self.folder)), ["base", "links", "pom.xml", "src"])

    def test_what_is_no_file_is_refused(self):
        (self.folder / "loop").symlink_to("loop")
        os.mkfifo(self.folder / "pipe")
        for name in "loop", "pipe", "src":
            self.assert_refused(["check", "--write-baseline", name, CART_FILE], f"cannot write {name}")
        self.assertTrue((self.folder / "loop").is_symlink() and (self.folder / "pipe").is_fifo())

    def test_line_ends_the_mark_and_comments_are_kept(self):
        def saved(*lines: str) -> bytes:
            return "".join(f"{line}\r\n" for line in ["# ours", HEADING, *lines, "# the end"]).encode("utf-8-sig")

        self.write("base", saved("# must stay", WEAKER_ADD, "# old", "shop.Cart.old(): none", "# known", RING))
        self.rewrite(CART_FILE)
        self.assertEqual(self.base.read_bytes(), saved("# must stay", ADD, CLEARS, "# known", RING))
        self.assertEqual(self.call("check", "--baseline", "base").returncode, 0)


if __name__ == "__main__":
    unittest.main()
