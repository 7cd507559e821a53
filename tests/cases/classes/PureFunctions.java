// A pure method whose result may differ between two calls is no function.
import java.util.Date;

interface Clock {
    /*@ pure @*/ long read();
}

final class SystemClock implements Clock {
    public long read() { return System.currentTimeMillis(); }
}

final class PureFunctions {
    private long offset;
    private Object key;

    /*@ pure @*/ long now() { return System.nanoTime(); }

    /*@ pure @*/ long shifted() { return now() + offset; }

    //@ ensures 0 <= \result && \result < 1;
    /*@ pure @*/ double chance() { return Math.random(); }

    /*@ pure @*/ int token() { return System.identityHashCode(new Object()); }

    /*@ pure @*/ int keyToken() { return System.identityHashCode(key); }

    /*@ pure @*/ long today() { return new Date().getTime(); }

    /*@ pure @*/ long offset() { return offset; }

    //@ ensures \result;
    boolean sameTime() { return shifted() == shifted(); } //~ failed postcondition

    //@ ensures \result;
    boolean sameOffset() { return offset() == offset(); } //~ proved

    //@ ensures \result == now();
    long stamp() { return now(); } //~ failed postcondition

    //@ ensures now() == now();
    void inContract() { } //~ failed postcondition

    //@ ensures now() == \old(now());
    void standsStill() { } //~ failed postcondition

    //@ requires now() > 0;
    //@ ensures \result > 0;
    long later() { return now(); } //~ failed postcondition

    //@ ensures \result;
    boolean sameChance() { return chance() == chance(); } //~ failed postcondition

    //@ ensures chance() < 1;
    void contractStillHolds() { } //~ proved

    //@ ensures \result;
    boolean sameToken() { return token() == token(); } //~ failed postcondition

    //@ ensures \result;
    boolean sameKeyToken() { return keyToken() == keyToken(); } //~ proved

    //@ ensures \result;
    boolean sameDay() { return today() == today(); } //~ failed postcondition

    //@ requires clock != null;
    //@ ensures \result;
    static boolean sameReading(Clock clock) { //~ failed postcondition
        return clock.read() == clock.read();
    }
}
