"""Installs the build that holds the binary under test, and unpacks its Debian package."""
import gzip
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.support.links import broken_links
from tests.support.product import PATIENCE_SECONDS, SURETY

BUILD = Path(SURETY).parent

COUNTER = """class Counter {
    int count;

    //@ guarantees strong;
    void add(int n) {
        %s
    }
}
"""
TEST_FIRST = "if (n < 0) throw new IllegalArgumentException(); count += n;"
WRITE_FIRST = "count += n; if (n < 0) throw new IllegalArgumentException();"


def output_of(*command: str | Path, **settings) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS,
                          **settings)
    assert done.returncode == 0, f"{command}:\n{done.stdout}{done.stderr}"
    return done.stdout


class Installation(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="surety install ")
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.prefix = cls.folder / "prefix"
        output_of("cmake", "--install", BUILD, "--prefix", cls.prefix)
        cls.help = output_of(cls.prefix / "bin/surety", "--help")

    def assert_works(self, prefix: Path):
        for command in ("verify", "check"):
            for body, status in ((TEST_FIRST, 0), (WRITE_FIRST, 1)):
                (self.folder / "Counter.java").write_text(COUNTER % body)
                done = subprocess.run([prefix / "bin/surety", command, "Counter.java"],
                                      cwd=self.folder, capture_output=True, encoding="utf-8",
                                      env={"PATH": "/nonexistent", "HOME": self.folder})
                self.assertEqual(done.returncode, status, done.stdout + done.stderr)

    def test_the_program_needs_neither_the_checkout_nor_a_jdk(self):
        self.assert_works(self.prefix)

    def test_the_man_page_has_every_command_and_option(self):
        page = gzip.decompress((self.prefix / "share/man/man1/surety.1.gz").read_bytes()).decode()
        terms = re.findall(r"^\.TP\n\\fB(?:\\-., )?(\S+?)(?: |\\fR)", page, re.MULTILINE)
        rows = re.findall(r"^  (?:-., )?([a-z-]+)", self.help.split("Examples:")[0], re.MULTILINE)
        self.assertIn("--require", rows)
        self.assertEqual([term.replace("\\-", "-") for term in terms], rows)

    def completions(self, *words: str) -> list[str]:
        script = """source "$1"; COMP_WORDS=("${@:2}"); COMP_CWORD=$(($# - 2))
                    _surety "$2" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
        completion = self.prefix / "share/bash-completion/completions/surety"
        return output_of("bash", "-c", script, "bash", completion, self.prefix / "bin/surety",
                         *words).split()

    def test_completion(self):
        self.assertEqual(self.completions("ve"), ["verify"])
        self.assertEqual(self.completions("--ver"), ["--version"])
        self.assertEqual(self.completions("verify", "--req"), ["--require"])
        self.assertEqual(self.completions("run", "--req"), [])
        self.assertEqual(self.completions("verify", "--jo"), ["--jobs"])
        self.assertEqual(self.completions("verify", "--require", "no"), ["noleak", "nothrow"])
        self.assertEqual(self.completions("verify", "--ints", "=", "m"), ["math"])
        self.assertEqual(self.completions("verify", "Sta"), [])  # left to Bash, as a file name

    def test_the_package_declares_its_libraries(self):
        output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder / "package")
        [package] = (self.folder / "package").glob("surety_*.deb")
        depends = output_of("dpkg-deb", "--field", package, "Depends")
        for library in ("libglib2.0", "libz3", "libmpfr", "libpcre2-8", "libjansson", "libzip"):
            self.assertIn(library, depends)
        output_of("dpkg-deb", "--extract", package, self.folder / "root")
        self.assertTrue((self.folder / "root/usr/share/man/man1/surety.1.gz").exists())
        self.assertEqual(broken_links(self.folder / "root/usr/share/doc/surety"), [])
        self.assert_works(self.folder / "root/usr")


if __name__ == "__main__":
    unittest.main()
