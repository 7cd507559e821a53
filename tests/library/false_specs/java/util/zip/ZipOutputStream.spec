package java.util.zip;

public class ZipOutputStream {
    //@ signals_only IOException;
    public void close() throws IOException;
}
