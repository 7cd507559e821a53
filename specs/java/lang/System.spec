package java.lang;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Properties;

public final class System {
    public static final /*@ non_null @*/ PrintStream out =
        new PrintStream(new StandardStream(false));
    public static final /*@ non_null @*/ PrintStream err =
        new PrintStream(new StandardStream(true));

    private System() { }

    private static final class StandardStream extends OutputStream {
        private final boolean isForErrors;

        StandardStream(boolean isForErrors) { this.isForErrors = isForErrors; }

        //@ assignable written; guarantees nothrow;
        public void write(int octet) { emit(isForErrors, new byte[] {(byte) octet}); }

        //@ signals (NullPointerException) octets == null; assignable written; guarantees strong;
        public void write(byte[] octets) {
            if (octets.length > 0) emit(isForErrors, octets);
        }
    }

    private static native void emit(boolean isForErrors, byte[] octets);

    /*@ ensures out == stream; assignable out; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static native void setOut(PrintStream stream);

    /*@ ensures err == stream; assignable err; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static native void setErr(PrintStream stream);

    //@ retains \nothing;
    public static void arraycopy(Object source, int from, Object target, int to, int count) {
        ArrayCopy.copy(source, from, target, to, count);
    }

    // Halting is no exit, so no state satisfies the postcondition.
    //@ ensures false; diverges true; assignable \nothing; guarantees nothrow;
    public static native void exit(int status);

    //@ accessible \nothing; guarantees nothrow; pure
    //@ retains \nothing;
    public static native int identityHashCode(Object object);

    //@ assignable \nothing; guarantees nothrow;
    public static native long currentTimeMillis();

    //@ assignable \nothing; guarantees nothrow;
    public static native long nanoTime();

    //@ ensures \result != null; guarantees nothrow; pure
    public static String lineSeparator() { return "\n"; }

    public static void gc() { }

    /*@ signals (NullPointerException) key == null;
      @ signals (IllegalArgumentException) key != null && key.isEmpty();
      @ assignable \nothing; guarantees strong;
      @*/
    public static native String getProperty(String key);

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    //@ signals (NullPointerException) name == null; assignable \nothing; guarantees strong;
    public static native String getenv(String name);

    //@ public static ghost final Properties theProperties;

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static Properties getProperties();

    /*@ signals (RuntimeException) true;
      @ assignable theProperties.theSize, theProperties.theVersion; guarantees strong;
      @ covers "setProperty clearProperty";
      @*/
    private static void adjust();
}
