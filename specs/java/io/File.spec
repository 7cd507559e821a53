package java.io;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** What is on the disk can change at any time, so no question about it is pure. */
public class File implements Serializable {
    /** Stands for all that has been done to the file system by name. */
    //@ public static ghost int theDisk;

    /*@ ensures path != null;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public File(String path);

    /*@ ensures child != null;
      @ signals (NullPointerException) child == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public File(String parent, String child);

    /*@ ensures child != null;
      @ signals (NullPointerException) child == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public File(File parent, String child);

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String getName();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String getPath();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String getAbsolutePath();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String toString();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public File getAbsoluteFile();

    //@ ensures \result != null; assignable \nothing; guarantees strong;
    public String getCanonicalPath() throws IOException;

    //@ ensures \result != null; assignable \nothing; guarantees strong;
    public File getCanonicalFile() throws IOException;

    //@ assignable \nothing; guarantees nothrow;
    public boolean isAbsolute();

    //@ assignable \nothing; guarantees nothrow;
    public String getParent();

    //@ assignable \nothing; guarantees nothrow;
    public File getParentFile();

    //@ assignable \nothing; guarantees nothrow;
    public boolean exists();

    //@ assignable \nothing; guarantees nothrow;
    public boolean isFile();

    //@ assignable \nothing; guarantees nothrow;
    public boolean isDirectory();

    //@ assignable \nothing; guarantees nothrow;
    public boolean canRead();

    //@ assignable \nothing; guarantees nothrow;
    public boolean canWrite();

    //@ assignable \nothing; guarantees nothrow;
    public long length();

    //@ assignable \nothing; guarantees nothrow;
    public long lastModified();

    //@ assignable \nothing; guarantees nothrow;
    public String[] list();

    //@ assignable \nothing; guarantees nothrow;
    public File[] listFiles();

    /*@ ensures \result != null;
      @ signals_only InvalidPathException; assignable \nothing; guarantees strong;
      @*/
    public Path toPath();

    //@ assignable theDisk; guarantees nothrow;
    public boolean delete();

    //@ assignable theDisk; guarantees nothrow;
    public boolean mkdir();

    //@ assignable theDisk; guarantees nothrow;
    public boolean mkdirs();

    //@ signals (NullPointerException) target == null; assignable theDisk; guarantees strong;
    public boolean renameTo(File target);

    //@ signals_only IOException; assignable theDisk; guarantees basic;
    public boolean createNewFile() throws IOException;
}
