package java.util.zip;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Enumeration;

public class ZipFile implements Closeable {
    /** Stands for all that has been done to the file. */
    //@ public ghost int accessed;

    /** It closes all its streams; `noleak` follows the latest. */
    //@ ghost wrapped InputStream theLatest;

    /*@ signals_only IOException, NullPointerException, IllegalArgumentException;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipFile(String path) throws IOException;

    /*@ signals_only IOException, NullPointerException, IllegalArgumentException;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipFile(File file) throws ZipException, IOException;

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    public ZipEntry getEntry(String name);

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only IllegalStateException; assignable \nothing; guarantees strong;
      @*/
    public Enumeration<? extends ZipEntry> entries();

    /*@ ensures \result >= 0;
      @ signals_only IllegalStateException; assignable \nothing; guarantees strong;
      @*/
    public int size();

    /*@ ensures \result == theLatest && (\result != null ==> \fresh(\result));
      @ signals_only IOException, RuntimeException; assignable theLatest; guarantees strong;
      @*/
    public InputStream getInputStream(ZipEntry entry) throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void close() throws IOException;
}
