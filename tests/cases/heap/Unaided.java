// No lemma is written here: the prover finds those that join and split segments.
class Node {
    int val;
    Node next;
}

class Link {
    Link prev;
    Link next;
}

class Unaided {
    /*@ predicate list(Node p, int n) = p == null && n == 0
      @                              || p::Node(_, ?q) ** list(q, n - 1);
      @ predicate lseg(Node p, Node r, int n) = p == r && n == 0
      @                                      || p::Node(_, ?q) ** lseg(q, r, n - 1);
      @ predicate acyclic(Node p, Node r) = p == r
      @                                  || p != r ** p::Node(_, ?q) ** acyclic(q, r);
      @ predicate items(Node p, Node r, \seq s) = p == r && s == \seq_empty
      @     || p::Node(?v, ?q) ** items(q, r, ?rest) && s == \seq_concat(\seq_singleton(v), rest);
      @ predicate rising(Node p, Node r, int lo, int hi) = p == r && lo == hi
      @     || p::Node(?v, ?q) ** rising(q, r, v, hi) && lo <= v;
      @*/

    /*@ requires list(p, ?n) && n <= Integer.MAX_VALUE;
      @ ensures  list(p, n) && \result == n;
      @*/
    static int length(Node p) { //~ proved
        int count = 0;
        //@ loop_invariant lseg(p, c, count) ** list(c, n - count);
        for (Node c = p; c != null; c = c.next) count++;
        return count;
    }

    /*@ requires lseg(a, b, ?n) ** lseg(b, c, ?m);
      @ ensures  lseg(a, c, n + m);
      @*/
    static void join(Node a, Node b, Node c) { //~ proved
    }

    /*@ requires lseg(a, b, ?n) ** lseg(b, c, ?m);
      @ ensures  lseg(a, c, n + m + 1);
      @*/
    static void joinMiscounted(Node a, Node b, Node c) { //~ failed postcondition
    }

    /*@ requires list(p, ?n) && 0 <= k && k <= n;
      @ ensures  lseg(p, ?middle, k) ** list(middle, n - k);
      @*/
    static void split(Node p, int k) { //~ proved
    }

    /*@ requires list(p, ?n) && 0 <= k;
      @ ensures  lseg(p, ?middle, k) ** list(middle, n - k);
      @*/
    static void splitAnywhere(Node p, int k) { //~ failed postcondition
    }

    /*@ requires lseg(p, r, ?n) && n > 0;
      @ ensures  lseg(p, ?last, n - 1) ** last::Node(_, r);
      @*/
    static void lastNode(Node p, Node r) { //~ proved
    }

    /*@ requires acyclic(a, b) ** acyclic(b, c) ** c::Node(_, _);
      @ ensures  acyclic(a, c) ** c::Node(_, _);
      @*/
    static void joinBeforeNode(Node a, Node b, Node c) { //~ proved
    }

    /*@ requires acyclic(a, b) ** acyclic(b, c) ** c::Node(_, _);
      @ ensures  acyclic(a, c) ** c::Node(_, null);
      @*/
    static void joinBeforeLastNode(Node a, Node b, Node c) { //~ failed postcondition
    }

    /*@ requires items(a, b, ?s) ** items(b, c, ?t);
      @ ensures  items(a, c, \seq_concat(s, t));
      @*/
    static void joinContents(Node a, Node b, Node c) { //~ proved
    }

    /*@ requires items(a, b, ?s) ** items(b, c, ?t);
      @ ensures  items(a, c, \seq_concat(t, s));
      @*/
    static void joinContentsSwapped(Node a, Node b, Node c) { //~ failed postcondition
    }

    /*@ requires rising(a, b, ?lo, ?mid) ** rising(b, c, mid, ?hi);
      @ ensures  rising(a, c, lo, hi);
      @*/
    static void joinSorted(Node a, Node b, Node c) { //~ proved
    }

    /*@ requires rising(a, b, ?lo, _) ** rising(b, c, _, ?hi);
      @ ensures  rising(a, c, lo, hi);
      @*/
    static void joinUnsorted(Node a, Node b, Node c) { //~ failed postcondition
    }

    /*@ predicate chain(Link first, Link before, Link last, Link end, int n) =
      @        first == end && last == before && n == 0
      @     || first::Link(before, ?q) ** chain(q, first, last, end, n - 1);
      @*/

    /*@ requires chain(head, null, tail, null, ?n) && n > 1;
      @ ensures  chain(head, null, \result, null, n - 1);
      @*/
    static Link removeLast(Link head, Link tail) { //~ proved
        Link before = tail.prev;
        before.next = null;
        return before;
    }

    /*@ requires chain(head, null, tail, null, ?n) && n > 1;
      @ ensures  chain(head, null, \result, null, n - 1);
      @*/
    static Link removeLastStillLinked(Link head, Link tail) { //~ failed postcondition
        return tail.prev;
    }
}
