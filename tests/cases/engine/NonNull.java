// JML's default for null, with integers that are taken never to overflow.
//~ options: --non-null --ints=math
class NonNull {
    String name = "";
    /*@ nullable @*/ String note;

    //@ guarantees nothrow;
    int length(String more) { return name.length() + more.length(); } //~ proved

    //@ guarantees nothrow;
    int noteLength() { return note.length(); } //~ failed exception

    //@ ensures true;
    String getNote() { return note; } //~ failed postcondition

    //@ ensures true;
    void rename() { name = note; } //~ failed invariant

    //@ ensures true;
    void passesNote() { length(note); } //~ failed precondition

    //@ ensures \result > n;
    static int next(int n) { return n + 1; } //~ proved

    //@ ensures \result == n;
    static int narrows(int n) { return (byte) n; } //~ failed postcondition

    //@ ensures \result == n;
    static int narrowsLong(long n) { return (int) n; } //~ failed postcondition

    //@ requires n > 0; ensures \result > 0;
    static int shifts(int n) { return n << 31; } //~ failed postcondition

    //@ ensures \result == 0;
    static int unsigned() { return -1 >>> 1; } //~ failed postcondition
}
