"""A test that runs surety in a folder of its own."""
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.support.product import BAD_INPUT, methods_of, surety


class InFolder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def call(self, *arguments, **settings) -> subprocess.CompletedProcess:
        return surety(*arguments, **{"cwd": self.folder, **settings})

    def methods(self, *arguments, **settings) -> list[dict]:
        return methods_of(self.call("verify", "--format", "json", *arguments, **settings))

    def verdicts(self, *arguments, **settings) -> dict[str, str]:
        return {entry["name"]: entry["verdict"] for entry in self.methods(*arguments, **settings)}

    def assert_refused(self, arguments: list[str], *fragments: str):
        done = self.call(*arguments)
        self.assertEqual((done.returncode, done.stdout), (BAD_INPUT, ""), done.stderr)
        for fragment in ("error: ", *fragments):
            self.assertIn(fragment, done.stderr)
