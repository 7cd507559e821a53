package java.nio.file;

import java.io.File;

public interface Path {
    /*@ ensures \result != null;
      @ signals_only InvalidPathException, NullPointerException;
      @ signals (NullPointerException) first == null || !\nonnullelements(more);
      @ assignable \nothing; guarantees strong;
      @*/
    static Path of(String first, String... more);

    /*@ ensures \result != null;
      @ signals (NullPointerException) other == null;
      @ signals (InvalidPathException) true;
      @ assignable \nothing; guarantees strong;
      @*/
    default Path resolve(String other);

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

    /*@ ensures \result != null;
      @ signals_only UnsupportedOperationException; assignable \nothing; guarantees strong;
      @*/
    default File toFile();
}
