// What the methods of collected.py work on. Runs are set up and printed by CollectedRunner.java.

class Undone extends RuntimeException {}

final class Item {
    int value;
}

final class Link {
    int value;
    Link next;

    Link(Link next) { this.next = next; }
}

final class Parts {
    /*@ predicate chain(Link l, int n) = l == null && n == 0
      @                               || l::Link(_, ?next) ** chain(next, n - 1)
      @     inv n >= 0;
      @ predicate seg(Link l, Link end, \seq links) = l == end && links == \seq_empty
      @     || l::Link(_, ?next) ** seg(next, end, ?rest)
      @        ** links == \seq_concat(\seq_singleton(l), rest);
      @*/

    static void check(int n) { if (n == 1) throw new Undone(); }

    //@ requires item.value |-> _; ensures item.value |-> n; signals_only Undone; guarantees strong;
    static void store(Item item, int n) { check(n); item.value = n; }

    /*@ requires items[*] |-> _ ** n <= items.length
      @     ** (\forall* int k; 0 <= k < n; items[k].value |-> _);
      @ ensures items[*] |-> _ ** (\forall* int k; 0 <= k < n; items[k].value |-> 0);
      @ ensures (\forall int k; 0 <= k < items.length; items[k] == \old(items[k]));
      @*/
    static void clearFront(Item[] items, int n) {
        //@ loop_invariant 0 <= at && (\forall int k; 0 <= k < at && k < n; items[k].value == 0);
        for (int at = 0; at < n; at++) items[at].value = 0;
    }

    //@ requires chain(l, ?n); ensures chain(\result, n + 1);
    static Link push(Link l) { return new Link(l); }
}
