package java.util;

public class StringTokenizer implements Enumeration<Object> {
    /** The number of tokens to come. */
    //@ ghost int theRest;

    /*@ ensures text != null;
      @ signals (NullPointerException) text == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public StringTokenizer(String text);

    // Null delimiters are charged to the constructor, although the JDK notices them only later.
    /*@ ensures text != null;
      @ signals (NullPointerException) text == null || delimiters == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public StringTokenizer(String text, String delimiters);

    //@ ensures \result == (theRest > 0); guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public boolean hasMoreTokens();

    //@ ensures \result == theRest && \result >= 0; guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public int countTokens();

    /*@ ensures \result != null && \old(theRest) > 0 && theRest == \old(theRest) - 1;
      @ signals (NoSuchElementException) theRest <= 0;
      @ assignable theRest; guarantees strong;
      @ calls \nothing;
      @*/
    public String nextToken();
}
