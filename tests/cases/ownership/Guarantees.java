// `strong` and `relaxed` compare locations, also those that a predicate hides.
class Node {
    int val;
    Node next;
}

class Box {
    Node first;
    int uses;
}

class Failure extends Exception {
    Node culprit;
}

class Guarantees {
    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ predicate lseg(Node p, Node r, int n) = p == r && n == 0 || p::Node(_, ?q) ** lseg(q, r, n - 1) inv n >= 0;
      @ predicate zeros(Node p) = p == null || p::Node(0, ?q) ** zeros(q);
      @*/

    //@ requires list(p, ?n); ensures list(p, n);
    static void scribble(Node p) { if (p != null) p.val++; } //~ proved

    //@ requires list(p, ?n); signals (Failure) list(p, n); guarantees strong;
    static void predicateHoldsAgain(Node p) throws Failure { scribble(p); throw new Failure(); } //~ failed strong

    //@ requires list(p, ?n); signals (Failure) list(p, n); guarantees relaxed;
    static void predicateFixesNothing(Node p) throws Failure { scribble(p); throw new Failure(); } //~ failed relaxed

    //@ requires list(p, ?n) && n > 1; guarantees strong;
    static void writesDeepAndDrops(Node p) throws Failure { p.next.val++; throw new Failure(); } //~ failed strong

    //@ requires list(p, ?n) && n > 1; guarantees strong;
    static void writesDeepAndRestores(Node p) throws Failure { //~ proved
        Node third = p.next.next;
        p.next.next = null;
        try {
            throw new Failure();
        } finally {
            p.next.next = third;
        }
    }

    //@ requires list(p, ?n) && n > 1; signals (Failure) list(p, n); guarantees strong;
    static void replacesByEqualNode(Node p) throws Failure { //~ failed strong
        Node copy = new Node();
        copy.val = p.next.val;
        copy.next = p.next.next;
        p.next = copy;
        throw new Failure();
    }

    //@ requires list(p, ?n); guarantees strong;
    static void scribblesOnNewList(Node p) throws Failure { scribble(new Node()); throw new Failure(); } //~ proved

    //@ requires list(p, ?n); guarantees strong;
    static void scribblesOnMixedList(Node p) throws Failure { //~ failed strong
        Node node = new Node();
        node.next = p;
        scribble(node);
        throw new Failure();
    }

    //@ requires list(p, ?n); guarantees strong;
    static void scribblesOnEitherList(Node p, boolean which) throws Failure { //~ failed strong
        scribble(which ? new Node() : p);
        throw new Failure();
    }

    //@ requires list(p, ?n); guarantees strong;
    static void loopMovesOldNodesToNewList(Node p) throws Failure { //~ failed strong
        Node done = new Node();
        //@ loop_invariant list(done, _) ** list(p, _);
        while (p != null) {
            Node rest = p.next;
            p.next = done;
            done = p;
            p = rest;
        }
        throw new Failure();
    }

    //@ requires list(p, ?n); guarantees strong;
    static void loopReachesOldNodesLater(Node p) throws Failure { //~ failed strong
        Node c = new Node();
        c.next = p;
        //@ loop_invariant list(c, _);
        for (; c != null; c = c.next) c.val = 1;
        throw new Failure();
    }

    //@ requires list(p, ?n); ensures list(p, n); guarantees strong;
    static void writesOnTheWayDown(Node p) throws Failure { //~ failed strong
        if (p == null) throw new Failure();
        p.val++;
        writesOnTheWayDown(p.next);
    }

    //@ requires list(p, ?n); ensures list(p, n); guarantees strong;
    static void undoesOnTheWayUp(Node p) throws Failure { //~ proved
        if (p == null) return;
        if (p.val == 0) throw new Failure();
        p.val++;
        try {
            undoesOnTheWayUp(p.next);
        } catch (Failure e) {
            p.val--;
            throw e;
        }
    }

    //@ requires list(p, ?n); ensures list(p, n); guarantees strong;
    static void throwsOnTheWayUp(Node p) throws Failure { //~ failed strong
        if (p == null) return;
        throwsOnTheWayUp(p.next);
        if (p.val++ == 0) { p.val--; throw new Failure(); }
    }

    //@ requires list(a, ?n) ** list(b, ?m); guarantees strong;
    static void twoStrongCalls(Node a, Node b) throws Failure { //~ failed strong
        undoesOnTheWayUp(a);
        undoesOnTheWayUp(b);
    }

    //@ requires list(p, ?n); ensures list(p, n); guarantees strong except val;
    static void exemptsValues(Node p) throws Failure { //~ proved
        if (p != null) p.val = 1;
        throw new Failure();
    }

    //@ requires p::Node(0, null); ensures \result == 0;
    static int exemptValueSurvives(Node p) { //~ failed postcondition|permission
        try { exemptsValues(p); } catch (Failure e) { return p.val; }
        return 0;
    }

    //@ requires zeros(p); ensures zeros(p); guarantees strong except val;
    static void exemptsZeros(Node p) throws Failure { //~ proved
        if (p != null) p.val = 1;
        throw new Failure();
    }

    //@ requires zeros(p); ensures zeros(p);
    static void exemptPredicateSurvives(Node p) { //~ failed postcondition
        try { exemptsZeros(p); } catch (Failure e) {}
    }

    //@ requires b.first |-> ?p ** list(p, _); guarantees strong except first;
    static void exemptsWhatFieldPointsTo(Box b) throws Failure { scribble(b.first); throw new Failure(); } //~ failed strong

    //@ requires list(p, ?n); ensures list(p, n);
    static void losesListOnThrow(Node p) throws Failure { if (p != null) p.next = p; throw new Failure(); } //~ proved

    //@ requires list(p, ?n); ensures list(p, n);
    static void usesLostList(Node p) { //~ failed postcondition
        try { losesListOnThrow(p); } catch (Failure e) {}
    }

    //@ requires p::Node(_, _); signals (Failure e) e.culprit |-> p ** p::Node(_, _); guarantees strong;
    static void blames(Node p) throws Failure { //~ proved
        Failure failure = new Failure();
        failure.culprit = p;
        throw failure;
    }

    //@ requires p::Node(_, _); ensures \result == p || \result == null;
    static Node readsException(Node p) { //~ proved
        try { blames(p); } catch (Failure e) { return e.culprit; }
        return null;
    }

    //@ requires p::Node(_, _); signals (Failure) p::Node(_, _) ** p::Node(_, _);
    static void getsNodeBackTwice(Node p) throws Failure { blames(p); } //~ failed postcondition

    //@ requires b.uses |-> ?u ** b.first |-> _ && u < 9; signals (Failure) b.uses |-> u + 1; guarantees relaxed;
    static void dropsWhatItChanged(Box b) throws Failure { b.uses++; b.first = null; throw new Failure(); } //~ failed relaxed

    //@ requires b.first |-> _; signals (Failure) b.first |-> ?p ** p::Node(0, null); guarantees relaxed;
    static void newNodeIsNotFixed(Box b) throws Failure { b.first = new Node(); throw new Failure(); } //~ failed relaxed

    /*@ requires b.uses |-> ?u && 0 < u && u < 9;
      @ signals (Failure) b.uses |-> u + 1 || b.uses |-> 0;
      @ guarantees relaxed;
      @*/
    static void twoOutcomes(Box b) throws Failure { b.uses++; throw new Failure(); } //~ failed relaxed

    //@ requires list(p, ?n); guarantees strong;
    static void blockHidesTheWrite(Node p) throws Failure { //~ failed strong
        //@ requires list(p, n); ensures list(p, n);
        { if (p != null) p.val++; }
        throw new Failure();
    }
}
