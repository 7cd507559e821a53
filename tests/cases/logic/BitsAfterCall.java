// These goals reach the solver over bit-vectors, together with the address of an object that a call has made.
class BitsAfterCall {
    //@ ensures \fresh(\result) && \result.length == 1; assignable \nothing;
    static native int[] make();

    //@ ensures \result == x;
    static int undone(int x, int y) { //~ proved
        make();
        return (x ^ y) ^ y;
    }

    //@ ensures \result == x;
    static int undoneButForOneBit(int x, int y) { //~ failed postcondition
        make();
        return (x ^ y) ^ (y & ~4096);
    }

    //@ ensures \result != 123456789;
    static int mixed(int x) { //~ failed postcondition
        make();
        return x ^ (x >> 7) ^ (x << 9);
    }
}
