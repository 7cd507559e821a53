// A clause that leaves something out fails, and is not used.
class WrongFrames {
    int listed;
    int hidden;
    //@ model int total;
    //@ represents total = listed + twice();
    //@ accessible total: listed; //~ failed frame

    /*@ pure @*/ int twice() { return 2 * hidden; } //~ proved

    //@ ensures total == \old(total);
    void change() { hidden++; } //~ failed postcondition

    //@ accessible listed;
    //@ ensures \result == sum();
    /*@ pure @*/ int sum() { return listed + hidden; } //~ failed frame
}

class Link {
    /*@ nullable @*/ Link next;
    int value;
    //@ ghost \locset repr;
    //@ ghost int depth;
    /*@ invariant value >= 0 && depth >= 0 && \subset(this.*, repr)
      @     && (next != null ==> next.\inv && next.depth < depth
      @         && \subset(next.*, repr) && \subset(next.repr, repr));
      @*/
    //@ accessible \inv: repr \measured_by depth; //~ proved

    Link() { //~ proved
        //@ set repr = this.*;
    }

    //@ requires other != null && \disjoint(repr, other.*);
    void touches(Plain other) { other.n++; } //~ proved
}

class Unmeasured {
    /*@ nullable @*/ Unmeasured next;
    int value;
    //@ invariant value >= 0 && (next != null ==> next.\inv);
    //@ accessible \inv: this.*; //~ failed frame

    Unmeasured() {} //~ proved
}

class Plain {
    int n;
}

// A new object can break this invariant, whatever the frame.
class AllPositive {
    //@ invariant (\forall Plain p; p.n >= 0 || \typeof(this) != \type(AllPositive));
    //@ accessible \inv: (\infinite_union Plain p; p.*); //~ failed frame

    /*@ helper @*/ AllPositive() {}
}
