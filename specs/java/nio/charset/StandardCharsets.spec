package java.nio.charset;

import surety.NamedCharset;

public final class StandardCharsets {
    public static final /*@ non_null @*/ Charset US_ASCII = NamedCharset.of("US-ASCII");
    public static final /*@ non_null @*/ Charset ISO_8859_1 = NamedCharset.of("ISO-8859-1");
    public static final /*@ non_null @*/ Charset UTF_8 = NamedCharset.of("UTF-8");
    public static final /*@ non_null @*/ Charset UTF_16 = NamedCharset.of("UTF-16");
    public static final /*@ non_null @*/ Charset UTF_16BE = NamedCharset.of("UTF-16BE");
    public static final /*@ non_null @*/ Charset UTF_16LE = NamedCharset.of("UTF-16LE");

    private StandardCharsets();
}
