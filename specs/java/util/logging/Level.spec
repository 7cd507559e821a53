package java.util.logging;

import java.io.Serializable;

//@ immutable
public class Level implements Serializable {
    public static final /*@ non_null @*/ Level SEVERE;
    public static final /*@ non_null @*/ Level WARNING;
    public static final /*@ non_null @*/ Level INFO;
    public static final /*@ non_null @*/ Level CONFIG;
    public static final /*@ non_null @*/ Level FINE;
    public static final /*@ non_null @*/ Level FINER;
    public static final /*@ non_null @*/ Level FINEST;
    public static final /*@ non_null @*/ Level ALL;
    public static final /*@ non_null @*/ Level OFF;

    protected Level(String name, int value);
}
