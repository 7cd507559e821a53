package java.io;

public class PipedReader extends Reader {
    public PipedReader();
    public PipedReader(PipedWriter other) throws IOException;

    public int read(char[] units, int offset, int count) throws IOException;
    public void close() throws IOException;

    /** It clears the flag of a thread that is interrupted while it waits. */
    //@ assignable Thread.MAIN.interrupted; guarantees nothrow; calls \nothing; hidden_step
    private void read(Void unused);
}
