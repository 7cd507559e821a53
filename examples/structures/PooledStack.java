// A stack whose nodes come from an allocator that can run out. The helper that pushes a batch is
// `relaxed`: it says exactly what a failure leaves behind. Its caller undoes that, and is `strong`.
class PooledStack {
    static class Node {
        int val;
        Node next;
    }

    static class Exhausted extends Exception {
    }

    static class Pool {
        int spare;

        /*@ requires spare |-> ?s;
          @ ensures  spare |-> s - 1 ** \result::Node(_, null) && s > 0 && \fresh(\result);
          @ signals (Exhausted) s <= 0;
          @ guarantees strong;
          @*/
        Node allocate() throws Exhausted {
            if (spare <= 0) throw new Exhausted();
            spare--;
            return new Node();
        }
    }

    Node top;

    /*@ predicate list(Node p, int n) = p == null && n == 0
      @                              || p::Node(_, ?q) ** list(q, n - 1)
      @     inv n >= 0;
      @ predicate lseg(Node p, Node r, int n) = p == r && n == 0
      @                                      || p::Node(_, ?q) ** lseg(q, r, n - 1)
      @     inv n >= 0;
      @*/

    // Allocates first and links afterwards, so there is nothing to undo.
    /*@ requires top |-> ?t ** list(t, ?n) ** pool.spare |-> ?s;
      @ ensures  top |-> ?u ** list(u, n + 1) ** pool.spare |-> s - 1;
      @ guarantees strong;
      @*/
    void push(Pool pool, int val) throws Exhausted {
        Node node = pool.allocate();
        node.val = val;
        node.next = top;
        top = node;
    }

    // A chain of `count` new nodes that leads to `rest`. A failure has drained the pool.
    /*@ requires pool.spare |-> ?s && s >= 0 && count >= 0;
      @ ensures  pool.spare |-> s - count ** lseg(\result, rest, count);
      @ signals (Exhausted) pool.spare |-> 0 && s < count;
      @ guarantees relaxed;
      @*/
    private static Node chain(Pool pool, int count, int val, Node rest) throws Exhausted {
        Node first = rest;
        //@ loop_invariant pool.spare |-> s - i ** lseg(first, rest, i) && i <= count && i <= s;
        for (int i = 0; i < count; i++) {
            Node node = pool.allocate();
            node.val = val;
            node.next = first;
            first = node;
        }
        return first;
    }

    // All or nothing.
    /*@ requires top |-> ?t ** list(t, ?n) ** pool.spare |-> ?s && s >= 0 && count >= 0;
      @ ensures  top |-> ?u ** list(u, n + count) ** pool.spare |-> s - count;
      @ signals (Exhausted) s < count;
      @ guarantees strong;
      @*/
    void pushCopies(Pool pool, int count, int val) throws Exhausted {
        int spare = pool.spare;
        try {
            top = chain(pool, count, val, top);
        } catch (Exhausted e) {
            pool.spare = spare;
            throw e;
        }
    }
}
