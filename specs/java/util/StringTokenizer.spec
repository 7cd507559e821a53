package java.util;

public class StringTokenizer implements Enumeration<Object> {
    /** Null delimiters are noticed only when they are used. */
    //@ ghost boolean hasDelimiters;

    /*@ ensures text != null && hasDelimiters;
      @ signals (NullPointerException) text == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public StringTokenizer(String text);

    /*@ ensures text != null && hasDelimiters == (delimiters != null);
      @ signals (NullPointerException) text == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public StringTokenizer(String text, String delimiters);

    /*@ ensures \result == (theRest > 0);
      @ signals (NullPointerException) !hasDelimiters; guarantees strong; pure
      @ calls \nothing;
      @*/
    public boolean hasMoreTokens();

    /*@ ensures \result == theRest && \result >= 0;
      @ signals (NullPointerException) !hasDelimiters; guarantees strong; pure
      @ calls \nothing;
      @*/
    public int countTokens();

    /*@ ensures \result != null && \old(theRest) > 0 && theRest == \old(theRest) - 1;
      @ signals (NullPointerException) !hasDelimiters;
      @ signals (NoSuchElementException) theRest <= 0;
      @ assignable theRest; guarantees strong;
      @ calls \nothing;
      @*/
    public String nextToken();
}
