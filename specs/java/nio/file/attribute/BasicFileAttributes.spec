package java.nio.file.attribute;

public interface BasicFileAttributes {
    boolean isRegularFile();
    boolean isDirectory();
    boolean isSymbolicLink();
    long size();
}
