"""A JSON report with `--stats` says which entries came from the cache, and is otherwise the same."""
import re

COST = re.compile(r',\n *"cost": \{[^}]*\}')


def without_costs(report: str) -> str:
    return COST.sub("", report)
