// Syntax newer than Java 17 makes its own method unknown.
//~ no-javac
class NewerSyntax {
    enum Suit { CLUBS, HEARTS }

    //@ ensures \result == 1;
    static int plain(Suit suit) { return 1; } //~ proved

    //@ ensures \result == 1;
    static int pattern(Object o) { //~ unknown unsupported
        return switch (o) { case String s -> 1; default -> 1; };
    }

    //@ ensures \result == 1;
    static int anyObject(Object o) { //~ unknown unsupported
        switch (o) { default: return 1; }
    }

    //@ ensures \result == 1;
    static int qualified(Suit suit) { //~ unknown unsupported
        return switch (suit) { case Suit.CLUBS -> 1; default -> 1; };
    }
}
