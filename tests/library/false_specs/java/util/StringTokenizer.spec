package java.util;

public class StringTokenizer {
    //@ guarantees nothrow;
    public boolean hasMoreTokens();
}
