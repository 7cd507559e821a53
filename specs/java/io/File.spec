package java.io;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import surety.Disk;

/** What is on the disk can change at any time, so no question about it is pure. */
//@ immutable
public class File implements Serializable {
    public static final char separatorChar = Disk.separator();
    public static final String separator = "" + separatorChar;

    private final String text;

    /** Stands for the file system. Opening a file for writing may create or empty it. */
    //@ public static ghost int theDisk;

    /*@ ensures path != null;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public File(String path) { text = Objects.requireNonNull(path); }

    /*@ ensures child != null;
      @ signals (NullPointerException) child == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public File(String parent, String child) {
        this(parent == null ? child : parent + "/" + child.toString());
    }

    /*@ ensures child != null;
      @ signals (NullPointerException) child == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public File(File parent, String child) { this(parent == null ? null : parent.text, child); }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String getName() { return text.substring(text.lastIndexOf('/') + 1); }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String getPath() { return text; }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String getAbsolutePath() { return Disk.ours(text); }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String toString() { return text; }

    //@ assignable \nothing; guarantees nothrow;
    public boolean equals(Object other) {
        return other instanceof File && getAbsolutePath().equals(((File) other).getAbsolutePath());
    }

    public int hashCode() { return text.hashCode() ^ 1234321; }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public File getAbsoluteFile() { return new File(Disk.ours(text)); }

    //@ ensures \result != null; assignable \nothing; guarantees strong;
    public String getCanonicalPath() throws IOException { return Disk.ours(text); }

    //@ ensures \result != null; assignable \nothing; guarantees strong;
    public File getCanonicalFile() throws IOException { return getAbsoluteFile(); }

    //@ assignable \nothing; guarantees nothrow;
    public boolean isAbsolute() { return text.startsWith("/"); }

    //@ assignable \nothing; guarantees nothrow;
    public String getParent() {
        int end = text.lastIndexOf('/');
        return end < 0 || text.length() == 1 ? null : text.substring(0, Math.max(end, 1));
    }

    //@ assignable \nothing; guarantees nothrow;
    public File getParentFile() { return getParent() == null ? null : new File(getParent()); }

    //@ assignable \nothing; guarantees nothrow;
    public boolean exists() { return Disk.isFolder(text) || Disk.has(text); }

    //@ assignable \nothing; guarantees nothrow;
    public boolean isFile() { return !Disk.isFolder(text) && Disk.has(text); }

    //@ assignable \nothing; guarantees nothrow;
    public boolean isDirectory() { return exists() && Disk.isFolder(text); }

    //@ assignable \nothing; guarantees nothrow;
    public boolean canRead() { return exists(); }

    //@ assignable \nothing; guarantees nothrow;
    public boolean canWrite() { return exists(); }

    //@ assignable \nothing; guarantees nothrow;
    public long length() { return Disk.length(text); }

    //@ assignable \nothing; guarantees nothrow;
    public long lastModified() { return exists() ? System.currentTimeMillis() : 0; }

    //@ assignable \nothing; guarantees nothrow;
    public String[] list() {
        Disk.ours(text);
        return null;
    }

    //@ assignable \nothing; guarantees nothrow;
    public File[] listFiles() {
        Disk.ours(text);
        return null;
    }

    /*@ ensures \result != null;
      @ signals_only InvalidPathException; assignable \nothing; guarantees strong;
      @*/
    public Path toPath() { return Path.of(text); }

    //@ assignable theDisk; guarantees nothrow;
    public boolean delete() { return Disk.delete(text); }

    //@ assignable theDisk; guarantees nothrow;
    public boolean mkdir() { return !exists() && Disk.makeFolder(text); }

    //@ assignable theDisk; guarantees nothrow;
    public boolean mkdirs() { return mkdir(); }

    //@ signals (NullPointerException) target == null; assignable theDisk; guarantees strong;
    public boolean renameTo(File target) { return Disk.move(text, target.text); }

    //@ signals_only IOException; assignable theDisk; guarantees basic;
    public boolean createNewFile() throws IOException {
        if (Disk.isBelowFile(text)) throw new IOException("Not a directory");
        boolean isNew = !exists();
        Disk.open(text, true, false);
        return isNew;
    }

    /*@ ensures \result != null && \fresh(\result);
      @ signals (NullPointerException) prefix == null;
      @ signals (IllegalArgumentException) prefix.length() < 3;
      @ assignable theDisk; guarantees basic;
      @*/
    public static File createTempFile(String prefix, String suffix) throws IOException {
        if (prefix.length() < 3) throw new IllegalArgumentException("Prefix string too short");
        return new File(Disk.createTemporary(prefix, suffix));
    }

    //@ signals_only IllegalStateException; assignable theDisk; guarantees strong;
    public void deleteOnExit() { }
}
