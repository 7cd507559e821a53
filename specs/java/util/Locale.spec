package java.util;

/** The locales whose case and number formats are those that the interpreter has. */
//@ immutable
public final class Locale {
    public static final /*@ non_null @*/ Locale ROOT = new Locale();
    public static final /*@ non_null @*/ Locale ENGLISH = new Locale();
    public static final /*@ non_null @*/ Locale US = new Locale();

    private Locale() { }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static Locale getDefault() { return ROOT; }
}
