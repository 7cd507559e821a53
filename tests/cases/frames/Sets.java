// The operators on sets of locations.
class Sets {
    static int shared;
    int x;
    int y;
    int[] a;
    //@ ghost \locset kept;

    //@ requires other != null && other != this && a != null;
    void laws(Sets other) { //~ proved
        //@ assert \subset(\singleton(x), this.*) && \disjoint(this.*, other.*, \locset(shared));
        //@ assert \set_minus(\locset(x, y), \singleton(x)) == \singleton(y);
        //@ assert \intersect(a[0..3], a[3..9]) == \singleton(a[3]);
        //@ assert \set_union(a[0..1], a[2..4]) == (\infinite_union int i; 0 <= i < 5; a[i]);
        //@ assert \empty != \singleton(x) && a[2..1] == \empty;
    }

    //@ requires other != null;
    void mayBeTheSame(Sets other) { //~ failed assertion
        //@ assert \disjoint(this.*, other.*);
    }

    //@ requires a != null;
    void rangesMeet() { //~ failed assertion
        //@ assert \disjoint(a[0..3], a[3..9]);
    }

    //@ requires \subset(\singleton(x), kept);
    //@ assignable kept;
    void within() { x++; } //~ proved

    //@ requires \subset(\singleton(x), kept);
    //@ assignable kept;
    void outside() { y++; } //~ failed frame

    // `kept` names its members, and `\singleton(kept)` the field itself.
    //@ assignable kept;
    void setsItself() { //~ failed frame
        //@ set kept = \empty;
    }

    //@ assignable \singleton(kept);
    //@ ensures \new_elems_fresh(kept) && \subset(\old(kept), kept);
    void grow() { //~ proved
        Sets made = new Sets();
        //@ set kept = \set_union(kept, made.*);
    }

    //@ assignable \singleton(kept);
    //@ ensures \new_elems_fresh(kept);
    void growByOld() { //~ failed postcondition
        //@ set kept = \set_union(kept, \singleton(x));
    }

    //@ requires \subset(\singleton(x), kept) && \disjoint(kept, \singleton(y));
    //@ assignable kept;
    //@ ensures y == \old(y);
    void callerKeeps() { within(); } //~ proved

    //@ requires \subset(\singleton(x), kept);
    //@ ensures y == \old(y);
    void callerLoses() { within(); } //~ failed postcondition

    //@ requires kept == \singleton(x);
    //@ assignable x;
    void narrower() { within(); } //~ proved

    //@ requires \subset(\singleton(x), kept);
    //@ assignable x;
    void tooNarrow() { within(); } //~ failed frame

    //@ requires \subset(\singleton(x), kept) && \disjoint(kept, \locset(y, kept));
    //@ assignable kept;
    //@ ensures y == \old(y);
    void inLoop(int n) { //~ proved
        for (int i = 0; i < n; i++) within();
    }

    //@ requires \subset(\singleton(x), kept) && \disjoint(kept, \singleton(kept));
    //@ ensures x == \old(x);
    void loopWrites(int n) { //~ failed postcondition
        for (int i = 0; i < n; i++) within();
    }

    //@ requires \subset(\singleton(x), kept);
    //@ guarantees strong;
    void notStrong() { //~ failed strong
        within();
        throw new IllegalStateException();
    }

    //@ requires all != null && \nonnullelements(all);
    //@ assignable (\infinite_union int i; 0 <= i < all.length; \singleton(all[i].x));
    static void each(Sets[] all) { //~ proved
        for (int i = 0; i < all.length; i++) all[i].x = 0;
    }

    //@ requires all != null && \nonnullelements(all);
    //@ assignable (\infinite_union int i; 1 <= i < all.length; \singleton(all[i].x));
    static void oneTooMany(Sets[] all) { //~ failed frame
        for (int i = 0; i < all.length; i++) all[i].x = 0;
    }

    //@ requires \nonnullelements(all) && all.length > 2;
    //@ assignable all[*].x, all[1..2].*;
    static void fieldOfEach(Sets[] all) { //~ proved
        all[0].x = 0;
        all[2].y = 0;
    }

    //@ requires \nonnullelements(all) && all.length > 2;
    //@ assignable all[*].x, all[1..2].*;
    static void otherField(Sets[] all) { all[0].y = 0; } //~ failed frame
}
