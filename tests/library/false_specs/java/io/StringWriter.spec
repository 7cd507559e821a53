package java.io;

public class StringWriter {
    //@ assignable \nothing;
    public void write(int unit);
}
