package java.nio.file;

import java.io.File;
import surety.DiskPath;

//@ immutable
public interface Path {
    /*@ ensures \result != null;
      @ signals_only InvalidPathException, NullPointerException;
      @ signals (NullPointerException) first == null || !\nonnullelements(more);
      @ assignable \nothing; guarantees strong;
      @*/
    static Path of(String first, String... more) {
        return new DiskPath(more.length == 0 ? first.toString() : first + "/" + String.join("/",
                more));
    }

    /*@ ensures \result != null;
      @ signals (NullPointerException) other == null;
      @ signals (InvalidPathException) true;
      @ assignable \nothing; guarantees strong;
      @*/
    default Path resolve(String other) { return of(toString(), other); }

    /*@ ensures \result != null;
      @ signals_only RuntimeException; assignable \nothing; guarantees strong;
      @*/
    Path resolve(Path other);

    //@ assignable \nothing; guarantees nothrow;
    Path getParent();

    //@ assignable \nothing; guarantees nothrow;
    Path getFileName();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    Path normalize();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    Path toAbsolutePath();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    String toString();

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    boolean equals(Object other);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    int hashCode();

    /*@ ensures \result != null;
      @ signals_only UnsupportedOperationException; assignable \nothing; guarantees strong;
      @*/
    default File toFile() { return new File(toString()); }
}
