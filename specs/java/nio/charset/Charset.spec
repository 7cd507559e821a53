package java.nio.charset;

import surety.NamedCharset;

//@ immutable
public abstract class Charset {
    private final String text;

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    protected Charset(String name, String[] aliases) { text = name; }

    /*@ ensures \result != null;
      @ signals_only IllegalArgumentException; assignable \nothing; guarantees strong;
      @*/
    public static Charset forName(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        return switch (name.toUpperCase()) {
            case "UTF-8", "UTF8" -> StandardCharsets.UTF_8;
            case "US-ASCII" -> StandardCharsets.US_ASCII;
            case "ISO-8859-1" -> StandardCharsets.ISO_8859_1;
            case "UTF-16" -> StandardCharsets.UTF_16;
            case "UTF-16BE" -> StandardCharsets.UTF_16BE;
            case "UTF-16LE" -> StandardCharsets.UTF_16LE;
            default -> NamedCharset.otherCharset();
        };
    }

    /** Whether `name` is a usual spelling of a charset that every JVM has. */
    /*@ public static model boolean isAlwaysThere(String name) {
      @     return name == "UTF-8" || name == "utf-8" || name == "UTF8" || name == "UTF-16"
      @         || name == "ISO-8859-1" || name == "iso-8859-1" || name == "US-ASCII";
      @ }
      @*/

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static Charset defaultCharset() { return StandardCharsets.UTF_8; }

    //@ ensures \result != null; guarantees nothrow; strictly_pure
    public final String name() { return text; }
}
