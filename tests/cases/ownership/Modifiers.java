//~ options: --oom
// Ownership together with ghost and model fields, resources, suppression and failing allocation.
import java.util.function.IntSupplier;

class Node {
    int val;
    Node next;
    //@ ghost int marks;
    //@ model int twice;
    //@ represents twice = 2 * val;
}

class Handle implements AutoCloseable {
    Node node;

    //@ requires node |-> ?n ** n.val |-> _;
    public void close() { node.val = 1; } //~ proved
}

record Pair(Node left, Node right) {
}

class Modifiers {
    static final Node SHARED = new Node();

    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ predicate marked(Node p) = p.marks |-> 1;
      @ predicate both(Pair p) = p.left().val |-> 0 ** p.right().val |-> 0;
      @*/

    //@ requires list(p, ?n) && n > 0; ensures list(p, n + 1); guarantees strong;
    static void allocatesFirst(Node p) { //~ failed exception
        Node node = new Node();
        node.next = p.next;
        p.next = node;
    }

    //@ requires list(p, ?n) && n > 0; ensures list(p, n + 1); signals_only OutOfMemoryError; guarantees strong;
    static void admitsRunningOut(Node p) { //~ proved
        Node node = new Node();
        node.next = p.next;
        p.next = node;
    }

    //@ requires list(p, ?n) && n > 0; ensures list(p, n + 1); signals_only OutOfMemoryError; guarantees strong;
    static void allocatesLast(Node p) { //~ failed strong
        Node rest = p.next;
        p.next = null;
        p.next = new Node();
        p.next.next = rest;
    }

    //@ requires p::Node(_, _);
    static void ghostComesWithNode(Node p) { //~ failed permission
        //@ set p.marks = 1;
    }

    //@ requires marked(p); ensures marked(p);
    static void unmarks(Node p) { //~ failed postcondition
        //@ set p.marks = 0;
    }

    //@ requires p.val |-> 1; ensures p.val |-> _ && p.twice == 2;
    static void modelFollowsCell(Node p) { p.val = 2; } //~ failed postcondition

    //@ requires p.val |-> 1; ensures p.val |-> _ && p.twice == 4;
    static void modelReadsCell(Node p) { p.val = 2; } //~ proved

    //@ requires h.node |-> ?n ** n.val |-> 0; ensures n.val |-> 0;
    static void hiddenCloseTakesCells(Handle h) { try (h) {} } //~ failed postcondition

    //@ requires emp;
    static void finalStaticIsNotOwned() { if (SHARED != null) SHARED.val = 1; } //~ failed permission

    //@ requires n.val |-> 0; ensures both(\result); signals_only OutOfMemoryError;
    static Pair pairsWithItself(Node n) { return new Pair(n, n); } //~ failed postcondition

    //@ requires a.val |-> 0 ** b.val |-> 0; ensures both(\result); signals_only OutOfMemoryError;
    static Pair pairs(Node a, Node b) { return new Pair(a, b); } //~ proved

    //@ requires p.val |-> 0; ensures p.val |-> 0; signals_only RuntimeException, Error;
    static void queryWrites(Node p) { ask(() -> p.val++); } //~ failed postcondition|permission

    private static int ask(IntSupplier supplier) { return supplier.getAsInt(); }

    //@ requires p.val |-> 0; ensures p.val |-> 0; signals_only RuntimeException, Error;
    static void queryWritesBehindContract(Node p) { askClosed(() -> p.val++); }

    //@ requires emp && supplier != null; signals_only RuntimeException, Error;
    static int askClosed(IntSupplier supplier) { return supplier.getAsInt(); } //~ failed permission

    //@ requires p.val |-> 0; ensures p.val |-> 0;
    static void finallyRunsAfterReturn(Node p) { try { return; } finally { p.val = 1; } } //~ failed postcondition

    //@ requires p.val |-> 0; ensures (\forall int i; 0 <= i && i < 2; p.val == i) ** p.val |-> _;
    static void quantifiesOverCell(Node p) {} //~ failed postcondition

    //@ requires p.val |-> _; ensures p.val |-> ?v && (\forall int i; i > v ==> i > 5);
    static void witnessUnderQuantifier(Node p) { p.val = 4; } //~ failed postcondition

    //@ requires p.val |-> _; ensures b ==> p.val |-> 1;
    static void conditionalPostcondition(Node p, boolean b) { p.val = b ? 1 : 2; } //~ proved

    //@ requires p.val |-> _;
    static void usesWhatWasNotReturned(Node p, boolean b) { conditionalPostcondition(p, b); p.val = 3; } //~ failed permission

    //@ requires b ==> p.val |-> _;
    static void conditionalPrecondition(Node p, boolean b) { if (b) p.val = 1; } //~ proved

    //@ requires p != null && p.val == 0; ensures p.val == 0;
    static void openCallerHandsOverConditionally(Node p, boolean b) { conditionalPrecondition(p, b); } //~ failed postcondition

    //@ requires p.val |-> _ || q.val |-> _;
    static void takesEither(Node p, Node q) {} //~ proved

    //@ requires p.val |-> _ ** q.val |-> _; ensures p.val |-> _ ** q.val |-> _;
    static void keepsBoth(Node p, Node q) { takesEither(p, q); } //~ failed postcondition
}
