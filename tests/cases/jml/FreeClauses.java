class FreeClauses {
    int f;
    int g;
    //@ invariant_free g > 0;

    //@ requires_free n > 0;
    //@ ensures \result > 0;
    //@ ensures_free f == 42;
    //@ assignable f;
    int taken(int n) { return n; } //~ proved

    //@ assignable f;
    //@ assignable_free g;
    void overlooked() { g++; } //~ proved

    //@ assignable \nothing;
    //@ assignable_free g;
    void noticed() { f++; } //~ failed frame

    //@ ensures f == 42 && \result > 0 && g == \old(g) && g > 0;
    int caller() { return taken(-1); } //~ proved

    //@ ensures f == \old(f);
    void beyond() { taken(1); } //~ failed postcondition

    //@ requires_free n > 0 && n < 0;
    void contradictory(int n) {} //~ failed vacuous

    //@ ensures \result > 5;
    static int loop(int a, int n) { //~ proved
        //@ loop_invariant_free a > 5;
        for (int i = 0; i < n; i++) a ^= i;
        return a;
    }

    //@ ensures \result > 6;
    static int loopTooMuch(int a, int n) { //~ failed postcondition
        //@ loop_invariant_free a > 5;
        for (int i = 0; i < n; i++) a ^= i;
        return a;
    }
}
