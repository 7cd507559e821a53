// Contracts of inner and local classes name what their code can name.

class Nesting {
    int limit;

    record Range(int low, int high) {}

    class Inner {
        //@ ensures \result == limit && \result == Nesting.this.limit;
        int outerField() { return limit; } //~ proved

        //@ ensures \result == limit;
        int otherValue() { return 0; } //~ failed postcondition
    }

    static void local(int step) {
        class Stepper {
            //@ ensures \result == step;
            int captured() { return step; } //~ proved

            //@ ensures \result == step;
            int negated() { return -step; } //~ failed postcondition
        }
    }

    //@ requires range != null && range.low() < range.high();
    //@ ensures \result < range.high();
    static int accessor(Range range) { return range.low(); } //~ proved

    //@ requires range != null && range.low() <= range.high();
    //@ ensures \result < range.high();
    static int accessorOfEmpty(Range range) { return range.low(); } //~ failed postcondition

    //@ ensures o instanceof Nesting ==> \result == ((Nesting) o).limit;
    static int cast(Object o) { return o instanceof Nesting n ? n.limit : 0; } //~ proved

    //@ ensures ((Nesting) o) instanceof Nesting || o == null;
    static void castProvesNothing(Object o) {} //~ failed postcondition
}
