package java.nio.file;

public enum StandardOpenOption implements OpenOption {
    READ, WRITE, APPEND, TRUNCATE_EXISTING, CREATE, CREATE_NEW, DELETE_ON_CLOSE, SPARSE, SYNC, DSYNC;

    /** Whether opening a file with these leaves the disk as it is. */
    /*@ public static model boolean onlyRead(OpenOption[] options) {
      @     return options == null || options.length == 0
      @         || options.length == 1 && options[0] == READ;
      @ }
      @*/
}
