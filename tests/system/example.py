"""Checks that an example, a file or a folder, compiles with javac and is proved without a JDK.

usage: python3 -m tests.system.example PATH
"""
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.marks import describe
from tests.support.product import methods_of, surety, without_jdk


def main() -> int:
    example = Path(sys.argv[1])
    sources = sorted(example.rglob("*.java")) if example.is_dir() else [example]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", folder,
                        *sources], check=True)
        methods = methods_of(surety("verify", "--format", "json", example, env=without_jdk()))
    unproved = [method for method in methods if method["verdict"] != "proved"]
    for method in unproved:
        print(f"{method['file']}:{method['line']}: {describe(method)}")
    print(f"{len(methods) - len(unproved)} of {len(methods)} methods are proved")
    return 1 if unproved or not methods else 0


if __name__ == "__main__":
    sys.exit(main())
