// A question may move its source, and a stream works on the coder that it is given.
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.Scanner;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

class ReadAhead {
    private final Iterator<String> words = new Scanner("a b");
    private final Iterator<String> items = new ArrayList<String>().iterator();

    //@ guarantees strong;
    static void expectMore(ByteArrayInputStream in) { //~ failed strong
        if (!new Scanner(in).hasNext()) throw new IllegalStateException();
    }

    //@ guarantees strong;
    static void expectMore(String text) { //~ proved
        if (!new Scanner(text).hasNext()) throw new IllegalStateException();
    }

    //@ guarantees strong;
    void expectWord() { if (!words.hasNext()) throw new IllegalStateException(); } //~ failed strong

    //@ guarantees strong;
    void expectItem() { if (!items.hasNext()) throw new IllegalStateException(); } //~ proved

    //@ guarantees strong;
    static int first(byte[] packed, Inflater shared) throws IOException { //~ failed strong
        return new InflaterInputStream(new ByteArrayInputStream(packed), shared).read();
    }

    //@ guarantees strong;
    static int first(byte[] packed) throws IOException { //~ proved
        return new InflaterInputStream(new ByteArrayInputStream(packed)).read();
    }

    // A source that throws leaves the scanner's buffer out of step.
    //@ requires in != null; signals_only IllegalStateException;
    static boolean askTwice(InputStream in) { //~ failed exception
        Scanner scanner = new Scanner(in);
        try {
            return scanner.hasNext();
        } catch (RuntimeException failure) {
            return scanner.hasNext();
        }
    }

    //@ requires text != null; signals_only IllegalStateException;
    static boolean askTwice(String text) { //~ proved
        Scanner scanner = new Scanner(text);
        return scanner.hasNext() || scanner.hasNext();
    }
}
