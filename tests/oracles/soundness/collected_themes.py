"""Statements, preconditions and claims for methods on collections, each claim with its meaning on a run."""
from collections.abc import Callable
from dataclasses import dataclass, field

from .collected_runs import Run, are_apart

Test = Callable[[Run], bool]


@dataclass(frozen=True)
class Theme:
    """In a statement, K is a key, N a number, X an index and V a value; `|` separates lines that stay together."""
    name: str
    statements: list[str]
    conditions: list[str]
    preconditions: dict[str, Test]
    postconditions: dict[str, Test]
    owned: dict[str, Test] = field(default_factory=dict)  # one of these is required; a run must keep within it


def is_natural(value: int | None) -> bool:
    return value is not None and value >= 0


def others(run: Run, entries: dict) -> dict:
    """A quantifier over strings leaves out null, and `get` does not tell a null value from none."""
    return {key: value for key, value in entries.items() if key not in (run.a, None) and value is not None}


def are_natural(entries: dict) -> bool:
    return all(is_natural(value) for key, value in entries.items() if key is not None)


ALL_NATURAL = r"(\forall String k; map.containsKey(k); map.get(k) != null && map.get(k) >= 0)"

MAPS = Theme(
    "maps",
    ["map.put(K, V);", "map.put(K, V);", "map.remove(K);", "map.putIfAbsent(K, V);", "map.put(K, map.get(K));", "map.clear();",
     "r = map.size();", "r = map.getOrDefault(K, 2);", "map.merge(K, 1, Integer::sum);", "map.computeIfAbsent(K, k -> 1);",
     "map.keySet().remove(K);", "for (Map.Entry<String, Integer> e : map.entrySet()) e.setValue(V);",
     "for (String k : list) map.remove(k);", "if (map.containsKey(a)) map.put(a, map.remove(a));",
     "{ boolean had = map.containsKey(a); Integer was = map.put(a, V);|try { Parts.check(N); } catch (Undone e) {|"
     "if (had) map.put(a, was);|if (!had) map.remove(a);|throw e; } }",
     "if (map.putIfAbsent(K, V) != null) throw new Undone();", "if (map.remove(K) == null) throw new Undone();"],
    ["map.containsKey(K)", "!map.containsKey(K)", "map.get(K) == null", "map.isEmpty()", "a.equals(K)", "a != b"],
    {"!a.equals(b)": lambda run: run.a != run.b,
     "a != b": lambda run: True,
     "map.containsKey(a)": lambda run: run.a in run.old.map,
     "!map.containsKey(b)": lambda run: run.b not in run.old.map,
     ALL_NATURAL: lambda run: are_natural(run.old.map)},
    {"map.containsKey(a)": lambda run: run.a in run.new.map,
     "!map.containsKey(a)": lambda run: run.a not in run.new.map,
     "map.containsKey(b)": lambda run: run.b in run.new.map,
     '!map.containsKey("c")': lambda run: "c" not in run.new.map,
     "map.get(a) == 1": lambda run: run.new.map.get(run.a) == 1,
     "map.get(b) != null": lambda run: run.new.map.get(run.b) is not None,
     r"map.get(b) == \old(map.get(b))": lambda run: run.new.map.get(run.b) == run.old.map.get(run.b),
     r"map.size() == \old(map.size())": lambda run: len(run.new.map) == len(run.old.map),
     r"map.size() <= \old(map.size()) + 1": lambda run: len(run.new.map) <= len(run.old.map) + 1,
     r"map.size() > \old(map.size())": lambda run: len(run.new.map) > len(run.old.map),
     r"\result <= map.size()": lambda run: run.new.result <= len(run.new.map),
     ALL_NATURAL: lambda run: are_natural(run.new.map),
     r"(\forall String k; !k.equals(a); map.get(k) == \old(map.get(k)))":
         lambda run: others(run, run.new.map) == others(run, run.old.map),
     r"(\forall String k; \old(map.containsKey(k)); map.containsKey(k))":
         lambda run: run.old.map.keys() - {None} <= run.new.map.keys(),
     r"(\exists String k; map.containsKey(k))": lambda run: bool(run.new.map.keys() - {None})})

SETS = Theme(
    "sets",
    ["set.add(N);", "set.add(N);", "set.remove(N);", "set.clear();", "r = set.size();", "if (!set.add(N)) throw new Undone();",
     "if (!set.remove(N)) throw new Undone();", "for (int n = 0; n < 2; n++) set.add(n);", "if (set.remove(i)) set.add(i);",
     "{ boolean isNew = set.add(i);|try { Parts.check(N); } catch (Undone e) {|if (isNew) set.remove(i);|throw e; } }"],
    ["set.contains(N)", "!set.contains(N)", "set.isEmpty()", "i == j"],
    {"i != j": lambda run: run.i != run.j,
     "i > 0": lambda run: run.i > 0,
     "set.contains(j)": lambda run: run.j in run.old.members,
     r"(\forall int k; set.contains(k); k > 0)": lambda run: 0 not in run.old.members},
    {"set.contains(i)": lambda run: run.i in run.new.members,
     "!set.contains(j)": lambda run: run.j not in run.new.members,
     "set.contains(1000)": lambda run: 1000 in run.new.members,
     r"set.contains(j) == \old(set.contains(j))": lambda run: (run.j in run.new.members) == (run.j in run.old.members),
     r"set.size() >= \old(set.size())": lambda run: len(run.new.members) >= len(run.old.members),
     r"(\forall int k; set.contains(k); k > 0)": lambda run: all(member > 0 for member in run.new.members),
     r"(\forall int k; k != i; set.contains(k) == \old(set.contains(k)))":
         lambda run: set(run.new.members) - {run.i} == set(run.old.members) - {run.i}})

LISTS = Theme(
    "lists",
    ["list.add(K);", "list.add(X, K);", "list.remove(X);", "list.remove(K);", "list.set(X, K);", "deque.push(K);",
     "deque.addLast(K);", "deque.pop();", "deque.pollLast();", "r = (a + K).length();",
     *(f"{{ {change}|try {{ Parts.check(N); }} catch (Undone e) {{|{undo}|throw e; }} }}" for change, undo in [
         ("list.add(K);", "list.remove(list.size() - 1);"), ("list.add(a);", "list.remove(a);"),
         ("list.add(i, K);", "list.remove(X);"), ("String was = list.set(i, K);", "list.set(X, was);"),
         ("String was = list.remove(i);", "list.add(X, was);"), ("deque.push(K);", "deque.pop();"),
         ("String was = deque.removeFirst();", "deque.addLast(was);"), ("deque.addLast(K);", "deque.pollLast();")])],
    ["list.contains(K)", "!list.contains(K)", "list.isEmpty()", "deque.isEmpty()"],
    {"!list.contains(a)": lambda run: run.a not in run.old.listed,
     "0 <= i && i < list.size()": lambda run: 0 <= run.i < len(run.old.listed),
     "i == j": lambda run: run.i == run.j},
    {"list.contains(a)": lambda run: run.a in run.new.listed,
     r"list.contains(b) == \old(list.contains(b))": lambda run: (run.b in run.new.listed) == (run.b in run.old.listed),
     r"list.size() == \old(list.size())": lambda run: len(run.new.listed) == len(run.old.listed),
     "list.size() > 0 && a.equals(list.get(0))": lambda run: run.new.listed[:1] == [run.a],
     "a.equals(deque.peek())": lambda run: run.new.queued[:1] == [run.a],
     r"\result <= 2 * a.length()": lambda run: run.new.result <= 2})


def items_from(start: int, value: str = "_") -> str:
    return rf"items[*] |-> _ ** (\forall* int k; {start} <= k < items.length; items[k].value |-> {value})"


def chains_where(condition: str) -> str:
    return rf"chains[*] |-> _ ** (\forall* int k; 0 <= k < chains.length; Parts.chain(chains[k], ?n) && {condition})"


def values(cells: list) -> list[int]:
    return [cell[1] for cell in cells]


def have_chains(run: Run) -> bool:
    return are_apart([link for chain in run.new.chains for link in chain])


INDICES = {"i != j": lambda run: run.i != run.j, "0 < i && i < 3 && 0 < j && j < 3": lambda run: {run.i, run.j} <= {1, 2}}

CELLS = Theme(
    "families",
    ["items[X].value = N;", "items[X].value = items[X].value;", "r = items[X].value;", "items[X] = items[X];",
     "items[X] = new Item();", "{ Item was = items[i];|items[i] = items[j];|items[j] = was; }", "Parts.store(items[X], N);",
     "Parts.clearFront(items, 2);", "for (int n = 1; n < items.length; n++) items[n].value = 0;",
     "for (int n = 1; n < items.length; n++) Parts.store(items[n], 2);",
     "{ int was = items[i].value;|items[i].value = N;|try { Parts.check(N); } catch (Undone e) {|items[X].value = was;|"
     "throw e; } }"],
    ["i == j", "items[X].value > 0", "items[X] == items[X]"],
    INDICES,
    {items_from(0): lambda run: are_apart(run.new.items),
     items_from(1): lambda run: are_apart(run.new.items[1:]),
     items_from(1, "0"): lambda run: are_apart(run.new.items[1:]) and not any(values(run.new.items[1:])),
     items_from(1) + r" ** items[2].value == \old(items[2].value)":
         lambda run: are_apart(run.new.items[1:]) and run.new.items[2][1] == run.old.items[2][1],
     items_from(1) + r" ** (\exists int k; 1 <= k < 3; items[k].value == \result)":
         lambda run: are_apart(run.new.items[1:]) and run.new.result in values(run.new.items[1:])},
    {items_from(0): lambda run: True,
     items_from(1): lambda run: run.new.old_items[0] == run.old.old_items[0]})

CHAINS = Theme(
    "predicates",
    ["chains[i] = new Link(chains[X]);", "chains[i] = Parts.push(chains[X]);", "chains[X] = null;", "chains[X] = chains[X];",
     "chains[i] = chains[X].next;", "chains[X].value = N;", "chains[X].next = chains[X];", "chains[X].next = null;",
     "{ Link was = chains[i];|chains[i] = chains[j];|chains[j] = was; }",
     "{ Link top = chains[i];|chains[i] = top.next;|top.next = chains[j];|chains[j] = top; }"],
    ["i == j", "chains[X] == null"],
    INDICES,
    {chains_where("true"): have_chains,
     chains_where("n <= 2"): lambda run: have_chains(run) and all(len(chain) <= 2 for chain in run.new.chains)},
    {chains_where("true"): lambda run: True, chains_where("n <= 2"): lambda run: True})

SEGMENTS = Theme(
    "segments",
    ["member.value = N;", "r = member.value;", "member.next = null;", "member.next = new Link(member.next);",
     "member.next = first;", "first.value = N;"],
    ["member.next == null", "member == first"],
    {},
    {"Parts.seg(first, null, links)":
         lambda run: [link[0] for link in run.new.segment] == [link[0] for link in run.old.segment],
     "Parts.seg(first, null, _)": lambda run: are_apart(run.new.segment)},
    {r"Parts.seg(first, null, ?links) ** (\exists int k; 0 <= k < links.length; (Link) links[k] == member)":
         lambda run: True})

# A proof about a segment takes as long as ten others.
THEMES = [*[MAPS] * 10, *[SETS] * 4, *[LISTS] * 5, *[CELLS] * 6, *[CHAINS] * 4, SEGMENTS]
