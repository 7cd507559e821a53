package java.nio.channels;

public abstract class FileChannel {
    //@ assignable \nothing; guarantees strong;
    public abstract long size() throws IOException;
}
