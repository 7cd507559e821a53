// Closed contracts on constructors, overrides and class invariants.
class Node {
    int val;
    Node next;
}

class Base {
    int count;

    //@ invariant count |-> ?c && c >= 0;

    //@ ensures count == 0;
    Base() {} //~ proved

    //@ ensures count == 0;
    void reset() { count = 0; } //~ proved

    //@ guarantees nothrow;
    void callsWhileBroken() { count = -1; reset(); } //~ failed precondition|invariant

    //@ guarantees noleak;
    void throwsBroken() { count = -1; throw new IllegalStateException(); } //~ proved

    //@ guarantees nothrow;
    void trustsBroken() { //~ failed invariant
        try { throwsBroken(); } catch (Throwable e) {}
    }

    //@ requires \invariant_for(other); ensures \invariant_for(other) && count == 0 && other.count == 1;
    void differsFrom(Base other) { count = 0; other.count = 1; } //~ proved

    //@ guarantees nothrow;
    void differsFromItself() { differsFrom(this); } //~ failed precondition

    //@ requires emp && other != null;
    static void callsStranger(Base other) { other.reset(); } //~ failed precondition|invariant
}

class Shape {
    int size;

    //@ requires size |-> _; ensures size |-> 0;
    void clear() { size = 0; } //~ proved
}

class Greedy extends Shape {
    int more;

    void clear() { size = 0; more = 0; } //~ failed permission
}

class Lazy extends Shape {
    void clear() {} //~ failed postcondition
}

class Owner {
    int size;

    //@ invariant size |-> _;

    //@ guarantees nothrow;
    void touch() { size++; } //~ proved
}

class BigOwner extends Owner {
    int more;

    //@ invariant more |-> _;

    void touch() { more++; } //~ proved

    //@ requires o.size |-> _ ** o.more |-> 0; ensures o.more |-> 0;
    static void keepsSubclassField(BigOwner o) { Owner seen = o; seen.touch(); } //~ failed postcondition

    //@ requires o.size |-> _;
    static void forgetsSubclass(Owner o) { o.touch(); } //~ failed precondition|invariant
}

class Shadow extends Node {
    int val;

    //@ requires s::Node(_, _);
    static void writesHidingField(Shadow s) { s.val = 1; } //~ failed permission

    //@ requires s::Shadow(1, _, 2); ensures \result == 2;
    static int readsHidingField(Shadow s) { return s.val; } //~ proved
}

class Wrapper {
    Node node;

    //@ requires given.val |-> _; ensures node |-> given;
    Wrapper(Node given) { given.val = 1; node = given; } //~ proved

    //@ requires emp;
    Wrapper() { node = new Node(); } //~ proved

    //@ requires n.val |-> 0; ensures n.val |-> 0;
    static void keepsArgument(Node n) { new Wrapper(n); } //~ failed postcondition

    //@ requires emp; ensures \result.node |-> null;
    static Wrapper keepsDroppedField() { return new Wrapper(); } //~ failed postcondition

    //@ ensures \result.node == null;
    static Wrapper openKeepsDroppedField() { return new Wrapper(); } //~ failed postcondition
}

class Fixed {
    final int key;
    Fixed next;

    //@ predicate keyed(Fixed p, int k) = p.next |-> _ && p.key == k;

    //@ requires emp; ensures keyed(this, key);
    Fixed(int key) { this.key = key; } //~ proved

    //@ requires emp; ensures keyed(this, 0);
    Fixed() { key = 5; } //~ failed postcondition

    //@ requires emp; ensures this::Fixed(0, _);
    Fixed(boolean isLate) { key = 5; } //~ failed postcondition

    //@ requires emp; ensures false;
    Fixed(long unused) { //~ failed postcondition|assertion
        //@ assert keyed(this, 0);
        key = 5;
    }

    //@ requires keyed(p, ?k); ensures \result == k;
    static int keyOf(Fixed p) { return p.key; } //~ proved

    //@ requires emp; ensures \result == 4;
    static int otherKey() { return keyOf(new Fixed(3)); } //~ failed postcondition
}

class Buffer {
    final int[] items = new int[4];

    //@ predicate valid(Buffer b) = b.items[*] |-> _ && b.items.length == 4;

    //@ requires valid(this); ensures valid(this);
    void writesLast() { items[3] = 1; } //~ proved

    //@ requires valid(this) && other != null && other.items != null && other.items.length == 4;
    void writesOthers(Buffer other) { other.items[3] = 1; } //~ failed permission
}

class Reader {
    static int limit;

    //@ predicate below(int n) = emp && n < limit;
    //@ predicate peeks(Node p) = p.next |-> _ && p.val == 0;

    //@ requires Reader.limit |-> _ ** below(n); ensures below(n);
    static void lowersLimit(int n) { limit = Integer.MIN_VALUE; } //~ failed permission

    //@ requires p.val |-> _ ** peeks(p); ensures peeks(p);
    static void changesPeeked(Node p) { p.val = 1; } //~ failed permission

    //@ requires p.val |-> ?v; ensures p.val |-> v && \result == v;
    static /*@ pure @*/ int valueOf(Node p) { return p.val; } //~ proved

    //@ requires p.val |-> _; ensures p.val |-> _ && valueOf(p) == \old(valueOf(p));
    static void pureCallIsConstant(Node p) { p.val++; } //~ failed postcondition
}
