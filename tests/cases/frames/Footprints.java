// Clients of an interface keep what they know of one object while another changes.
interface Counter {
    //@ instance model \locset footprint;
    //@ accessible footprint: footprint; //~ proved
    //@ accessible \inv: footprint; //~ proved

    /*@ normal_behavior
      @ accessible footprint;
      @ ensures \result == value();
      @*/
    /*@ pure @*/ int value();

    /*@ normal_behavior
      @ assignable footprint;
      @ ensures value() == n && \new_elems_fresh(footprint);
      @*/
    void put(int n);
}

final class Boxed implements Counter {
    private int[] box = new int[1];
    //@ represents footprint = box, box[*];
    //@ invariant box != null && box.length == 1;

    //@ ensures \fresh(footprint) && value() == 0;
    /*@ pure @*/ Boxed() {} //~ proved

    public int value() { return box[0]; } //~ proved

    public void put(int n) { box = new int[] {n}; } //~ proved
}

class Footprints {
    /*@ requires a != null && b != null && a.\inv && b.\inv;
      @ requires \disjoint(a.footprint, b.footprint);
      @ ensures a.value() == 1 && b.value() == 3 && \disjoint(a.footprint, b.footprint);
      @*/
    static void apart(Counter a, Counter b) { //~ proved
        b.put(2);
        a.put(1);
        b.put(3);
    }

    /*@ requires a != null && b != null && a.\inv && b.\inv;
      @ ensures a.value() == 1;
      @*/
    static void mayOverlap(Counter a, Counter b) { //~ failed precondition|postcondition
        a.put(1);
        b.put(2);
    }

    /*@ requires a != null && b != null && a.\inv && b.\inv;
      @ requires \disjoint(a.footprint, b.footprint);
      @ ensures a.value() == \old(a.value());
      @*/
    static void onOneBranch(Counter a, Counter b, boolean which) { //~ proved
        if (which) b.put(2);
    }

    /*@ requires a != null && b != null && a.\inv && b.\inv;
      @ requires \disjoint(a.footprint, b.footprint);
      @ ensures a.value() == \old(a.value());
      @*/
    static void onTheOtherBranch(Counter a, Counter b, boolean which) { //~ failed postcondition
        if (which) b.put(2);
        else a.put(2);
    }

    /*@ requires a != null && a.\inv;
      @ ensures a.value() == \old(a.value());
      @*/
    static void besideNew(Counter a) { //~ proved
        Counter made = new Boxed();
        made.put(5);
    }

    int own;

    /*@ requires a != null && a.\inv && \disjoint(a.footprint, \singleton(own));
      @ ensures a.value() == \old(a.value());
      @*/
    void writesOutside(Counter a) { own++; } //~ proved

    /*@ requires a != null && a.\inv;
      @ ensures a.value() == \old(a.value());
      @*/
    void mayWriteInside(Counter a) { own++; } //~ failed postcondition
}
