"""A large `switch` or map keeps its level, and its memory and work grow no faster than its size."""
import unittest

from tests.tools.benchmarks.large_tables import FACTOR, MOST_GROWTH, TABLES, infer, result_of


class LargeTables(unittest.TestCase):
    def test_growth_from_a_tenth_of_the_size(self):
        for table in TABLES:
            with self.subTest(table.name):
                small, large = (infer(table, count) for count in (table.small // FACTOR, table.small))
                before, after = (result_of(table, run) for run in (small, large))
                self.assertEqual((before["guarantee"], after["guarantee"]), (table.level, table.level))
                self.assertLess(large.mebibytes, MOST_GROWTH * small.mebibytes)
                self.assertGreater(after["cost"]["work"], before["cost"]["work"])
                self.assertLess(after["cost"]["work"], MOST_GROWTH * before["cost"]["work"])


if __name__ == "__main__":
    unittest.main()
