// Class invariants, constructors, overrides and lambdas.
class Base {
    int size;
    //@ invariant size >= 0;

    //@ assignable \nothing;
    //@ ensures size == 0;
    Base() {} //~ proved

    Base(int n) { size = n; } //~ failed invariant

    void clear() { size = 0; } //~ proved

    void fill() { size = 100; } //~ failed invariant

    //@ ensures size <= \old(size);
    void shrink() { size /= 2; } //~ proved

    //@ guarantees strong;
    void resize(int n) { if (n < 0 || n > 10) throw new IllegalArgumentException(); size = n; } //~ proved

    //@ ensures true;
    void tidy() {} //~ proved

    private void spoil() { size = -1; }

    void spoilsAndMends() { spoil(); size = 0; } //~ proved

    void callsWhileSpoilt() { spoil(); shrink(); size = 0; } //~ failed precondition
}

class Small extends Base {
    int extra;
    //@ invariant size <= 10;

    //@ ensures extra == 0;
    Small() {} //~ proved

    void shrink() { size = 1; } //~ failed postcondition

    void resize(int n) { size = 0; super.resize(n); } //~ failed strong|relaxed

    /*@ helper @*/ void tidy() { size = -1; } //~ failed invariant
}

class NeedsMore { //~ failed invariant
    int count;
    //@ invariant count > 0;
}

record Span(int from, int to) {
    //@ invariant from <= to;

    Span { if (from > to) throw new IllegalArgumentException(); } //~ proved
}

record LooseSpan(int from, int to) { //~ failed invariant
    //@ invariant from <= to;
}

class Early {
    Early() { start(); }

    void start() {}
}

class Late extends Early {
    final int[] slots = new int[2];
    int seen;

    //@ guarantees nothrow;
    Late() {} //~ failed exception

    void start() { seen = slots.length; }
}

class Announcer {
    //@ assignable \nothing;
    Announcer() { announce(); } //~ proved

    void announce() {}
}

class Listener extends Announcer {
    int heard;

    //@ ensures heard == 0;
    Listener() {} //~ failed postcondition

    void announce() { heard = 1; }
}

interface Source {
    //@ requires n >= 0;
    //@ ensures \result >= 0;
    int next(int n);
}

class Plain { public int next(int n) { return n - 1; } }

class Adapted extends Plain implements Source {} //~ failed postcondition

class Demanding implements Source {
    //@ also requires n > 5; ensures \result > 0;
    public int next(int n) { return 10 / n + 1; } //~ failed exception
}

interface Sink<T> {
    //@ requires item != null;
    //@ guarantees nothrow;
    void take(T item);
}

class Inheritance implements Sink<String> {
    public void take(String item) { if (item.isEmpty()) throw new IllegalStateException(); } //~ failed exception

    static int negate(int n) { return -n; }

    static Source half() {
        return n -> n / 2; //~ proved
    }

    static Source successor() {
        return n -> n + 1; //~ failed postcondition
    }

    static Source negation() {
        return Inheritance::negate; //~ failed postcondition
    }

    //@ requires s != null;
    //@ ensures \result >= 0;
    static int uses(Source s) { return s.next(1); } //~ proved

    //@ requires s != null;
    static int misuses(Source s) { return s.next(-1); } //~ failed precondition

    //@ requires b != null && \invariant_for(b);
    //@ ensures b.size >= 0;
    static void withInvariant(Base b) { b.shrink(); } //~ proved

    //@ requires b != null && b.size >= 0;
    static void withPartOfIt(Base b) { b.shrink(); } //~ failed precondition

    static class Shape { int corners() { return 0; } }

    static class Square extends Shape { int corners() { return 4; } }

    //@ requires s != null;
    //@ ensures \result == 0 || \result == 4;
    static int anyShape(Shape s) { return s.corners(); } //~ proved

    //@ requires s != null;
    //@ ensures \result == 0;
    static int baseShape(Shape s) { return s.corners(); } //~ failed postcondition

    enum Side { LEFT, RIGHT }

    //@ requires s != null;
    //@ ensures \result == (s == Side.LEFT ? 1 : 2);
    static int bySide(Side s) { return switch (s) { case LEFT -> 1; case RIGHT -> 2; }; } //~ proved

    //@ ensures \result == 1 || \result == 2;
    static int byNullSide(Side s) { return switch (s) { case LEFT -> 1; case RIGHT -> 2; }; } //~ failed exception

    static abstract sealed class Tree permits Leaf, Fork {}

    static final class Leaf extends Tree {}

    static final class Fork extends Tree {}

    //@ requires t != null;
    //@ guarantees nothrow;
    static Object climb(Tree t) { return t instanceof Leaf ? t : (Fork) t; } //~ proved

    sealed interface Coin permits Head, Tail {}

    record Head() implements Coin {}

    record Tail() implements Coin {}

    //@ requires c != null;
    //@ guarantees nothrow;
    static Object toss(Coin c) { return c instanceof Head ? c : (Tail) c; } //~ proved

    //@ requires c != null;
    //@ guarantees nothrow;
    static Object tossTail(Coin c) { return (Tail) c; } //~ failed exception
}

class Registry {
    static int count;
    //@ static invariant count >= 0;

    static void reset() { count = 0; } //~ proved

    static void add() { count++; } //~ failed invariant

    //@ ensures true;
    void touch() {} //~ proved
}

class CarelessRegistry extends Registry {
    void touch() { count = -1; } //~ failed invariant
}
