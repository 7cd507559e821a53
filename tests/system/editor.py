"""Tests `surety lsp`: message by message, and with Neovim as the client."""
import json
import os
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.support.product import PATIENCE_SECONDS, ROOT, SURETY

ACCOUNT = """package bank;

class Account {
    private int balance;

    //@ guarantees strong;
    void deposit(int amount) {
        if (amount < 0) throw new IllegalArgumentException();
        balance += amount;
    }

    int balance() { return balance; }

    static int share(int total, int parts) { return total / parts; }

    //@ ensures \\result == 100;
    static int limit() { return Limits.daily(); }
}
"""
TEST = "        if (amount < 0) throw new IllegalArgumentException();\n"
WRITE = "        balance += amount;\n"
BROKEN = ACCOUNT.replace(TEST + WRITE, WRITE + TEST)
LIMITS = "package bank;\n\nclass Limits {\n    static int daily() { return 100; }\n}\n"

ERROR = 1


class InProject(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="surety café ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.scratch = self.folder / "scratch"
        self.scratch.mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.scratch), "HOME": str(self.folder)}
        self.account = self.folder / "src/main/java/bank/Account.java"
        self.account.parent.mkdir(parents=True)
        self.account.write_text(ACCOUNT)
        self.limits = self.account.with_name("Limits.java")
        self.limits.write_text(LIMITS)


class Protocol(InProject):
    def setUp(self):
        super().setUp()
        signal.alarm(PATIENCE_SECONDS)
        self.start()

    def start(self, *options: str):
        self.server = subprocess.Popen([SURETY, "lsp", *options], stdin=subprocess.PIPE,
                                       stdout=subprocess.PIPE, env=self.environment)
        self.addCleanup(self.server.communicate)
        self.backlog = []

    def send_bytes(self, content: bytes):
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(content), content))
        self.server.stdin.flush()

    def send(self, method: str, parameters: dict | None = None, **rest):
        self.send_bytes(json.dumps({"jsonrpc": "2.0", "method": method, "params": parameters,
                                    **rest}).encode())

    def receive(self, is_wanted) -> dict:
        while not (found := [message for message in self.backlog if is_wanted(message)]):
            length = int(self.server.stdout.readline().removeprefix(b"Content-Length: "))
            self.assertEqual(self.server.stdout.readline(), b"\r\n")
            self.backlog.append(json.loads(self.server.stdout.read(length)))
        self.backlog.remove(found[0])
        return found[0]

    def reply(self, identifier) -> dict:
        return self.receive(lambda message: message.get("id", "none") == identifier)

    def ask(self, method: str, parameters: dict | None = None) -> dict:
        self.send(method, parameters, id=1)
        return self.reply(1)

    def initialise(self) -> dict:
        return self.ask("initialize", {"rootUri": self.folder.as_uri(), "capabilities": {}})["result"]

    def tell(self, what: str, path: Path, document: dict | None = None, **rest):
        self.send(f"textDocument/{what}",
                  {"textDocument": {"uri": path.as_uri(), **(document or {})}, **rest})

    def diagnostics(self, path: Path) -> list[dict]:
        return self.receive(lambda message: message.get("params", {}).get("uri") == path.as_uri()
                            )["params"]["diagnostics"]

    def errors(self, path: Path) -> list[dict]:
        return [each for each in self.diagnostics(path) if each["severity"] == ERROR]

    def errors_on_opening(self, text: str) -> list[dict]:
        self.tell("didOpen", self.account, {"text": text})
        return self.errors(self.account)

    def lenses(self) -> dict[int, str]:
        lenses = self.ask("textDocument/codeLens", {"textDocument": {"uri": self.account.as_uri()}})
        return {lens["range"]["start"]["line"]: lens["command"]["title"] for lens in lenses["result"]}

    def hover(self, line: int, character: int) -> str | None:
        result = self.ask("textDocument/hover", {"textDocument": {"uri": self.account.as_uri()},
                                                 "position": {"line": line, "character": character}})
        return result["result"] and result["result"]["contents"]["value"]

    def test_a_session_from_start_to_end(self):
        self.assertEqual(self.ask("shutdown")["error"]["code"], -32002)
        self.assertTrue(self.initialise()["capabilities"]["hoverProvider"])
        self.assertEqual(self.ask("textDocument/rename")["error"]["code"], -32601)
        self.assertEqual(self.errors_on_opening(ACCOUNT), [])
        self.tell("didClose", self.account)
        self.assertEqual(self.diagnostics(self.account), [])
        self.assertIsNone(self.ask("shutdown")["result"])
        self.send("exit")
        self.assertEqual(self.server.wait(), 0)

    def test_lenses_and_hovers_wait_for_the_report(self):
        self.initialise()
        self.tell("didOpen", self.account, {"text": ACCOUNT})
        self.assertEqual(self.lenses(), {6: "guarantee: strong", 11: "guarantee: nothrow",
                                         13: "guarantee: strong", 16: "guarantee: nothrow"})
        self.assertRegex(self.hover(13, 17), r"ArithmeticException when parts == 0")
        self.assertIn("throws nothing", self.hover(11, 9))
        self.assertIsNone(self.hover(2, 8))

    def test_saving_shows_a_fault_and_its_repair(self):
        self.initialise()
        self.assertEqual(self.errors_on_opening(ACCOUNT), [])
        self.account.write_text(BROKEN)
        self.tell("didSave", self.account, text=BROKEN)
        [error] = self.errors(self.account)
        self.assertEqual((error["code"], error["range"]["start"]), ("strong", {"line": 7, "character": 8}))
        self.assertIn(8, [related["location"]["range"]["start"]["line"]
                          for related in error["relatedInformation"]])
        self.tell("didChange", self.account, contentChanges=[{"text": ACCOUNT}])
        self.tell("didSave", self.account)
        self.assertEqual(self.errors(self.account), [])

    def test_saving_a_callee_checks_its_callers_again(self):
        self.initialise()
        self.assertEqual(self.errors_on_opening(ACCOUNT), [])
        self.tell("didOpen", self.limits, {"text": LIMITS})
        self.limits.write_text(LIMITS.replace("100", "99"))
        self.tell("didSave", self.limits, text=self.limits.read_text())
        self.assertEqual([error["code"] for error in self.errors(self.account)], ["postcondition"])

    def test_lenses_follow_unsaved_edits(self):
        self.initialise()
        self.errors_on_opening(ACCOUNT)
        self.tell("didChange", self.account,
                  contentChanges=[{"text": ACCOUNT.replace("int balance() {", "\n\nint bal(")}])
        self.assertEqual(list(self.lenses()), [6, 15, 18])

    def test_half_typed_code(self):
        self.initialise()
        for end in range(len("package bank;\n\nclass"), len(ACCOUNT) - 2, 23):
            with self.subTest(ACCOUNT[:end]):
                self.assertNotEqual(self.errors_on_opening(ACCOUNT[:end]), [])
                self.assertEqual(self.lenses(), {})
        self.assertEqual(self.errors_on_opening(""), [])
        self.assertEqual(self.errors_on_opening(ACCOUNT), [])
        self.assertEqual(self.account.read_text(), ACCOUNT)

    def test_columns_count_utf16_units(self):
        self.initialise()
        text = '\ufeffclass A {\r\n\tString s = "\U0001F600é" + nme;\r\n}\r\n'
        self.tell("didOpen", self.account, {"text": text})
        [error] = [each for each in self.diagnostics(self.account)
                   if each["message"].startswith("unknown name 'nme'")]
        self.assertEqual(error["range"], {"start": {"line": 1, "character": 20},
                                          "end": {"line": 1, "character": 23}})

    def test_options_reach_the_analysis(self):
        self.start("--require", "nothrow")
        self.initialise()
        self.assertEqual({error["code"] for error in self.errors_on_opening(ACCOUNT)}, {"exception"})

    def test_stdio_is_accepted(self):
        self.start("--stdio")
        self.initialise()
        self.assertEqual(self.errors_on_opening(ACCOUNT), [])

    def test_each_workspace_folder_has_its_own_settings(self):
        def folder(path: Path) -> dict:
            return {"uri": path.as_uri(), "name": path.name}

        (self.folder / "surety.conf").write_text("[require]\nnothrow = share\n")
        strict = self.folder / "src/main"
        (strict / "surety.conf").write_text("[require]\nnothrow = share|deposit\n")
        self.ask("initialize", {"rootUri": None, "workspaceFolders": [folder(self.scratch), folder(self.folder)]})
        self.assertEqual(len(self.errors_on_opening(ACCOUNT)), 1)
        for change, count in (("added", 2), ("removed", 1)):
            self.send("workspace/didChangeWorkspaceFolders", {"event": {change: [folder(strict)]}})
            self.assertEqual(len(self.errors(self.account)), count)

    def test_a_lone_surrogate_moves_no_column(self):
        self.initialise()
        text = BROKEN.replace(WRITE, '/* \udc00 \U0001f600 \ud800 \\ud800 */ balance += amount;\n')
        opening = {"method": "textDocument/didOpen",
                   "params": {"textDocument": {"uri": self.account.as_uri(), "text": text}}}
        for is_escaped in (True, False):
            self.send_bytes(json.dumps(opening, ensure_ascii=is_escaped).encode(errors="surrogatepass"))
            [error] = self.errors(self.account)
            self.assertEqual(error["range"]["start"], {"line": 7, "character": len("/* . .. . \\ud800 */ ")})

    def test_an_error_in_another_file_is_shown_at_the_top(self):
        self.start("--sourcepath", "absent")
        self.initialise()
        [error] = self.errors_on_opening(ACCOUNT)
        self.assertIn("absent", error["message"])
        self.assertEqual(error["range"]["start"]["line"], 0)

    def test_bad_messages_are_refused_and_the_session_goes_on(self):
        self.initialise()
        for content, code in ((b"{oops", -32700), (b"[]", -32600)):
            self.send_bytes(content)
            self.assertEqual(self.reply(None)["error"]["code"], code)
        for what in ("didOpen", "didChange", "didSave", "didClose"):
            self.send(f"textDocument/{what}", {"textDocument": 1})
            self.tell(what, self.account)
        self.tell("didOpen", self.folder / "notes.txt", {"text": "not Java"})
        self.assertIsNone(self.ask("textDocument/hover")["result"])
        self.assertEqual(self.errors_on_opening(ACCOUNT), [])

    def test_a_bad_header_ends_the_session(self):
        self.server.stdin.write(b"Content-Length: many\r\n\r\n")
        self.server.stdin.flush()
        self.assertEqual(self.server.wait(), 2)

    def test_a_vanished_client_leaves_nothing_behind(self):
        self.initialise()
        self.tell("didOpen", self.account, {"text": BROKEN})
        self.send("exit")
        self.assertEqual(self.server.wait(), 1)
        self.assertEqual(list(self.scratch.iterdir()), [])


class Neovim(InProject):
    def test_the_documented_set_up(self):
        manual = (ROOT / "docs/editor.md").read_text(encoding="utf-8")
        set_up = self.folder / "init.lua"
        set_up.write_text(re.search(r"```lua\n(.*?)```", manual, re.DOTALL)[1])
        (self.folder / "bin").mkdir()
        (self.folder / "bin/surety").symlink_to(SURETY)
        path = f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(["nvim", "--headless", "-i", "NONE", "-n", "-u", set_up, self.account,
                               "-S", ROOT / "tests/system/editor_session.lua"],
                              cwd=self.folder, env={**self.environment, "PATH": path},
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                              timeout=PATIENCE_SECONDS)
        self.assertEqual(done.returncode, 0, done.stderr)
        seen = json.loads(done.stdout)
        self.assertEqual(seen["lens"], "guarantee: strong")
        self.assertIn("IllegalArgumentException", seen["hover"])
        self.assertEqual(seen["fault"], {"line": 7, "code": "strong"})
        self.assertIn("expected", seen["half_typed"])
        self.assertEqual(self.account.read_text(), ACCOUNT)


if __name__ == "__main__":
    unittest.main()
