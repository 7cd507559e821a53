// What a spatial loop invariant frames, and what it must not.
class Node {
    int val;
    Node next;
}

class Loops {
    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ predicate lseg(Node p, Node r, int n) = p == r && n == 0 || p::Node(_, ?q) ** lseg(q, r, n - 1) inv n >= 0;
      @ predicate zeros(Node p) = p == null || p::Node(0, ?q) ** zeros(q);
      @*/

    //@ requires list(p, ?n) ** total.val |-> 0; ensures total.val |-> 0;
    static void writesTheFrame(Node p, Node total) { //~ failed permission
        //@ loop_invariant list(p, _);
        for (; p != null; p = p.next) total.val++;
    }

    //@ requires list(p, ?n) ** total.val |-> 0; ensures total.val |-> 0;
    static void keepsTheFrame(Node p, Node total) { //~ proved
        //@ loop_invariant list(p, _);
        for (; p != null; p = p.next) p.val++;
    }

    //@ requires list(p, ?n) ** zeros(q); ensures zeros(q);
    static void keepsFramedPredicate(Node p, Node q) { //~ proved
        //@ loop_invariant list(p, _);
        for (; p != null; p = p.next) p.val++;
    }

    //@ requires p::Node(0, null); ensures \result == 0;
    static int valueSurvivesLoop(Node p) { //~ failed postcondition
        //@ loop_invariant lseg(p, c, _) ** list(c, _);
        for (Node c = p; c != null; c = c.next) c.val = 1;
        return p.val;
    }

    //@ requires zeros(p) && p != null; ensures zeros(p);
    static void breaksPredicateWithNoInvariant(Node p, int rounds) { //~ failed loop-invariant|postcondition
        for (int i = 0; i < rounds; i++) p.val = i;
    }

    //@ requires p::Node(_, ?q) ** list(q, 1); ensures list(p, 2);
    static void unlinksWithNoInvariant(Node p, int rounds) { //~ failed loop-invariant|postcondition
        for (int i = 0; i < rounds; i++) if (i == 5) p.next = null;
    }

    //@ requires list(p, _);
    static void swallow(Node p) {} //~ proved

    //@ requires list(p, _);
    static void handsOverEachRound(Node p, int rounds) { //~ failed loop-invariant|precondition
        for (int i = 0; i < rounds; i++) swallow(p);
    }

    //@ requires list(p, ?n); ensures list(p, n);
    static void breaksOutHalfWay(Node p) { //~ failed postcondition
        //@ loop_invariant lseg(p, c, ?k) ** list(c, n - k);
        for (Node c = p; c != null; c = c.next) {
            Node rest = c.next;
            c.next = null;
            if (c.val == 0) break;
            c.next = rest;
        }
    }

    //@ requires list(p, ?n); ensures list(p, n);
    static void finallyMends(Node p) { //~ proved
        //@ loop_invariant lseg(p, c, ?k) ** list(c, n - k);
        for (Node c = p; c != null; c = c.next) {
            Node rest = c.next;
            c.next = null;
            try {
                if (c.val == 0) break;
                if (c.val == 1) continue;
            } finally {
                c.next = rest;
            }
        }
    }

    //@ requires list(p, ?n); ensures list(p, n);
    static void continuesHalfWay(Node p) { //~ failed loop-invariant
        //@ loop_invariant lseg(p, c, ?k) ** list(c, n - k);
        outer: for (Node c = p; c != null; c = c.next) {
            Node rest = c.next;
            c.next = null;
            for (int i = 0; i < 3; i++) if (i == c.val) continue outer;
            c.next = rest;
        }
    }

    //@ requires list(p, ?n); ensures list(p, n);
    static void invariantIsFalseAtFirst(Node p) { //~ failed loop-invariant
        //@ loop_invariant list(p, n) ** list(p, n);
        while (p != null) {}
    }

    //@ requires emp; ensures list(\result, 2);
    static Node roundsShareOneNode() { //~ failed loop-invariant|permission
        Node node = new Node();
        Node first = null;
        //@ loop_invariant list(first, i) && i <= 2;
        for (int i = 0; i < 2; i++) {
            node.next = first;
            first = node;
        }
        return first;
    }

    //@ requires emp; ensures \result;
    static boolean earlierRoundsMakeNothing() { //~ failed postcondition
        Node first = null;
        //@ loop_invariant list(first, i) && i <= 2;
        for (int i = 0; i < 2; i++) {
            Node node = new Node();
            node.next = first;
            first = node;
        }
        return first.next == null;
    }

    // A segment from a node to itself may be a whole ring.
    //@ requires lseg(p, p, ?n); ensures n == 0;
    static void closedSegmentIsEmpty(Node p) {} //~ failed postcondition

    //@ requires lseg(p, r, ?n) && n < 9; ensures \result == n;
    static int countsLasso(Node p, Node r) { //~ failed postcondition
        int count = 0;
        //@ loop_invariant lseg(p, r, n - count);
        for (; p != r; p = p.next) count++;
        return count;
    }

    //@ requires p::Node(_, p);
    static void ringHasAnEnd(Node p) { //~ failed termination
        //@ loop_invariant p::Node(_, p);
        //@ decreases 1;
        while (p != null) p = p.next;
    }

    //@ requires list(p, ?n); ensures list(p, n); decreases n;
    static void recursOnSameList(Node p) { if (p != null) recursOnSameList(p); } //~ failed termination

    //@ requires list(p, ?n) && n > 0; ensures list(p, n);
    static void doWhileSkipsNoRound(Node p) { //~ failed postcondition|loop-invariant
        //@ loop_invariant list(p, n);
        do { p.next = null; } while (false);
    }

    //@ requires list(p, ?n) && n > 0; ensures list(p, n);
    static void assertionTakesNothing(Node p) { //~ proved
        //@ assert p::Node(_, ?q) ** list(q, n - 1);
    }

    //@ requires list(p, ?n) && n > 0;
    static void assertionOwnsTwice(Node p) { //~ failed assertion
        //@ assert p::Node(_, _) ** list(p, n);
    }

    //@ requires p.val |-> _ ** q.val |-> 0; ensures q.val |-> 0;
    static void blockWritesTheFrame(Node p, Node q) { //~ failed permission
        //@ requires p.val |-> _; ensures p.val |-> _;
        { q.val = 1; }
    }

    //@ requires zeros(p) && p != null; ensures zeros(p);
    static void openBlockBreaksPredicate(Node p) { //~ unknown unsupported
        //@ ensures true;
        { p.val = 1; }
    }
}
