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
    public static Pattern compile(String expression) {
        if (mayBePattern(expression)) return compile(expression, 0);
        throw new PatternSyntaxException("Malformed pattern", expression, -1);
    }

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

    // An initialiser is seen to fail if this refuses its text.
    /** Are its brackets balanced? It gives up at quoting, control escapes, flags and comments. */
    private static boolean mayBePattern(String text) {
        int groups = 0;
        int classes = 0;
        for (int at = 0; at < text.length(); at++) {
            char unit = text.charAt(at);
            if (unit == '#' || text.startsWith("\\Q", at) || text.startsWith("\\c", at)) return true;
            if (unit == '\\' && ++at == text.length()) return false;
            if (unit == '[') {
                classes++;
                if (text.startsWith("]", at + 1) || text.startsWith("^]", at + 1)) return true;
            } else if (classes > 0) {
                if (unit == ']') classes--;
            } else if (unit == '(') {
                groups++;
            } else if (unit == ')' && --groups < 0) {
                return false;
            } else if (at == 0 && "*+?".indexOf(unit) >= 0) {
                return false;
            }
        }
        return groups == 0 && classes == 0;
    }
}
