// `--require` binds each selected method, and lets callers assume nothing unproved.
//~ options: --require strong --oom
class Required {
    int count;
    Object last;

    void commits() { Object made = new Object(); count++; last = made; } //~ proved

    void allocates() { count++; last = new Object(); } //~ failed strong

    void boxes() { count++; last = count; } //~ failed strong

    void concatenates() { count++; last = "n" + count; } //~ failed strong

    void captures() { count++; last = (Runnable) this::commits; } //~ failed strong

    //@ guarantees basic;
    void promisesLess(int n) { count++; count /= n; } //~ failed strong

    void callsLess(int n) { promisesLess(n); } //~ failed strong

    void descends(int n) { if (n > 0) descends(n - 1); else count /= n; count++; } //~ proved

    void ascends(int n) { count++; if (n > 0) ascends(n - 1); else count /= n; } //~ failed strong
}
