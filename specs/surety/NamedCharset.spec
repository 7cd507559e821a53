package surety;

import java.nio.charset.Charset;

/** Not in the JDK: one of the standard charsets. The interpreter codes text only in UTF-8. */
public final class NamedCharset extends Charset {
    private NamedCharset(String name) { super(name, null); }

    public static Charset of(String name) { return new NamedCharset(name); }

    /** Returns `value`, so that it can stand in a call of another constructor. */
    public static <T> T inUtf8(T value, Charset charset) {
        if (!charset.name().equals("UTF-8")) otherCharset();
        return value;
    }

    public static native Charset otherCharset();
}
