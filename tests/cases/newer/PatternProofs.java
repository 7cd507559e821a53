// What proofs know of patterns, and when a switch may throw MatchException.
//~ java-25
class PatternProofs {
    enum Suit implements Card { CLUBS, HEARTS }
    sealed interface Card permits Suit, Numbered { }
    sealed interface Numbered extends Card { }
    record Low(int rank) implements Numbered { }
    record High(int rank) implements Numbered { }
    record Hand(Numbered top) { }
    record Box<T>(T item) { }
    record Loud(int n) {
        public int n() { return 10 / n; }
    }

    //@ requires card != null; ensures \result >= 0; guarantees nothrow;
    static int total(Card card) { //~ proved
        return switch (card) {
            case Suit.CLUBS -> 0;
            case Suit.HEARTS -> 1;
            case Low(int rank) when rank > 0 -> rank;
            case Low _, High _ -> 2;
        };
    }

    //@ requires card != null; ensures \result >= 0;
    static int unguarded(Card card) { //~ failed postcondition
        return switch (card) {
            case Low(int rank) -> rank;
            default -> 2;
        };
    }

    //@ requires hand != null; guarantees nothrow;
    static void remainder(Hand hand) { //~ failed exception
        switch (hand) {
            case Hand(Low _) -> { }
            case Hand(High _) -> { }
        }
    }

    //@ requires hand != null; guarantees nothrow;
    static void noRemainder(Hand hand) { //~ proved
        switch (hand) {
            case Hand(Low _) -> { }
            case Hand(var _) -> { }
        }
    }

    //@ signals_only MatchException;
    static boolean wrapped(Object o) { return o instanceof Loud(int n) && n > 1; } //~ proved

    //@ signals_only ArithmeticException;
    static boolean notWrapped(Object o) { return o instanceof Loud(int n) && n > 1; } //~ failed

    //@ guarantees nothrow;
    static int tested(Box<Object> box) { //~ proved
        return box instanceof Box(String text) ? text.length() : 0;
    }

    // A component of the pattern's own type matches null too.
    //@ guarantees nothrow;
    static int untested(Box<String> box) { //~ failed exception
        return box instanceof Box(var text) ? text.length() : 0;
    }

    //@ ensures n == null ==> \result == 0; guarantees nothrow;
    static int nullCase(Integer n) { //~ proved
        return switch (n) { case 1 -> 5; case null -> 0; default -> 7; };
    }

    //@ guarantees nothrow;
    static int noNullCase(Object o) { //~ failed exception
        return switch (o) { case Object any -> 0; };
    }
}
