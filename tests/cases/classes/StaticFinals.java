// What an initialiser gives a static final field is known, unless the initialiser may be running.
import java.util.ArrayList;
import java.util.List;

enum Suit { CLUBS, HEARTS, SPADES }

class Tables {
    static final int[] PRIMES = {2, 3, 5, 7};
    static final int COUNT = PRIMES.length;
    static final int LIMIT;
    static final int[] SQUARES = squares(8);
    static final List<String> NAMES;
    static final Suit TRUMP = Suit.HEARTS;
    static final String TITLE = String.valueOf(COUNT);
    static final String MAYBE = System.nanoTime() > 0 ? "yes" : null;
    static final int EITHER = System.nanoTime() > 0 ? 1 : 2;
    static int variable = 3;

    static {
        LIMIT = 2 * COUNT;
        NAMES = new ArrayList<>();
    }

    private static int[] squares(int count) {
        int[] squares = new int[count];
        for (int i = 0; i < count; i++) squares[i] = i * i;
        return squares;
    }

    //@ guarantees nothrow;
    static int last() { return PRIMES[3] + SQUARES[7]; } //~ proved

    //@ guarantees nothrow;
    static int beyond() { return PRIMES[4]; } //~ failed exception

    //@ ensures \result == 8;
    static int limit() { return LIMIT; } //~ proved

    //@ ensures \result == 1;
    static int either() { return EITHER; } //~ failed postcondition

    //@ ensures \result == 3;
    static int variable() { return variable; } //~ failed postcondition

    //@ ensures \result == 2;
    static int firstPrime() { return PRIMES[0]; } //~ failed postcondition

    //@ ensures \result instanceof ArrayList;
    static List<String> names() { return NAMES; } //~ proved

    //@ ensures \result != null && TRUMP != null;
    static String title() { return TITLE; } //~ proved

    //@ ensures \result != null;
    static String maybe() { return MAYBE; } //~ failed postcondition

    //@ ensures \result == 2;
    static int spades() { return Suit.SPADES.ordinal(); } //~ proved

    //@ ensures \result == 2;
    static int hearts() { return Suit.HEARTS.ordinal(); } //~ failed postcondition
}

class Early {
    static final Object FIRST = new Object();
    static final Object SEEN = second();
    static final Object SECOND = new Object();
    static final int SIZE = size();
    static final int WIDTH = Math.abs(1) > 0 ? 4 : 4;

    //@ ensures \result != null;
    static Object second() { return SECOND; } //~ failed postcondition

    //@ ensures \result == 4;
    static int size() { return FIRST != null ? WIDTH : 4; } //~ failed postcondition

    //@ ensures \result != null;
    static Object later() { return SECOND; } //~ proved

    //@ ensures \result != null;
    static Object seen() { return SEEN; } //~ failed postcondition
}

class Hen {
    static final Object EGG = Egg.SHELL;
    static final Object FEATHER = new Object();

    //@ ensures \result != null;
    static Object egg() { return EGG; } //~ failed postcondition
}

class Egg {
    static final Object HEN = Hen.FEATHER;
    static final Object SHELL = new Object();

    //@ ensures \result != null;
    static Object hen() { return HEN; } //~ failed postcondition

    //@ ensures \result != null;
    static Object shell() { return SHELL; } //~ proved
}

class Shape {
    static final Object ORIGIN = Circle.UNIT;
}

class Circle extends Shape {
    static final Object UNIT = new Object();

    //@ ensures \result != null;
    static Object origin() { return ORIGIN; } //~ failed postcondition
}
