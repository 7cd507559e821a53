package java.io;

public class PipedWriter extends Writer {
    public PipedWriter();
    public PipedWriter(PipedReader other) throws IOException;

    public void write(char[] units, int offset, int count) throws IOException;
    public void flush() throws IOException;
    public void close() throws IOException;

    /** It clears the flag of a thread that is interrupted while it waits. */
    //@ assignable Thread.MAIN.interrupted; guarantees nothrow; calls \nothing; hidden_step
    private void write();
}
