//~ options: --work 0.001
// With so little work, one check after another stops at its limit. None of that may pass for a proof.
class InterruptedSolver {
    int x, y;

    //@ assignable v[*]; signals_only RuntimeException;
    static native void scale(int[] v);

    //@ requires a != null && b != null && v != null && v.length == 2 && a != b && v != w && 0 <= k && k < 2;
    //@ signals (IllegalStateException) a.y == \old(a.y); signals_only Throwable;
    static void count(InterruptedSolver a, InterruptedSolver b, int[] v, int[] w, int n, int k) { //~ failed
        for (int i = 0; i < k && i < 4; i++) {
            if (n > 0) continue;
            a.x += n;
        }
        a.y++;
        for (int i = 0; i < k && i < 4; i++) scale(w);
    }
}
