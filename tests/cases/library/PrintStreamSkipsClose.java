// PrintStream.close() flushes first, and does not close its sink if that throws something unchecked.
import java.io.*;

class PrintStreamSkipsClose {
    static final class Quota extends FileOutputStream {
        Quota(File file) throws IOException { super(file); }

        @Override
        public void flush() { throw new IllegalStateException("over quota"); }
    }

    //@ guarantees noleak;
    static void save(File file) throws IOException { //~ failed leak
        try (PrintStream out = new PrintStream(new Quota(file))) { }
    }

    //@ guarantees noleak;
    static void savePlainly(File file) throws IOException { //~ proved
        try (PrintStream out = new PrintStream(new FileOutputStream(file))) { out.print(1); }
    }
}
