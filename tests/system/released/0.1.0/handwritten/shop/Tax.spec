package shop;

final class Tax {
    //@ assignable \nothing; ensures 0 <= \result && \result <= 100; guarantees nothrow;
    static native int rate();
}
