"""Runs the recipes of docs/ci.md on a fresh project with several modules, one of them with no sources.

Maven works offline, from Debian's repository. The variable GRADLE may name a Gradle to try as well.
"""
import json
import os
import re
import subprocess
import unittest
from pathlib import Path

from tests.support.folder import InFolder
from tests.support.product import PATIENCE_SECONDS, ROOT, SURETY

DEBIAN_REPOSITORY = Path("/usr/share/maven-repo")

# Only with this jar on the class path can the leak be seen.
LIBRARY = "<groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>debian</version>"
LIBRARY_JAR = "/usr/share/java/commons-io.jar"

SOURCES = {
    "core/src/main/java/core/Names.java": """package core;
        public class Names { public static String log() { return "log.txt"; } }""",
    "app/src/main/java/app/Log.java": """package app;
        import java.io.*;
        class Log {
            static void stamp() throws IOException {
                OutputStream out = new FileOutputStream(core.Names.log());
                out.write(org.apache.commons.io.IOUtils.EOF);
                out.close();
            }
        }""",
}


def blocks(heading: str, language: str) -> list[str]:
    page = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(rf"^```{language}\n(.*?)^```$", section, re.MULTILINE | re.DOTALL)


def run_steps(workflow: str) -> list[str]:
    """The scripts of the workflow's steps, but for those that clone Surety."""
    steps = re.findall(r"- run: (?:\|\n((?: {10}.*\n)+)|(.*))", workflow)
    return [block or line for block, line in steps if not line.startswith("git clone")]


def pom(name: str, rest: str = "") -> str:
    return f"""<project><modelVersion>4.0.0</modelVersion>
        <parent><groupId>shop</groupId><artifactId>top</artifactId><version>1</version></parent>
        <artifactId>{name}</artifactId>{rest}</project>"""


def plugin(name: str) -> str:
    artifact = f"maven-{name}-plugin"
    versions = (DEBIAN_REPOSITORY / "org/apache/maven/plugins" / artifact).glob("[0-9]*")
    newest = max((each.name for each in versions), key=lambda text: [int(part) for part in re.findall(r"\d+", text)])
    return f"<plugin><artifactId>{artifact}</artifactId><version>{newest}</version></plugin>"


class Recipes(InFolder):
    def setUp(self):
        super().setUp()
        for name, text in SOURCES.items():
            self.write(f"project/{name}", text)
        for name in ("bin/surety", "surety/run"):
            (self.folder / name).parent.mkdir()
            (self.folder / name).symlink_to(SURETY)

    def shell(self, script: str) -> subprocess.CompletedProcess:
        environment = {**os.environ, "PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}",
                       "RUNNER_TEMP": str(self.folder), "GRADLE_USER_HOME": str(self.folder / "gradle"),
                       "MAVEN_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
        return subprocess.run(["bash", "-e", "-c", script], cwd=self.folder / "project", env=environment,
                              capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS)

    def assert_finds_the_leak(self, script: str):
        done = self.shell(script)
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        self.assertRegex(done.stdout, r"app/src/main/java/app/Log.java:5:\d+: error: .*\[leak\]")
        self.assertNotIn("warning", done.stderr)

    def assert_logs_the_leak(self, script: str):
        self.assertEqual(self.shell(script).returncode, 1)
        log = self.folder / "project/surety.sarif"
        self.assertEqual([result["ruleId"] for result in json.loads(log.read_text())["runs"][0]["results"]], ["leak"])
        log.unlink()

    def write_maven_project(self):
        settings = self.write("settings.xml", f"""<settings><localRepository>{self.folder}/repository</localRepository>
            <mirrors><mirror><id>debian</id><mirrorOf>*</mirrorOf><url>{DEBIAN_REPOSITORY.as_uri()}</url></mirror></mirrors>
            </settings>""")
        self.write("project/.mvn/maven.config", f"--offline\n-Daether.offline.protocols=file\n--settings={settings}\n")
        self.write("project/pom.xml", f"""<project><modelVersion>4.0.0</modelVersion>
            <groupId>shop</groupId><artifactId>top</artifactId><version>1</version><packaging>pom</packaging>
            <modules><module>core</module><module>empty</module><module>app</module></modules>
            <properties><maven.compiler.release>17</maven.compiler.release></properties>
            <build><plugins>{"".join(map(plugin, ("resources", "compiler", "dependency")))}</plugins></build></project>""")
        siblings = [f"<groupId>shop</groupId><artifactId>{name}</artifactId><version>1</version>" for name in ("core", "empty")]
        needs = "".join(f"<dependency>{each}</dependency>" for each in (*siblings, LIBRARY))
        self.write("project/core/pom.xml", pom("core"))
        self.write("project/empty/pom.xml", pom("empty"))
        self.write("project/app/pom.xml", pom("app", f"<dependencies>{needs}</dependencies>"))

    def test_maven_and_the_workflows(self):
        self.write_maven_project()
        self.assertIn("cannot find the type", self.shell("surety check").stderr)
        (recipe,) = blocks("Maven", "sh")
        self.assert_finds_the_leak(recipe)
        maven = recipe.splitlines()[0]

        build, check = run_steps(*blocks("GitHub Actions", "yaml"))
        self.assertEqual(build, maven)
        self.assert_logs_the_leak(check)

        build, shard, gate = run_steps(*blocks("A matrix of shards", "yaml"))
        self.assertEqual(build, maven)
        for number in "1234":
            self.assertEqual(self.shell(gate).returncode, 2)
            done = self.shell(shard.replace("${{ matrix.shard }}", number).replace("${{ strategy.job-total }}", "4"))
            self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assert_logs_the_leak(gate)

    def test_the_class_path_that_gradle_writes(self):
        self.write("project/settings.gradle.kts", "")
        absent = self.folder / "project/empty/build/classes/java/main"
        self.write("project/app/build/surety-classpath.txt", f"{absent}:{LIBRARY_JAR}")
        self.assert_finds_the_leak("surety check")

    @unittest.skipUnless(os.environ.get("GRADLE"), "GRADLE is not set")
    def test_gradle(self):
        (self.folder / "bin/gradle").symlink_to(os.environ["GRADLE"])
        self.write("project/gradle.properties", "org.gradle.daemon=false\n")
        self.write("project/settings.gradle.kts", 'include("core", "empty", "app")')
        self.write("project/build.gradle.kts", *blocks("Gradle", "kotlin"))
        library = "plugins { id 'java-library' }\n"
        self.write("project/core/build.gradle", library)
        self.write("project/empty/build.gradle", library)
        self.write("project/app/build.gradle", library + f"""dependencies {{
            implementation project(':core'), project(':empty'), files('{LIBRARY_JAR}') }}""")
        self.assert_finds_the_leak(*blocks("Gradle", "sh"))


if __name__ == "__main__":
    unittest.main()
