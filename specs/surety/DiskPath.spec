package surety;

import java.nio.file.Path;

/** Not in the JDK: the name of a file on the `Disk`. Its text is taken as it is. */
public final class DiskPath implements Path {
    private final String text;

    public DiskPath(String text) { this.text = text; }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String toString() { return text; }
}
