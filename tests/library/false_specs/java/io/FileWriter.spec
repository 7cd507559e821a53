package java.io;

public class FileWriter {
    //@ assignable \nothing; guarantees strong;
    public FileWriter(File file) throws IOException;
}
