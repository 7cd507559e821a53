package jdk.internal.util;

/** What the JDK's collections need of it. Its own code reads arrays a word at a time. */
public class ArraysSupport {
    public static int newLength(int length, int leastGrowth, int wantedGrowth) {
        return Math.addExact(length, Math.max(leastGrowth, wantedGrowth));
    }

    public static int mismatch(byte[] left, byte[] right, int length) {
        for (int index = 0; index < length; index++) {
            if (left[index] != right[index]) return index;
        }
        return -1;
    }

    public static int mismatch(char[] left, char[] right, int length) {
        for (int index = 0; index < length; index++) {
            if (left[index] != right[index]) return index;
        }
        return -1;
    }

    public static int mismatch(int[] left, int[] right, int length) {
        for (int index = 0; index < length; index++) {
            if (left[index] != right[index]) return index;
        }
        return -1;
    }

    public static int mismatch(long[] left, long[] right, int length) {
        for (int index = 0; index < length; index++) {
            if (left[index] != right[index]) return index;
        }
        return -1;
    }
}
