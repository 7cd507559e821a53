package java.io;

public class PipedOutputStream extends OutputStream {
    public PipedOutputStream();
    public PipedOutputStream(PipedInputStream other) throws IOException;

    public void write(int octet) throws IOException;

    /** It clears the flag of a thread that is interrupted while it waits. */
    //@ assignable Thread.MAIN.interrupted; guarantees nothrow; calls \nothing; hidden_step
    private void write();
}
