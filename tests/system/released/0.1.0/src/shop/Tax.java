package shop;

final class Tax {
    static native int rate();

    //@ ensures \result >= 0;
    static int due() { return rate(); }
}
