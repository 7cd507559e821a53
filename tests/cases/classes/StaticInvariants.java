// An initialiser must establish the static invariant. A clause that it does not is never assumed.
class Negative { //~ failed invariant
    private static int limit = -1;
    private static int step = 1;
    //@ static invariant limit >= 0;
    //@ static invariant step > 0;

    //@ ensures \result >= 0;
    static int limit() { return limit; } //~ failed postcondition

    //@ ensures \result > 0;
    static int step() { return step; } //~ proved

    static int rawLimit() { return limit; } //~ proved

    static void spoil() { limit = -2; } //~ failed invariant
}

class Positive { //~ proved
    private static int limit;
    //@ static invariant limit > 0;

    static {
        limit = twice(5);
    }

    private static int twice(int n) { return 2 * n; }

    //@ ensures \result > 0;
    static int limit() { return limit; } //~ proved

    static int rawLimit() { return limit; } //~ proved
}

class WithUnknownCode { //~ proved
    static int limit = 10;
    static final Object HOME = java.util.prefs.Preferences.userRoot();
    //@ static invariant limit > 0;
}

class NoCode { //~ failed invariant
    static int size;
    //@ static invariant size > 0;

    //@ ensures \result > 0;
    static int size() { return size; } //~ failed postcondition
}

class DefaultSuffices { //~ proved
    static int size;
    //@ static invariant size >= 0;
}

class NeverSet { //~ failed invariant
    static /*@ non_null @*/ String name;

    //@ guarantees nothrow;
    static int length() { return name.length(); } //~ failed exception
}

class CalledTooEarly { //~ failed precondition
    static int base = next();
    static int last = 1;
    //@ static invariant last > 0;

    //@ ensures \result > 0;
    static int next() { return last; } //~ failed postcondition
}

class Owning { //~ proved
    static int count = 3;
    //@ static invariant count |-> ?n ** n > 0;

    //@ ensures \result > 0;
    static int count() { return count; } //~ proved
}

class Asserting { //~ failed assertion
    static int first = 1;

    static {
        //@ assert first == 2;
        first++;
    }
}

class StaticInvariants {
    //@ ensures \result >= 0;
    static int negative() { return Negative.rawLimit(); } //~ failed postcondition

    //@ ensures \result > 0;
    static int positive() { return Positive.rawLimit(); } //~ proved
}
