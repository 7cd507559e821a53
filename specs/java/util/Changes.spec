package java.util;

/** Not in the JDK: the test with which a map ends a call whose lambda has changed it. */
final class Changes {
    private Changes() { }

    /*@ signals (ConcurrentModificationException) !Iterator.isInStep(watch);
      @ assignable \nothing; guarantees strong;
      @*/
    static void requireNone(Iterator<?> watch);
}
