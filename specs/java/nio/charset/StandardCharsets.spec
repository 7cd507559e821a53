package java.nio.charset;

public final class StandardCharsets {
    public static final /*@ non_null @*/ Charset US_ASCII;
    public static final /*@ non_null @*/ Charset ISO_8859_1;
    public static final /*@ non_null @*/ Charset UTF_8;
    public static final /*@ non_null @*/ Charset UTF_16;

    private StandardCharsets();
}
