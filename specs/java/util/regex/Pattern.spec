package java.util.regex;

import java.io.Serializable;

//@ immutable
public final class Pattern implements Serializable {
    private Pattern();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures expression != null;
      @ signals (NullPointerException) expression == null;
      @ signals (PatternSyntaxException) true;
      @ assignable \nothing; guarantees strong;
      @*/
    public static Pattern compile(String expression);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures expression != null;
      @ signals (NullPointerException) expression == null;
      @ signals (IllegalArgumentException) true;
      @ assignable \nothing; guarantees strong;
      @*/
    public static Pattern compile(String expression, int flags);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures text != null && \result.readsString == (text instanceof String);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !(text instanceof String);
      @ assignable \nothing; guarantees strong; callback
      @ calls text.length;
      @*/
    public Matcher matcher(CharSequence text);

    /*@ ensures \result != null;
      @ signals (NullPointerException) text == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static String quote(String text);

    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "pattern toString";
    private String show();

    /*@ ensures \result != null && \fresh(\result); signals_only RuntimeException, Error;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.{length, charAt, subSequence, toString}; retains \nothing;
      @ covers "split";
      @*/
    private Object cut(Object each);

    /*@ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls each.{length, charAt, subSequence, toString}; retains \nothing;
      @ covers "matches flags";
      @*/
    private static void match(Object each);
}
