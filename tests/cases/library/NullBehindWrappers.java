// A filter stream around null throws when it is used, through however many wrappers.
import java.io.*;

class NullBehindWrappers {
    private final OutputStream hollow = new BufferedOutputStream(new DataOutputStream(none()));
    private final PrintStream printer = new PrintStream(new FilterOutputStream(null));
    private final InputStream data;

    NullBehindWrappers() throws IOException {
        InputStream source = null;
        source = new ByteArrayInputStream(new byte[1]);
        data = new BufferedInputStream(new DataInputStream(source));
    }

    private static OutputStream none() { return null; }

    //@ signals_only IOException;
    void flushHollow() throws IOException { hollow.flush(); } //~ failed exception

    //@ guarantees nothrow;
    void print() { printer.println(); } //~ failed exception

    //@ requires data != null; signals_only IOException;
    int read() throws IOException { return data.read(); } //~ proved

    static void silence() { System.setOut(null); }

    static void redirect() {
        PrintStream before = System.err;
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        System.setErr(before);
    }

    //@ ensures \result != null;
    static Object out() { System.nanoTime(); return System.out; } //~ failed postcondition

    //@ ensures \result != null;
    static Object err() { return System.err; } //~ proved
}
