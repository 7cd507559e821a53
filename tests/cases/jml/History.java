class History {
    int count;
    //@ initially count == 0;
    //@ constraint count >= \old(count);

    History() {} //~ proved

    History(int start) { count = start; } //~ failed invariant

    //@ requires count < 100;
    //@ assignable count;
    void up() { count++; } //~ proved

    void down() { count--; } //~ failed invariant

    void downAndThrow() { //~ failed invariant
        count = 0;
        throw new IllegalStateException();
    }

    //@ requires h != null && h.count == 5;
    //@ ensures h.count >= 5;
    static void client(History h) { h.up(); } //~ proved

    //@ requires h != null && h.count == 5;
    //@ ensures h.count > 5;
    static void hopeful(History h) { h.up(); } //~ failed postcondition
}

class Heir extends History {
    Heir() { count = 1; } //~ failed invariant

    void reset() { count = 0; } //~ failed invariant
}
