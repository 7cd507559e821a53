"""Removes twenty `finally` blocks or try-with-resources in a copy, and counts what `check` finds.

usage: python3 -m tests.tools.removals JAVA_BASE ZT_ZIP SLF4J_JAR [--zip4j DIR] [--commons-io DIR] [--plexus DIR]
                         [--only RE] [--witnesses DIR]

JAVA_BASE is `java.base` of the JDK 17 source, and ZT_ZIP is `src/main/java` of zt-zip at cd8d86b.
Three options add removals that are counted apart. Each names `src/main/java` of a library: zip4j at
466ffa7, Commons IO 2.22.0, and plexus-utils at 9eb5fc61.
A removal is found if a witness shows a root cause in its method that the original does not have.
The environment variable SURETY names the binary, by default build/surety.
"""
import argparse
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tests.support.product import methods_of, surety


class Removal(NamedTuple):
    owner: str
    method: str
    line: int

    @property
    def file(self) -> str:
        return OUTERMOST_CLASS.match(self.owner)[0].replace(".", "/") + ".java"


ZT = "org.zeroturnaround.zip."
IN_JDK = [
    Removal("java.io.BufferedWriter", "close", 267),
    Removal("java.io.FileDescriptor", "closeAll", 341),
    Removal("java.io.FilterOutputStream", "close", 186),
    Removal("java.io.ObjectOutputStream", "writeObject0", 1190),
    Removal("java.util.zip.DeflaterOutputStream", "close", 268),
    Removal("java.util.zip.InflaterOutputStream", "close", 130),
]
IN_LIBRARY = [
    Removal(ZT + "ZipUtil", "containsEntry", 110),
    Removal(ZT + "ZipUtil", "unpackEntry", 207),
    Removal(ZT + "ZipUtil", "unpackEntry", 366),
    Removal(ZT + "ZipUtil", "iterate", 613),
    Removal(ZT + "ZipUtil", "handle", 884),
    Removal(ZT + "ZipUtil", "pack", 1842),
    Removal(ZT + "ZipUtil", "createEmpty", 2157),
    Removal(ZT + "ZipUtil", "removeEntries", 2602),
    Removal(ZT + "ZipUtil", "addOrReplaceEntries", 3013),
    Removal(ZT + "ZipUtil", "archiveEqualsInternal", 3412),
    Removal(ZT + "Zips", "process", 370),
    Removal(ZT + "commons.FileUtilsV2_2", "contentEquals", 263),
    Removal(ZT + "commons.FileUtils", "copy", 38),
    Removal(ZT + "transform.ZipEntrySourceZipEntryTransformer", "addEntry", 38),
]
ZIP4J = "net.lingala.zip4j."
IN_ZIP4J = [
    Removal(ZIP4J + "ZipFile", "readZipInfo", 1170),
    Removal(ZIP4J + "tasks.AbstractAddFileToZipTask", "addFileToZip", 112),
    Removal(ZIP4J + "tasks.AbstractExtractFileTask", "unzipFile", 108),
    Removal(ZIP4J + "tasks.AbstractExtractFileTask", "createSymLink", 140),
    Removal(ZIP4J + "tasks.ExtractAllFilesTask", "executeTask", 31),
    Removal(ZIP4J + "tasks.ExtractFileTask", "executeTask", 42),
    Removal(ZIP4J + "tasks.MergeSplitZipFileTask", "executeTask", 46),
    Removal(ZIP4J + "tasks.SetCommentTask", "executeTask", 32),
    Removal(ZIP4J + "util.CrcUtil", "computeFileCrc", 42),
]
COMMONS = "org.apache.commons.io."
IN_COMMONS_IO = [
    Removal(COMMONS + "FileUtils", "checksum", 371),
    Removal(COMMONS + "FileUtils", "copyFile", 927),
    Removal(COMMONS + "FileUtils", "copyToFile", 1100),
    Removal(COMMONS + "FileUtils", "writeByteArrayToFile", 3360),
    Removal(COMMONS + "FileUtils", "writeLines", 3497),
    Removal(COMMONS + "FileUtils", "writeStringToFile", 3558),
    Removal(COMMONS + "IOUtils", "copy", 1664),
    Removal(COMMONS + "RandomAccessFileMode", "accept", 167),
    Removal(COMMONS + "RandomAccessFileMode", "apply", 187),
    Removal(COMMONS + "build.AbstractOrigin.FileOrigin", "getByteArray", 659),
    Removal(COMMONS + "filefilter.MagicNumberFileFilter", "accept", 284),
]
PLEXUS = "org.codehaus.plexus.util."
IN_PLEXUS = [
    Removal(PLEXUS + "Expand", "expandFile", 95),
    Removal(PLEXUS + "Expand", "extractFile", 143),
    Removal(PLEXUS + "FileUtils", "copyFile", 1923),
    Removal(PLEXUS + "FileUtils", "loadFile", 1952),
]
OUTERMOST_CLASS = re.compile(r"[^A-Z]*\w+")
RESOURCE = re.compile(r"try ?\((?:(\w+ (\w+) = .*)|(\w+))\) \{")
HANDLER = re.compile(r"\}\s*(catch|finally)\b")
LAST_RETURN = re.compile(r"return ([^;]*);(\s*)$")
FINALLY = re.compile(r"finally\s*\{")


def end_of_block(text: str, start: int) -> int:
    """Where the block whose body begins at `start` has its closing brace."""
    depth = 1
    for brace in re.finditer("[{}]", text[start:]):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return start + brace.start()
    raise ValueError("a block does not end")


def remove(text: str, line: int, keeps_normal_path: bool) -> str:
    """Every line keeps its number. A resource is still closed when nothing fails."""
    start = sum(len(earlier) + 1 for earlier in text.split("\n")[:line - 1])
    stop = text.index("\n", start)
    head = RESOURCE.search(text, start, stop) or FINALLY.search(text, start, stop)
    if not head:
        raise ValueError(f"line {line} has nothing to remove: this is another version")
    end = end_of_block(text, head.end())
    body = text[head.end():end]
    if head.re is RESOURCE:
        closing = f"{head[2] or head[3]}.close();"
        body, returns = LAST_RETURN.subn(rf"var returned = \1; {closing} return returned;\2", body)
        opening = "try {" if HANDLER.match(text, end) else "{"
        block = f"{opening} {head[1] or ''}; {body} {'' if returns else closing}"
    elif keeps_normal_path:
        block = "finally { } {" + body
    else:
        block = "finally {" + "\n" * body.count("\n")
    return text[:head.start()] + block + text[end:]


def entry_of(methods: list[dict], removal: Removal) -> dict:
    return max((method for method in methods
                if (method["class"], method["name"]) == (removal.owner, removal.method)
                and method["line"] <= removal.line), key=lambda method: method["line"])


def witnessed(method: dict) -> Counter:
    """The root causes that lie in the method itself, without their places, which an edit moves."""
    causes = (finding.get("witness", {}).get("cause", "") for finding in method["findings"])
    return Counter(cause.partition("+")[0] for cause in causes
                   if f"{method['class']}.{method['signature']}" in cause.replace("$", "."))


def replay(root: Path, folders: list[str], removals: list[Removal], options: list,
           saving: list) -> int:
    """Prints the outcome of each removal, and returns how many are found."""
    names = "|".join(re.escape(f"{removal.owner}.{removal.method}") for removal in removals)
    command = ["check", "--format", "json", "--no-cache", "--only", f"^({names})$", *options]
    before = methods_of(surety(*command, *(root / folder for folder in folders)))
    with tempfile.TemporaryDirectory() as copy:
        for folder in folders:
            shutil.copytree(root / folder, Path(copy, folder))
        for removal in removals:
            file = Path(copy, removal.file)
            text = remove(file.read_text(encoding="latin-1"), removal.line, removal.method == "close")
            file.write_text(text, encoding="latin-1")
        after = methods_of(surety(*command, *saving, copy))
    found = 0
    for removal in removals:
        method = entry_of(after, removal)
        added = witnessed(method) - witnessed(entry_of(before, removal))
        found += bool(added)
        messages = added or [finding["message"] for finding in method["findings"]]
        print("found " if added else "missed", f"{removal.owner}.{removal.method}:{removal.line}",
              "; ".join(messages) or method["verdict"], flush=True)
    return found


def tally(corpora: list[tuple[Path, list[str], list[Removal], list]], only: str, saving: list) -> None:
    found = tried = 0
    for root, folders, removals, options in corpora:
        chosen = [each for each in removals if re.search(only, f"{each.owner}.{each.method}")]
        if chosen:
            found += replay(root, folders, chosen, options, saving)
            tried += len(chosen)
    print(f"{found} of {tried} are found")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for operand in "java_base", "zt_zip", "slf4j_jar":
        parser.add_argument(operand, type=Path)
    for option in "--zip4j", "--commons-io", "--plexus":
        parser.add_argument(option, type=Path)
    parser.add_argument("--only", default="", help="selects removals by `Class.method`")
    parser.add_argument("--witnesses", type=Path, help="saves the witnesses of the changed code")
    given = parser.parse_args()
    saving = ["--witnesses", given.witnesses] if given.witnesses else []
    tally([(given.zt_zip, ["org"], IN_LIBRARY, ["--classpath", given.slf4j_jar]),
           (given.java_base, ["java/io", "java/util/zip"], IN_JDK, ["--sourcepath", given.java_base])],
          given.only, saving)
    for root, folder, removals in [(given.zip4j, "net", IN_ZIP4J), (given.commons_io, "org", IN_COMMONS_IO),
                                   (given.plexus, "org", IN_PLEXUS)]:
        if root:
            tally([(root, [folder], removals, [])], given.only, saving)


if __name__ == "__main__":
    main()
