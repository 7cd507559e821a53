package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.InputStream;
import java.nio.charset.Charset;

/** Even a question reads ahead. */
public final class Scanner implements Iterator<String>, Closeable {
    //@ ghost final wrapped InputStream theSource;
    //@ ghost int consumed;

    /** An unchecked exception from its source leaves its buffer out of step for later calls. */
    //@ ghost final boolean mayLoseItsPlace;

    /*@ ensures theSource == source;
      @ signals (NullPointerException) source == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public Scanner(InputStream source);

    /*@ ensures \fresh(theSource) && theSource.theRoot == theSource && !mayLoseItsPlace;
      @ signals (NullPointerException) text == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    @NotOwning
    public Scanner(String text);

    /*@ ensures \fresh(theSource) && theSource.theRoot == theSource && !mayLoseItsPlace;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public Scanner(File file) throws FileNotFoundException;

    /*@ ensures theSource == source;
      @ signals (NullPointerException) source == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @ calls charset.*;
      @*/
    public Scanner(InputStream source, Charset charset);

    /*@ ensures theSource == source;
      @ signals (NullPointerException) source == null || charset == null;
      @ signals (IllegalArgumentException) true;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public Scanner(InputStream source, String charset);

    /*@ signals_only IllegalStateException, IndexOutOfBoundsException;
      @ signals (IndexOutOfBoundsException) mayLoseItsPlace;
      @ assignable consumed, theSource.theRoot.consumed; guarantees basic;
      @*/
    public boolean hasNext();

    /*@ signals_only IllegalStateException, IndexOutOfBoundsException;
      @ signals (IndexOutOfBoundsException) mayLoseItsPlace;
      @ assignable consumed, theSource.theRoot.consumed; guarantees basic;
      @*/
    public boolean hasNextLine();

    /*@ signals_only IllegalStateException, IndexOutOfBoundsException;
      @ signals (IndexOutOfBoundsException) mayLoseItsPlace;
      @ assignable consumed, theSource.theRoot.consumed; guarantees basic;
      @*/
    public boolean hasNextInt();

    /*@ ensures \result != null;
      @ signals_only NoSuchElementException, IllegalStateException, IndexOutOfBoundsException;
      @ signals (IndexOutOfBoundsException) mayLoseItsPlace;
      @ assignable consumed, theSource.theRoot.consumed; guarantees basic;
      @*/
    public String next();

    /*@ ensures \result != null;
      @ signals_only NoSuchElementException, IllegalStateException, IndexOutOfBoundsException;
      @ signals (IndexOutOfBoundsException) mayLoseItsPlace;
      @ assignable consumed, theSource.theRoot.consumed; guarantees basic;
      @*/
    public String nextLine();

    /*@ signals_only NoSuchElementException, IllegalStateException, IndexOutOfBoundsException;
      @ signals (IndexOutOfBoundsException) mayLoseItsPlace;
      @ assignable consumed, theSource.theRoot.consumed; guarantees basic;
      @*/
    public int nextInt();

    /*@ signals_only NoSuchElementException, IllegalStateException, IndexOutOfBoundsException;
      @ signals (IndexOutOfBoundsException) mayLoseItsPlace;
      @ assignable consumed, theSource.theRoot.consumed; guarantees basic;
      @*/
    public long nextLong();

    /*@ signals_only NoSuchElementException, IllegalStateException, IndexOutOfBoundsException;
      @ signals (IndexOutOfBoundsException) mayLoseItsPlace;
      @ assignable consumed, theSource.theRoot.consumed; guarantees basic;
      @*/
    public double nextDouble();

    //@ assignable consumed, theSource.theRoot.consumed; guarantees nothrow;
    public void close();
}
