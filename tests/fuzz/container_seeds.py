"""usage: container_seeds.py FOLDER. Writes a small jar and a small image of modules there."""
import struct
import sys
import zipfile
from pathlib import Path

MULTIPLIER = 0x01000193


def slot_of(name: str, slots: int) -> int:
    seed = MULTIPLIER
    for byte in name.encode():
        seed = (seed * MULTIPLIER ^ byte) & 0xFFFFFFFF
    return (seed & 0x7FFFFFFF) % slots


def image() -> bytes:
    words = ["", "java.base", "java/lang", "Object", "class", "packages", "java.lang"]
    strings = b"".join(word.encode() + b"\0" for word in words)
    at = {word: strings.index(b"\0" + word.encode() + b"\0") + 1 for word in words[1:]}
    # The module, folder, stem, extension, offset, compressed size and size of each resource.
    resources = {"/packages/java.lang": [at["packages"], 0, at["java.lang"], 0, 0, 0, 8],
                 "/java.base/java/lang/Object.class": [*(at[word] for word in words[1:5]), 8, 0, 4]}
    slots = next(count for count in range(2, 99) if len({slot_of(name, count) for name in resources}) == 2)
    redirects, offsets, locations = [0] * slots, [0] * slots, b"\0"
    for index, (name, parts) in enumerate(resources.items()):
        redirects[slot_of(name, slots)] = -1 - index
        offsets[index] = len(locations)
        locations += b"".join(bytes([kind << 3, part]) for kind, part in enumerate(parts, 1)) + b"\0"
    header = struct.pack("=7I", 0xCAFEDADA, 1 << 16, 0, 2, slots, len(locations), len(strings))
    return (header + struct.pack(f"={slots}i{slots}I", *redirects, *offsets) + locations + strings +
            struct.pack("=2I", 0, at["java.base"]) + b"\xCA\xFE\xBA\xBE")


def main(folder: Path) -> None:
    (folder / "modules").write_bytes(image())
    with zipfile.ZipFile(folder / "small.jar", "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", "Multi-Release: true\r\nClass-Path: a.jar b\r\n .jar\r\n\r\n")
        jar.writestr("lib/A.class", "first")
        jar.writestr("META-INF/versions/11/lib/A.class", "second")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
