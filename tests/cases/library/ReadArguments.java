// The library reads an argument that it takes as an Object through that object's own accessors.
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.util.Date;
import java.util.Formattable;
import java.util.Formatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CheckedInputStream;
import java.util.zip.Checksum;

class ReadArguments {
    static int uses;

    static final class Cell implements Formattable {
        public void formatTo(Formatter out, int flags, int width, int precision) { uses++; }
    }

    private static final class Quarter implements TemporalAccessor {
        public boolean isSupported(TemporalField field) { return true; }
        public long getLong(TemporalField field) { return uses++; }
    }

    private static final class Stamp extends Date {
        @Override public long getTime() { return uses++; }
    }

    private static final class Alias extends File {
        Alias() { super("alias"); }
        @Override public String getPath() { uses++; return "real"; }
    }

    private static final class Pair implements Map.Entry<String, String> {
        public String getKey() { uses++; return "key"; }
        public String getValue() { return "value"; }
        public String setValue(String value) { return value; }
    }

    private static final class Tally implements Checksum {
        public void update(int octet) { uses++; }
        public void update(byte[] octets, int offset, int count) { uses++; }
        public long getValue() { return 0; }
        public void reset() { }
    }

    private final InputStream tallied = new BufferedInputStream(
        new CheckedInputStream(new ByteArrayInputStream(new byte[1]), new Tally()));

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void print(Cell cell) { System.out.printf("%s", cell); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void printName(String name) { System.out.printf("%s", name); } //~ proved

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static String year() { return String.format("%tY", new Quarter()); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static boolean hasNow() { return List.of(new Stamp()).contains(new Date()); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static boolean hasText() { return List.of(new Stamp()).contains("now"); } //~ proved

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static boolean isSame() { return new File("real").equals(new Alias()); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static boolean isPlain() { return new File("real").equals(new File("other")); } //~ proved

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static boolean hasPair() { //~ failed postcondition
        return new HashMap<String, String>().entrySet().contains(new Pair());
    }

    //@ ensures uses == \old(uses); signals (Throwable) true;
    int read() throws IOException { return tallied.read(); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static int readPlain() throws IOException { //~ proved
        return new BufferedInputStream(new ByteArrayInputStream(new byte[1])).read();
    }

    //@ guarantees nothrow;
    static Throwable missing() { return new ClassNotFoundException("A").initCause(new Error()); } //~ failed exception

    //@ guarantees nothrow;
    static Throwable unlisted() { return new NoSuchFieldException("a").initCause(new Error()); } //~ proved
}
