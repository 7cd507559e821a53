// `accessible` frames a call in code as it does one in a contract, and covers copies of arrays.
final class CallsInCode {
    int weight;
    CallsInCode next;
    int[] marks;

    //@ accessible next, next.weight;
    /*@ pure @*/ int nextWeight() { return next == null ? 0 : next.weight; } //~ proved

    //@ requires other != null && other != next;
    //@ ensures \result;
    boolean missed(CallsInCode other) { //~ proved
        int before = nextWeight();
        other.weight = 1;
        return before == nextWeight();
    }

    //@ requires other != null;
    //@ ensures \result;
    boolean hit(CallsInCode other) { //~ failed postcondition
        int before = nextWeight();
        other.weight = 1;
        return before == nextWeight();
    }

    //@ requires marks != null;
    //@ accessible marks, marks[*];
    /*@ pure @*/ int[] copy() { return marks.clone(); } //~ proved

    //@ requires marks != null;
    //@ accessible marks;
    /*@ pure @*/ int[] copyUnlisted() { return marks.clone(); } //~ failed frame
}
