// An override is not pure just because the library's method is.
class Noisy extends RuntimeException {
    int asked;

    @Override public String getMessage() { asked++; return "noisy"; }
    @Override public int hashCode() { return asked++; }
    @Override public Throwable fillInStackTrace() { LibraryOverrides.traces++; return this; }
}

class LibraryOverrides {
    static int traces;

    //@ requires e != null; assignable e.asked;
    static String message(Noisy e) { return e.getMessage(); } //~ proved

    //@ requires e != null; assignable \nothing;
    static String messageUnframed(Noisy e) { return e.getMessage(); } //~ failed frame

    //@ requires e != null; assignable \nothing; signals_only RuntimeException, Error;
    static int hash(Noisy e) { return ((Object) e).hashCode(); } //~ failed frame

    //@ assignable \nothing;
    static Object build() { return new Noisy(); } //~ failed frame
}

// Nor if an interface of the library declares the method again.
abstract class Remembering implements java.util.Map<String, String> {
    int hash;

    @Override public int hashCode() { return hash = 7; }

    //@ requires map != null; assignable map.hash;
    static int framed(Remembering map) { return map.hashCode(); } //~ proved

    //@ requires map != null; assignable \nothing; signals_only RuntimeException, Error;
    static int unframed(Remembering map) { return ((java.util.Map<?, ?>) map).hashCode(); } //~ failed frame
}

// Nor if only the JDK's class file does.
abstract class Counting implements java.util.Set<String> {
    int asked;

    @Override public int size() { return asked++; } //~ clean

    //@ requires set != null; assignable set.asked;
    static int framed(Counting set) { return set.size(); } //~ proved

    //@ requires set != null; assignable \nothing; signals_only RuntimeException, Error;
    static int unframed(Counting set) { return ((java.util.Set<?>) set).size(); } //~ failed frame
}

// Nor does the contract that a class file inherits from the library speak for an override.
class Stamped extends java.util.Date {
    int asked;

    @Override public int hashCode() { return asked++; } //~ clean

    //@ requires date != null; assignable \nothing; signals_only RuntimeException, Error;
    static int unframed(java.util.Date date) { return date.hashCode(); } //~ failed frame

    //@ requires date != null; ensures \result; signals_only RuntimeException, Error;
    static boolean twice(java.util.Date date) { return date.hashCode() == date.hashCode(); } //~ failed postcondition

    //@ requires date != null && !(date instanceof Stamped);
    //@ assignable \nothing; signals_only RuntimeException, Error;
    static int framed(java.util.Date date) { return date.hashCode(); } //~ proved
}
