package java.io;

public class DataInputStream {
    //@ signals_only IOException;
    public final int readInt() throws IOException;
}
