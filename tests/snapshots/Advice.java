import java.util.List;

class Advice {
    int count;
    int other;

    //@ requires n >= 0 && n < 100;
    //@ ensures \result == n * n;
    static int square(int n) {
        int total = 0;
        for (int i = 0; i < n; i++) total += n;
        return total;
    }

    //@ ensures count == 0;
    void reset() { count = 0; }

    //@ ensures other == \old(other);
    void keepsOther() { reset(); }

    //@ ensures \result >= 0;
    static int weak() { return 1; }

    //@ normal_behavior requires true;
    static int divides() { return 10 / weak(); }

    native int unseen();

    //@ ensures \result > 0;
    //@ signals_only Throwable;
    int relies() { return unseen(); }

    static class Box<T> { T item; }

    //@ requires box != null;
    //@ ensures true;
    static String hidden(Box<String> box) { return box.item; }

    //@ requires count |-> _;
    //@ ensures count |-> _;
    void scramble() { count = 9; }

    //@ requires count |-> 0;
    //@ ensures \result == 0;
    int keepsOwned() {
        scramble();
        return count;
    }
}
