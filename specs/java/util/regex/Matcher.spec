package java.util.regex;

public final class Matcher {
    /** Stands for its position and its last match. */
    //@ ghost int theMatch;
    //@ ghost final boolean readsString;

    private Matcher();

    /*@ signals_only RuntimeException, Error;
      @ signals (Throwable) !readsString;
      @ assignable theMatch; guarantees basic; callback
      @ calls \held(this).{length, charAt, subSequence, toString};
      @*/
    public boolean matches();

    /*@ signals_only RuntimeException, Error;
      @ signals (Throwable) !readsString;
      @ assignable theMatch; guarantees basic; callback
      @ calls \held(this).{length, charAt, subSequence, toString};
      @*/
    public boolean find();

    /*@ signals_only RuntimeException, Error;
      @ signals (Throwable) !readsString;
      @ assignable theMatch; guarantees basic; callback
      @ calls \held(this).{length, charAt, subSequence, toString};
      @*/
    public boolean lookingAt();

    //@ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
    //@ calls \held(this).{length, charAt, subSequence, toString};
    public String group();

    //@ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
    //@ calls \held(this).{length, charAt, subSequence, toString};
    public String group(int number);

    //@ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
    //@ calls \held(this).{length, charAt, subSequence, toString};
    public String group(String name);

    //@ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
    //@ calls \held(this).{length, charAt, subSequence, toString};
    public int start();

    //@ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
    //@ calls \held(this).{length, charAt, subSequence, toString};
    public int end();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable theMatch; guarantees basic; callback
      @ calls \held(this).{length, charAt, subSequence, toString};
      @*/
    public String replaceAll(String replacement);

    /*@ ensures \result != null; signals_only RuntimeException, Error;
      @ assignable theMatch; guarantees basic; callback
      @ calls \held(this).{length, charAt, subSequence, toString};
      @ covers "replaceFirst(String) reset() region";
      @*/
    private Object restart();

    /*@ signals_only RuntimeException, Error; assignable theMatch; guarantees basic; callback
      @ calls \held(this).{length, charAt, subSequence, toString};
      @ covers "find";
      @*/
    private void search();

    //@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    //@ covers "start end groupCount hitEnd pattern quoteReplacement";
    private static void examine();
}
