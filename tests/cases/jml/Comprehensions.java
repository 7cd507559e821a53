class Comprehensions {
    //@ requires a != null && a.length <= 4 && (\forall int i; 0 <= i < a.length; a[i] == 2);
    //@ ensures (\sum int i; 0 <= i < a.length; a[i]) == 2 * a.length;
    static void shortSum(int[] a) {} //~ proved

    //@ requires a != null && a.length == 3;
    //@ ensures \result == (\sum int i; 0 <= i < a.length; a[i]);
    static long twoOfThree(int[] a) { return (long) a[0] + a[2]; } //~ failed postcondition

    //@ requires a != null && a.length == 3;
    //@ ensures \result == (\num_of int i; 0 <= i < a.length; a[i]);
    static int count(boolean[] a) { //~ proved
        return (a[0] ? 1 : 0) + (a[1] ? 1 : 0) + (a[2] ? 1 : 0);
    }

    //@ requires a != null && a.length == 3;
    //@ ensures \result == (\num_of int i; 0 <= i < a.length; a[i]);
    static int miscount(boolean[] a) { //~ failed postcondition
        return (a[0] ? 1 : 0) + (a[1] ? 1 : 0) + (a[1] ? 1 : 0);
    }

    //@ requires a != null && a.length > 0;
    //@ ensures \result == (\max int i; 0 <= i < a.length; a[i]);
    static int largest(int[] a) { //~ proved
        int best = a[0];
        //@ loop_invariant 1 <= k <= a.length && best == (\max int i; 0 <= i < k; a[i]);
        for (int k = 1; k < a.length; k++)
            if (a[k] > best) best = a[k];
        return best;
    }

    //@ requires a != null && a.length > 0;
    //@ ensures \result == (\min int i; 0 <= i < a.length; a[i]);
    static int first(int[] a) { return a[0]; } //~ failed postcondition

    //@ ensures (\min int i; i > 40; i + 1) == 42;
    static void oneBound() {} //~ proved

    //@ ensures (\min int i; false; 42) == 42;
    static void ofNothing() {} //~ failed postcondition

    //@ ensures (\min \bigint i; i < 0; i) == 0;
    static void endless() {} //~ unknown unsupported

    //@ requires 0 <= n <= 3;
    //@ ensures \result == (\product int i; 1 <= i <= n; i);
    static int factorial(int n) { return n < 2 ? 1 : n == 2 ? 2 : 6; } //~ proved

    //@ requires 0 <= n <= 3;
    //@ ensures \result == (\product int i; 1 <= i <= n; i);
    static int notFactorial(int n) { return n < 3 ? n : 6; } //~ failed postcondition

    //@ ghost \seq s;

    //@ requires 0 <= k <= s.length;
    void parts(int k) { //~ proved
        //@ assert s[0..k] + s[k..s.length] == s && \seq_sub(s, k, k) == \seq_empty;
        //@ assert \seq_reverse(\seq_reverse(s)) == s;
        //@ assert \seq_reverse(\seq(1, 2, 3)) == \seq(3, 2, 1) && \contains(\seq(1, 2), 2);
        //@ assert k < s.length ==> (int) \seq_upd(s, k, 7)[k] == 7;
    }

    //@ requires 0 <= k <= s.length;
    void swapped(int k) { //~ failed assertion
        //@ assert s[k..s.length] + s[0..k] == s;
    }

    //@ requires a != null && a.length > 0 && s == (\seq_def int i; 0; a.length; a[i]);
    //@ ensures s == \array2seq(a);
    void mirrored(int[] a) { //~ proved
        a[0] = 5;
        //@ set s = \seq_upd(s, 0, 5);
    }

    //@ requires a != null && a.length > 0 && s == (\seq_def int i; 0; a.length; a[i]);
    //@ ensures s == \array2seq(a);
    void stale(int[] a) { a[0] = 5; } //~ failed postcondition
}
