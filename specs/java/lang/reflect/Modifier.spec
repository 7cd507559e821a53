package java.lang.reflect;

public class Modifier {
    public static final int PUBLIC = 0x1;
    public static final int PRIVATE = 0x2;
    public static final int STATIC = 0x8;
    public static final int FINAL = 0x10;

    private Modifier() { }

    public static /*@ pure @*/ boolean isPublic(int bits) { return (bits & PUBLIC) != 0; }
    public static /*@ pure @*/ boolean isPrivate(int bits) { return (bits & PRIVATE) != 0; }
    public static /*@ pure @*/ boolean isStatic(int bits) { return (bits & STATIC) != 0; }
    public static /*@ pure @*/ boolean isFinal(int bits) { return (bits & FINAL) != 0; }
}
