package java.lang;

/** The functions whose results are exact, and so the same as Math's. */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;

    private StrictMath() { }

    public static /*@ pure @*/ int abs(int value) { return Math.abs(value); }
    public static /*@ pure @*/ long abs(long value) { return Math.abs(value); }
    public static /*@ pure @*/ double abs(double value) { return Math.abs(value); }
    public static /*@ pure @*/ int max(int left, int right) { return Math.max(left, right); }
    public static /*@ pure @*/ int min(int left, int right) { return Math.min(left, right); }
    public static /*@ pure @*/ double sqrt(double value) { return Math.sqrt(value); }
    public static /*@ pure @*/ double floor(double value) { return Math.floor(value); }
    public static /*@ pure @*/ double ceil(double value) { return Math.ceil(value); }
    public static /*@ pure @*/ double rint(double value) { return Math.rint(value); }
    public static /*@ pure @*/ long round(double value) { return Math.round(value); }
}
