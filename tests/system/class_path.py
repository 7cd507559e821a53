"""Where compiled classes are found: the JDK, jars and their manifests."""
import json
import os
import shutil
import subprocess
import unittest
import zipfile
from pathlib import Path

from tests.support.folder import InFolder
from tests.support.product import BAD_INPUT

JDK = Path(os.environ.get("JAVA_HOME") or Path(shutil.which("javac")).resolve().parents[1])


class ChoiceOfJdk(InFolder):
    def setUp(self):
        super().setUp()
        self.write("Use.java", "class Use { /*@ ensures \\result == 1; @*/\n"
                               "  static int one() { return org.w3c.dom.Node.ELEMENT_NODE; } }")

    def verify_under(self, home: Path):
        return self.call("verify", "--format=json", "Use.java",
                         env={**os.environ, "JAVA_HOME": str(home)})

    def test_either_place_of_its_classes_will_do(self):
        for place in (place for place in ("lib/modules", "jmods") if (JDK / place).exists()):
            with self.subTest(place):
                home = self.write(f"{Path(place).name}/release", 'JAVA_VERSION="21.0.9"\r\n').parent
                (home / place).parent.mkdir(exist_ok=True)
                (home / place).symlink_to(JDK / place)
                report = json.loads(self.verify_under(home).stdout)
                self.assertEqual(report["jdk"], {"version": "21.0.9", "home": str(home)})
                self.assertEqual(report["methods"][0]["verdict"], "proved")

    def test_a_home_that_cannot_be_used(self):
        with open(JDK / "lib/modules", "rb") as image:
            self.write("cut/lib/modules", image.read(4096))
        self.write("text/lib/modules", "These are no modules, however long the file is.")
        self.write("old/jre/lib/rt.jar", "")
        for home, reason in [("absent", "not a folder"), (".", "neither"), ("old", "older than"),
                             ("cut", "ends too early"), ("text", "does not start like")]:
            with self.subTest(home):
                done = self.verify_under(self.folder / home)
                self.assertEqual(done.returncode, BAD_INPUT)
                self.assertRegex(done.stderr, f"JAVA_HOME .*{reason}")


class Jars(InFolder):
    def test_manifests(self):
        for number in (1, 2):
            self.write(f"{number}/Far.java", f"class Far {{ static final int N = {number}; }}")
        for number in "12":
            subprocess.run(["javac", self.folder / number / "Far.java"], check=True)
        self.write("Use.java", "class Use { /*@ ensures \\result == 2; @*/\n"
                               "  static int two() { return Far.N; } }")

        def jar(name: str, manifest: str, entries: dict[str, int]):
            with zipfile.ZipFile(self.write(name, ""), "w") as archive:
                archive.writestr("META-INF/MANIFEST.MF", f"Manifest-Version: 1.0\r\n{manifest}\r\n")
                for folder, number in entries.items():
                    archive.write(self.folder / f"{number}/Far.class", f"{folder}Far.class")

        versions = {"": 1, "META-INF/versions/11/": 2, "META-INF/versions/99/": 1}
        jar("my lib/multi.jar", "Multi-Release: true\r\n", versions)
        jar("single.jar", "", versions)
        jar("app.jar", "Class-Path: app.jar gone.jar my%20l\r\n ib/multi.jar\r\n", {})
        self.write("script.jar", b"#!/bin/sh\nexit\n" + (self.folder / "my lib/multi.jar").read_bytes())
        jar("twice.jar", "", {"": 1})
        with zipfile.ZipFile(self.folder / "twice.jar", "a") as archive, self.assertWarns(UserWarning):
            archive.write(self.folder / "2/Far.class", "Far.class")
        self.write("far.pom", "<project/>")
        for path, verdict in [("my lib/multi.jar", "proved"), ("single.jar", "failed"),
                              ("app.jar:single.jar", "proved"), ("far.pom:gone.jar:2", "proved"),
                              ("script.jar", "proved"), ("twice.jar", "proved")]:
            with self.subTest(path):
                self.assertEqual(self.verdicts("--classpath", path, "Use.java"), {"two": verdict})
        warnings = self.call("verify", "--classpath", "far.pom:gone.jar:2", "Use.java").stderr
        self.assertRegex(warnings, "warning: 'far.pom'.*\n+.*warning: 'gone.jar'")


if __name__ == "__main__":
    unittest.main()
