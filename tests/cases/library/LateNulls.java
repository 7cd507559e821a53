// Some constructors take a null, and leave it to a later call to throw.
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.StringTokenizer;

class LateNulls {
    static final class Nameless {
        public String toString() { return null; }
    }

    //@ guarantees nothrow;
    static void print() { System.out.print(new Nameless()); } //~ failed exception

    //@ guarantees nothrow;
    static void printLine() { System.out.println(new Nameless()); } //~ proved

    //@ guarantees nothrow;
    static int count(String delimiters) { //~ failed
        return new StringTokenizer("a b", delimiters).countTokens();
    }

    //@ requires delimiters != null;
    //@ guarantees nothrow;
    static int countWith(String delimiters) { //~ proved
        return new StringTokenizer("a b", delimiters).countTokens();
    }

    //@ requires words != null;
    //@ guarantees nothrow;
    static boolean hasMore(StringTokenizer words) { return words.hasMoreTokens(); } //~ failed

    //@ signals_only IOException;
    static int first(InputStream source) throws IOException { //~ failed
        DataInputStream data;
        try {
            data = new DataInputStream(source);
        } catch (NullPointerException e) {
            return 0;
        }
        return data.readInt();
    }

    //@ requires source != null;
    //@ signals_only IOException;
    static int firstOf(InputStream source) throws IOException { //~ proved
        return new DataInputStream(source).readInt();
    }
}
