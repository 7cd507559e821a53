// The contract of `room` holds only where the invariant does, so the invariant reads its body.
final class QueryInInvariant {
    int used;
    //@ invariant 0 <= used && room() >= 0;

    //@ normal_behavior
    //@ ensures \result == 10 - used;
    /*@ pure @*/ int room() { return 10 - used; } //~ proved

    QueryInInvariant() {} //~ proved

    //@ requires room() > 0;
    void take() { used++; } //~ proved

    void overdraw() { used++; } //~ failed invariant
}
