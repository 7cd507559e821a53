// JML that is recognised but not supported costs the methods that depend on it, and no others.
class OtherJml {
    int count;
    //@ ghost \map table;

    //@ ensures \result == (\choose int i; 0 < i && i <= n; true);
    static int choice(int n) { return 1; } //~ unknown unsupported

    //@ ensures true;
    //@ determines \result \by n;
    static int clause(int n) { return n; } //~ unknown unsupported

    //@ assignable \reachLocs(count, this);
    void locationSet() {} //~ unknown unsupported

    //@ ensures \result == 1;
    int annotation() { //~ unknown unsupported
        //@ set table = \map_empty;
        return 1;
    }

    //@ ensures \result == 1;
    static int loopClause() { //~ unknown unsupported
        //@ loop_determines \nothing \by \itself;
        while (false || Math.random() > 2) {}
        return 1;
    }

    //@ ensures \result.equals("n" + n);
    static String concatenation(int n) { return "n" + n; } //~ unknown unsupported

    static void measure(int n) { //~ unknown unsupported
        //@ decreases \dl_size(n);
        while (n > 0) n--;
    }

    //@ requires (* anything *);
    static void informal() {} //~ unknown unsupported

    //@ ensures \result == count;
    int untouched() { return count; } //~ proved
}

class Constrained { //~ unknown unsupported
    int count;
    //@ constraint count >= \old(count) for reset();

    //@ ensures count == 0;
    void reset() { count = 0; } //~ unknown unsupported
}
