// A use of a class counts what its initialiser leaks, and what it has unknown code change.
import java.util.EnumSet;
import java.util.concurrent.atomic.LongAdder;
import java.util.logging.Logger;

class Handle implements AutoCloseable {
    public void close() { }
}

class Loses { static int id; static { new Handle(); } }

class LosesByUse { static int id = Loses.id; }

class Keeps { static final Handle HANDLE = new Handle(); static int id; }

class Closes {
    static int id;

    static {
        try (Handle handle = new Handle()) { id = 1; }
    }
}

class Totals {
    static final LongAdder LOADED = new LongAdder();
    static int made;
}

class AddsToOthers { static int id; static { Totals.LOADED.increment(); } }

class AddsToOwn {
    static final Logger LOG = Logger.getLogger("own");
    static final LongAdder OWN = new LongAdder();
    static int id;

    static { OWN.increment(); }
}

enum Counted { ONE; Counted() { Totals.made++; } }

enum Quiet { ONE }

class InitialiserEffects {
    //@ guarantees noleak;
    static int loses() { return Loses.id; } //~ failed leak

    //@ guarantees noleak;
    static int losesByUse() { return LosesByUse.id; } //~ failed leak

    //@ guarantees nothrow;
    static int keeps() { return Keeps.id; } //~ proved

    //@ guarantees nothrow;
    static int closes() { return Closes.id; } //~ proved

    //@ guarantees strong;
    static void addsToOthers() { //~ failed strong
        if (AddsToOthers.id == 0) throw new IllegalStateException();
    }

    //@ guarantees strong;
    static void addsToOwn() { //~ proved
        if (AddsToOwn.id == 0) throw new IllegalStateException();
    }

    //@ ensures Totals.made == \old(Totals.made);
    static Object stored(Class<Counted> type) { return EnumSet.allOf(type); } //~ failed postcondition

    //@ ensures Totals.made == \old(Totals.made);
    static Object literal() { return EnumSet.allOf(Quiet.class); } //~ proved
}
