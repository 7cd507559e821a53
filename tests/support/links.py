"""Finds the links of Markdown pages that lead nowhere."""
import re
from pathlib import Path

# What `cmake --install` keeps of the top folder. A link to anything else would break there.
MANUAL = ("README.md", "CHANGELOG.md", "LICENSE", "docs", "examples")


def prose_of(page: Path) -> str:
    return re.sub(r"^ *```.*?^ *```$", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def pages_of(top: Path) -> list[Path]:
    return [top / "README.md", top / "CHANGELOG.md", *sorted(top.glob("docs/*.md")), *sorted(top.glob("examples/**/*.md"))]


def links_of(page: Path) -> list[str]:
    without_code = re.sub(r"`[^`\n]*`", "", prose_of(page))
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", without_code) if "://" not in link]


def broken_links(top: Path) -> list[str]:
    broken = []
    for page in pages_of(top):
        for link in links_of(page):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page.resolve()
            is_installed = any(target.is_relative_to((top / part).resolve()) for part in MANUAL)
            if not (is_installed and target.exists() and (not anchor or anchor in anchors_of(target))):
                broken.append(f"{page.relative_to(top)}: {link}")
    return broken
