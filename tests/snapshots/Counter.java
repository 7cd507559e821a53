class Counter {
    int count;

    //@ requires count < 100;
    //@ ensures count == \old(count) + 1;
    //@ guarantees nothrow;
    void step() {
        count++;
    }

    //@ requires count == 0 && 0 <= limit && limit <= 1;
    //@ guarantees strong;
    void stepUpTo(int limit) {
        count++;
        if (count > limit) throw new IllegalStateException();
    }

    //@ requires n >= 0;
    //@ ensures \result > n;
    static int next(int n) {
        return n + 1;
    }

    //@ guarantees nothrow;
    static int share(int parts) {
        return 100 / parts;
    }
}
