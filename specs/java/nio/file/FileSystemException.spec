package java.nio.file;

import java.io.IOException;

public class FileSystemException extends IOException {
    public FileSystemException(String file) { super(file); }

    public String getMessage() { return super.getMessage(); }
}
