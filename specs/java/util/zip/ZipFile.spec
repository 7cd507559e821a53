package java.util.zip;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Enumeration;
import java.util.Objects;
import surety.Archive;

public class ZipFile implements Closeable {
    /** Stands for all that has been done to the file. */
    //@ public ghost int accessed;

    /** It closes all its streams; `noleak` follows the latest. */
    //@ ghost wrapped InputStream theLatest;

    private Archive archive;

    /*@ signals_only IOException, NullPointerException, IllegalArgumentException;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipFile(String path) throws IOException { this(new File(path)); }

    /*@ signals_only IOException, NullPointerException, IllegalArgumentException;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipFile(File file) throws ZipException, IOException { archive = new Archive(file); }

    /*@ signals_only IOException, NullPointerException, IllegalArgumentException;
      @ signals (NullPointerException) file == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipFile(File file, Charset charset) throws IOException {
        Objects.requireNonNull(charset, "charset");
        archive = new Archive(file);
    }

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    public ZipEntry getEntry(String name) { return opened().find(Objects.requireNonNull(name)); }

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only IllegalStateException; assignable \nothing; guarantees strong;
      @*/
    public Enumeration<? extends ZipEntry> entries() { return opened().entries(); }

    /*@ ensures \result >= 0;
      @ signals_only IllegalStateException; assignable \nothing; guarantees strong;
      @*/
    public int size() { return opened().size(); }

    /*@ ensures \result == theLatest && (\result != null ==> \fresh(\result));
      @ signals_only IOException, RuntimeException; assignable theLatest; guarantees strong;
      @*/
    public InputStream getInputStream(ZipEntry entry) throws IOException {
        String name = entry.getName();
        return opened().read(name);
    }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void close() throws IOException { archive = null; }

    //@ signals_only IllegalStateException; assignable \nothing; guarantees strong;
    private Archive opened() {
        if (archive == null) throw new IllegalStateException("zip file closed");
        return archive;
    }
}
