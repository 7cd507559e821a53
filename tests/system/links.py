"""The manual's links lead somewhere, and the README leads to each of its pages."""
import unittest

from tests.support.folder import InFolder
from tests.support.links import broken_links, links_of
from tests.support.product import ROOT


class Links(InFolder):
    def test_no_link_is_broken(self):
        self.assertEqual(broken_links(ROOT), [])

    def test_the_readme_lists_each_page(self):
        listed = {link.partition("#")[0] for link in links_of(ROOT / "README.md")}
        self.assertEqual({f"docs/{page.name}" for page in ROOT.glob("docs/*.md")} - listed, set())

    def test_a_broken_link_is_found(self):
        self.write("CHANGELOG.md", "## KeY's `main`")
        self.write("core/a.h", "")
        self.write("README.md", "[a](CHANGELOG.md#keys-main) [b](CHANGELOG.md#other) [c](docs/c.md) [d](core/a.h) `e[i](f)`")
        self.assertEqual(broken_links(self.folder),
                         ["README.md: CHANGELOG.md#other", "README.md: docs/c.md", "README.md: core/a.h"])


if __name__ == "__main__":
    unittest.main()
