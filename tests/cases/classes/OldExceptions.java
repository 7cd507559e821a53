// `try (…)` changes an exception that existed before, if given code may throw one.
class OldExceptions {
    static final IllegalStateException CANCELLED = new IllegalStateException();
    static Object stored;

    static final class Scope implements AutoCloseable {
        public void close() { throw new IllegalArgumentException(); }
    }

    //@ assignable \nothing; guarantees strong;
    static void throwConstant() { throw CANCELLED; }

    //@ assignable \nothing; guarantees strong;
    static void throwStored() { throw (RuntimeException) stored; }

    //@ assignable \nothing; guarantees strong;
    static void throwGiven(RuntimeException given) { throw given; }

    //@ assignable \nothing; guarantees strong;
    static void throwNew() {
        try {
            throw made();
        } catch (IllegalStateException e) {
            throw e;
        }
    }

    private static RuntimeException made() { return new IllegalStateException(); }

    //@ guarantees strong;
    static void constant() { //~ failed strong
        try (Scope scope = new Scope()) { throwConstant(); }
    }

    //@ guarantees strong;
    static void fromField() { //~ failed strong
        try (Scope scope = new Scope()) { throwStored(); }
    }

    //@ guarantees strong;
    static void fromCaller(RuntimeException given) { //~ failed strong
        try (Scope scope = new Scope()) { throwGiven(given); }
    }

    //@ guarantees strong;
    static void fresh() { //~ proved
        try (Scope scope = new Scope()) { throwNew(); }
    }
}
