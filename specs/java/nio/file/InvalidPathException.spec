package java.nio.file;

public class InvalidPathException extends IllegalArgumentException {
    /*@ signals (NullPointerException) input == null || reason == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public InvalidPathException(String input, String reason);
}
