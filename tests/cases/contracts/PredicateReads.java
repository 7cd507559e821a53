// A predicate reads only what it owns.
class PredicateReads {
    static class Cell { int value; }

    static /*@ pure @*/ boolean isSmall(int n) { return n < 10; }

    //@ predicate positive(Cell c) = c::Cell(_) && c.value > 0;
    //@ predicate peeks(Cell c) = c != null && c.value > 0;
    //@ predicate small(Cell c) = c::Cell(?v) && isSmall(v);

    //@ requires positive(c);
    //@ ensures \result > 0;
    static int readsOwned(Cell c) { return c.value; } //~ proved

    //@ requires positive(c);
    //@ ensures positive(c);
    static void breaksOwned(Cell c) { c.value = 0; } //~ failed postcondition

    //@ requires peeks(c) ** c.value |-> _;
    //@ ensures peeks(c);
    static void breaksUnowned(Cell c) { c.value = 0; } //~ failed permission

    //@ requires small(c);
    //@ ensures \result < 10;
    static int callsPure(Cell c) { return c.value; } //~ proved

    //@ requires small(c);
    //@ ensures \result < 9;
    static int claimsMore(Cell c) { return c.value; } //~ failed postcondition
}
