package java.nio.charset;

public abstract class Charset {
    protected Charset(String name, String[] aliases);

    /*@ ensures \result != null;
      @ signals_only IllegalArgumentException; assignable \nothing; guarantees strong;
      @*/
    public static Charset forName(String name);

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static Charset defaultCharset();

    //@ ensures \result != null; guarantees nothrow; strictly_pure
    public final String name();
}
