// `basic`, `relaxed` and `strong`, for the callee and for its callers.
class Refused extends Exception {}

class Meter {
    int low, high, tries;
    double level;
    int[] log;
    //@ invariant low <= high;

    Meter() {} //~ proved

    static void check(int n) throws Refused { if (n < 0) throw new Refused(); }

    //@ guarantees noleak;
    void breaks(int n) throws Refused { low = 1; high = 0; check(n); high = 1; } //~ proved

    //@ guarantees basic;
    void breaksUnderBasic(int n) throws Refused { low = 1; high = 0; check(n); high = 1; } //~ failed invariant

    //@ guarantees basic;
    void resets(int n) throws Refused { low = high = 0; check(n); } //~ proved

    //@ guarantees nothrow;
    void afterBasic(int n) { try { resets(n); } catch (Throwable e) { tries = 0; } } //~ proved

    //@ guarantees nothrow;
    void afterNoleak(int n) { try { breaks(n); } catch (Throwable e) { tries = 0; } } //~ failed invariant

    //@ requires m != null && \invariant_for(m);
    //@ guarantees basic;
    static void keepsParameter(Meter m, int n) throws Refused { check(n); m.low = m.high; } //~ proved

    //@ requires m != null && \invariant_for(m);
    //@ guarantees basic;
    static void breaksParameter(Meter m, int n) throws Refused { m.low = n; check(n); m.low = m.high; } //~ failed invariant

    //@ requires tries < 100;
    //@ signals (Refused) tries == \old(tries) + 1;
    //@ guarantees relaxed;
    void counts(int n) throws Refused { tries++; check(n); low = high; } //~ proved

    //@ requires tries < 100;
    //@ signals (Refused) tries >= \old(tries);
    //@ guarantees relaxed;
    void countsVaguely(int n) throws Refused { tries++; check(n); } //~ failed relaxed

    //@ signals (Refused) tries == 0 || tries == 1;
    //@ guarantees relaxed;
    void countsEitherWay(int n) throws Refused { tries = 1; check(n); } //~ failed relaxed

    //@ signals (Refused) level == 0.0;
    //@ guarantees relaxed;
    void eitherZero(int n) throws Refused { level = 0.0; check(n); } //~ failed relaxed

    //@ signals (Refused) \fresh(log);
    //@ guarantees relaxed;
    void anyNewLog(int n) throws Refused { log = new int[1]; check(n); } //~ failed relaxed

    //@ requires log != null;
    //@ signals (Refused) log == \old(log) && (\forall int i; 0 <= i && i < log.length; log[i] == 0);
    //@ guarantees relaxed;
    void wipes(int n) throws Refused { //~ proved
        //@ loop_invariant (\forall int k; 0 <= k && k < i; log[k] == 0);
        for (int i = 0; i < log.length; i++) log[i] = 0;
        check(n);
    }

    //@ requires tries < 100;
    //@ guarantees strong;
    void undoesCount(int n) throws Refused { //~ proved
        try { counts(n); } catch (Refused e) { tries--; throw e; }
    }

    //@ requires tries < 100;
    //@ guarantees strong;
    void keepsCount(int n) throws Refused { counts(n); } //~ failed strong

    //@ requires tries < 100;
    //@ guarantees strong except tries;
    void exemptsCount(int n) throws Refused { counts(n); } //~ proved

    //@ requires log != null && log.length > 0;
    //@ guarantees strong except log;
    void exemptsOnlyTheField(int n) throws Refused { log[0] = 1; check(n); } //~ failed strong

    //@ requires tries < 100;
    //@ signals (Throwable) low == \old(low);
    void afterExempt(int n) throws Refused { exemptsCount(n); } //~ proved

    //@ requires tries < 100;
    //@ signals (Throwable) tries == \old(tries);
    void afterExemptOfThat(int n) throws Refused { exemptsCount(n); } //~ failed postcondition

    //@ guarantees strong;
    void commits(int n) throws Refused { check(n); low = high = n; } //~ proved

    //@ guarantees strong;
    void commitsTwice(int n, int m) throws Refused { commits(n); commits(m); } //~ failed strong

    //@ guarantees strong;
    void restoresFloat(int n) throws Refused { //~ proved
        double before = level;
        level = 1;
        try { check(n); } catch (Refused e) { level = before; throw e; }
    }

    //@ guarantees strong;
    void addsZero(int n) throws Refused { level += 0.0; check(n); } //~ failed strong

    //@ guarantees strong;
    void undoesInFinally(int n) throws Refused { //~ proved
        tries++;
        try { check(n); } finally { tries--; }
    }

    //@ guarantees strong;
    void undoesOneKind(int n) throws Refused { //~ failed strong
        tries++;
        try { check(10 / n); } catch (Refused e) { tries--; throw e; }
    }

    //@ guarantees strong;
    void prints(int n) throws Refused { System.out.println(n); check(n); } //~ failed strong

    //@ guarantees strong;
    static void fillsInPlace(int[] a) throws Refused { //~ failed strong
        for (int i = 0; i < a.length; i++) { check(a[i]); a[i] = 0; }
    }

    //@ guarantees strong;
    static void checksThenFills(int[] a) throws Refused { //~ proved
        for (int n : a) check(n);
        for (int i = 0; i < a.length; i++) a[i] = 0;
    }

    //@ guarantees strong;
    void fillsCopy(int[] a) throws Refused { //~ proved
        int[] copy = new int[a.length];
        for (int i = 0; i < a.length; i++) { check(a[i]); copy[i] = a[i]; }
        log = copy;
    }
}

class Ticket {
    static int issued;
    int number;

    //@ guarantees strong;
    Ticket(int n) throws Refused { number = n; Meter.check(n); issued++; } //~ proved

    //@ guarantees strong;
    Ticket(short n) throws Refused { number = issued++; Meter.check(n); } //~ failed strong

    //@ assignable issued;
    //@ signals (Refused) number == 1;
    //@ guarantees relaxed;
    Ticket(byte n) throws Refused { number = 1; issued++; Meter.check(n); } //~ failed relaxed
}

//@ guarantees strong;
class Tally {
    int total;

    void add(int n) { total += 100 / n; } //~ proved

    void addCountingFirst(int n) { total++; total += 100 / n; } //~ failed strong

    //@ guarantees basic;
    void addLoosely(int n) { total++; total += 100 / n; } //~ proved

    void addBoth(int n) { add(n); add(n); } //~ proved

    void addPair(int n, int m) { add(n); add(m); } //~ failed strong
}
