package java.io;

public class PipedInputStream extends InputStream {
    public PipedInputStream();
    public PipedInputStream(PipedOutputStream other) throws IOException;

    public int read() throws IOException;

    /** It clears the flag of a thread that is interrupted while it waits. */
    //@ assignable Thread.MAIN.interrupted; guarantees nothrow; calls \nothing; hidden_step
    private void read(Void unused);
}
