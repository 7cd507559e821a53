package java.util;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

import java.lang.reflect.Array;

/** Floats are compared so that NaN counts as a copy of NaN. */
public class Arrays {
    private Arrays() { }

    /*@ ensures a != null && (\forall int i; 0 <= i < a.length; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i; from <= i < to; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void fill(boolean[] a, int from, int to, boolean value) {
        checkRange(a.length, from, to);
        for (int at = from; at < to; at++) a[at] = value;
    }

    /*@ ensures a != null && (\forall int i; 0 <= i < a.length; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i; from <= i < to; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void fill(byte[] a, int from, int to, byte value) {
        checkRange(a.length, from, to);
        for (int at = from; at < to; at++) a[at] = value;
    }

    /*@ ensures a != null && (\forall int i; 0 <= i < a.length; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i; from <= i < to; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void fill(char[] a, int from, int to, char value) {
        checkRange(a.length, from, to);
        for (int at = from; at < to; at++) a[at] = value;
    }

    /*@ ensures a != null && (\forall int i; 0 <= i < a.length; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i; from <= i < to; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void fill(int[] a, int from, int to, int value) {
        checkRange(a.length, from, to);
        for (int at = from; at < to; at++) a[at] = value;
    }

    /*@ ensures a != null && (\forall int i; 0 <= i < a.length; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i; from <= i < to; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void fill(long[] a, int from, int to, long value) {
        checkRange(a.length, from, to);
        for (int at = from; at < to; at++) a[at] = value;
    }

    /*@ ensures a != null && (\forall int i; 0 <= i < a.length; a[i] == value || value != value);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i; from <= i < to; a[i] == value || value != value);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void fill(float[] a, int from, int to, float value) {
        checkRange(a.length, from, to);
        for (int at = from; at < to; at++) a[at] = value;
    }

    /*@ ensures a != null && (\forall int i; 0 <= i < a.length; a[i] == value || value != value);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i; from <= i < to; a[i] == value || value != value);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void fill(double[] a, int from, int to, double value) {
        checkRange(a.length, from, to);
        for (int at = from; at < to; at++) a[at] = value;
    }

    /*@ ensures a != null && (\forall int i; 0 <= i < a.length; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ signals (ArrayStoreException) value != null && \typeof(a) != \type(Object[]);
      @ assignable a[*]; guarantees strong;
      @*/
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i; from <= i < to; a[i] == value);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ signals (ArrayStoreException) value != null && \typeof(a) != \type(Object[]);
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void fill(Object[] a, int from, int to, Object value) {
        checkRange(a.length, from, to);
        for (int at = from; at < to; at++) a[at] = value;
    }

    /*@ ensures a != null && \result != null && \fresh(\result) && \result.length == length;
      @ ensures (\forall int i; 0 <= i < length; i < a.length ? \result[i] == a[i]
      @     : \result[i] == false);
      @ signals (NullPointerException) a == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static boolean[] copyOf(boolean[] a, int length) {
        return copy(a, a.length, 0, new boolean[length], length);
    }

    /*@ ensures a != null && \result != null && \fresh(\result) && \result.length == length;
      @ ensures (\forall int i; 0 <= i < length; i < a.length ? \result[i] == a[i]
      @     : \result[i] == 0);
      @ signals (NullPointerException) a == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static byte[] copyOf(byte[] a, int length) {
        return copy(a, a.length, 0, new byte[length], length);
    }

    /*@ ensures a != null && \result != null && \fresh(\result) && \result.length == length;
      @ ensures (\forall int i; 0 <= i < length; i < a.length ? \result[i] == a[i]
      @     : \result[i] == 0);
      @ signals (NullPointerException) a == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static char[] copyOf(char[] a, int length) {
        return copy(a, a.length, 0, new char[length], length);
    }

    /*@ ensures a != null && \result != null && \fresh(\result) && \result.length == length;
      @ ensures (\forall int i; 0 <= i < length; i < a.length ? \result[i] == a[i]
      @     : \result[i] == 0);
      @ signals (NullPointerException) a == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static int[] copyOf(int[] a, int length) {
        return copy(a, a.length, 0, new int[length], length);
    }

    /*@ ensures a != null && \result != null && \fresh(\result) && \result.length == length;
      @ ensures (\forall int i; 0 <= i < length; i < a.length ? \result[i] == a[i]
      @     : \result[i] == 0);
      @ signals (NullPointerException) a == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static long[] copyOf(long[] a, int length) {
        return copy(a, a.length, 0, new long[length], length);
    }

    /*@ ensures a != null && \result != null && \fresh(\result) && \result.length == length;
      @ ensures (\forall int i; 0 <= i < length; i < a.length ? \result[i] == a[i] || a[i] != a[i]
      @     : \result[i] == 0);
      @ signals (NullPointerException) a == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static float[] copyOf(float[] a, int length) {
        return copy(a, a.length, 0, new float[length], length);
    }

    /*@ ensures a != null && \result != null && \fresh(\result) && \result.length == length;
      @ ensures (\forall int i; 0 <= i < length; i < a.length ? \result[i] == a[i] || a[i] != a[i]
      @     : \result[i] == 0);
      @ signals (NullPointerException) a == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static double[] copyOf(double[] a, int length) {
        return copy(a, a.length, 0, new double[length], length);
    }

    /*@ ensures a != null && \result != null && \fresh(\result) && \result.length == length;
      @ ensures \typeof(\result) == \typeof(a);
      @ ensures (\forall int i; 0 <= i < length; \result[i] == (i < a.length ? a[i] : null));
      @ signals (NullPointerException) a == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static <T> T[] copyOf(T[] a, int length) {
        return copy(a, a.length, 0, like(a, length), length);
    }

    /*@ ensures a != null && 0 <= from <= a.length && \result != null && \fresh(\result);
      @ ensures \typeof(\result) == \typeof(a) && (from <= to ==> \result.length == to - from);
      @ ensures (\forall int i; from <= i < to && i < a.length; \result[i - from] == a[i]);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to || from < 0;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || from > a.length;
      @ assignable \nothing; guarantees strong;
      @*/
    public static byte[] copyOfRange(byte[] a, int from, int to) {
        byte[] part = new byte[span(from, to)];
        return copy(a, a.length, from, part, part.length);
    }

    /*@ ensures a != null && 0 <= from <= a.length && \result != null && \fresh(\result);
      @ ensures \typeof(\result) == \typeof(a) && (from <= to ==> \result.length == to - from);
      @ ensures (\forall int i; from <= i < to && i < a.length; \result[i - from] == a[i]);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to || from < 0;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || from > a.length;
      @ assignable \nothing; guarantees strong;
      @*/
    public static char[] copyOfRange(char[] a, int from, int to) {
        char[] part = new char[span(from, to)];
        return copy(a, a.length, from, part, part.length);
    }

    /*@ ensures a != null && 0 <= from <= a.length && \result != null && \fresh(\result);
      @ ensures \typeof(\result) == \typeof(a) && (from <= to ==> \result.length == to - from);
      @ ensures (\forall int i; from <= i < to && i < a.length; \result[i - from] == a[i]);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to || from < 0;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || from > a.length;
      @ assignable \nothing; guarantees strong;
      @*/
    public static int[] copyOfRange(int[] a, int from, int to) {
        int[] part = new int[span(from, to)];
        return copy(a, a.length, from, part, part.length);
    }

    /*@ ensures a != null && 0 <= from <= a.length && \result != null && \fresh(\result);
      @ ensures \typeof(\result) == \typeof(a) && (from <= to ==> \result.length == to - from);
      @ ensures (\forall int i; from <= i < to && i < a.length; \result[i - from] == a[i]);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to || from < 0;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || from > a.length;
      @ assignable \nothing; guarantees strong;
      @*/
    public static long[] copyOfRange(long[] a, int from, int to) {
        long[] part = new long[span(from, to)];
        return copy(a, a.length, from, part, part.length);
    }

    /*@ ensures a != null && 0 <= from <= a.length && \result != null && \fresh(\result);
      @ ensures \typeof(\result) == \typeof(a) && (from <= to ==> \result.length == to - from);
      @ ensures (\forall int i; from <= i < to && i < a.length; \result[i - from] == a[i]);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to || from < 0;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || from > a.length;
      @ assignable \nothing; guarantees strong;
      @*/
    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        T[] part = like(a, span(from, to));
        return copy(a, a.length, from, part, part.length);
    }

    /*@ ensures \result <==> a == b || a != null && b != null && a.length == b.length
      @     && (\forall int i; 0 <= i < a.length; a[i] == b[i]);
      @ guarantees nothrow; strictly_pure
      @*/
    public static boolean equals(byte[] a, byte[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int at = 0; at < a.length; at++) if (a[at] != b[at]) return false;
        return true;
    }

    //@ guarantees nothrow; strictly_pure
    public static int hashCode(byte[] a);

    /*@ ensures \result <==> a == b || a != null && b != null && a.length == b.length
      @     && (\forall int i; 0 <= i < a.length; a[i] == b[i]);
      @ guarantees nothrow; strictly_pure
      @*/
    public static boolean equals(char[] a, char[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int at = 0; at < a.length; at++) if (a[at] != b[at]) return false;
        return true;
    }

    //@ guarantees nothrow; strictly_pure
    public static int hashCode(char[] a);

    /*@ ensures \result <==> a == b || a != null && b != null && a.length == b.length
      @     && (\forall int i; 0 <= i < a.length; a[i] == b[i]);
      @ guarantees nothrow; strictly_pure
      @*/
    public static boolean equals(int[] a, int[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int at = 0; at < a.length; at++) if (a[at] != b[at]) return false;
        return true;
    }

    //@ guarantees nothrow; strictly_pure
    public static int hashCode(int[] a);

    /*@ ensures \result <==> a == b || a != null && b != null && a.length == b.length
      @     && (\forall int i; 0 <= i < a.length; a[i] == b[i]);
      @ guarantees nothrow; strictly_pure
      @*/
    public static boolean equals(long[] a, long[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int at = 0; at < a.length; at++) if (a[at] != b[at]) return false;
        return true;
    }

    //@ guarantees nothrow; strictly_pure
    public static int hashCode(long[] a);

    /*@ ensures \result ==> a == b || a != null && b != null && a.length == b.length;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls \held(a).equals; retains \nothing;
      @*/
    public static boolean equals(Object[] a, Object[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int at = 0; at < a.length; at++) if (!Objects.equals(a[at], b[at])) return false;
        return true;
    }

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls \held(a).hashCode; retains \nothing;
    public static int hashCode(Object[] a) { return Objects.hash(a); }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static String toString(boolean[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int at = 0; at < a.length; at++) text.append(at > 0 ? ", " : "").append(a[at]);
        return text.append(']').toString();
    }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static String toString(byte[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int at = 0; at < a.length; at++) text.append(at > 0 ? ", " : "").append(a[at]);
        return text.append(']').toString();
    }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static String toString(char[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int at = 0; at < a.length; at++) text.append(at > 0 ? ", " : "").append(a[at]);
        return text.append(']').toString();
    }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static String toString(int[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int at = 0; at < a.length; at++) text.append(at > 0 ? ", " : "").append(a[at]);
        return text.append(']').toString();
    }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static String toString(long[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int at = 0; at < a.length; at++) text.append(at > 0 ? ", " : "").append(a[at]);
        return text.append(']').toString();
    }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static String toString(double[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int at = 0; at < a.length; at++) text.append(at > 0 ? ", " : "").append(a[at]);
        return text.append(']').toString();
    }

    /*@ ensures \result != null;
      @ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
      @ calls \held(a).{toString, hashCode, getMessage, getLocalizedMessage}; retains \nothing;
      @*/
    public static String toString(Object[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int at = 0; at < a.length; at++) text.append(at > 0 ? ", " : "").append(a[at]);
        return text.append(']').toString();
    }

    /*@ ensures a != null && (\forall int i, j; 0 <= i <= j < a.length; a[i] <= a[j]);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void sort(char[] a) { sort(a, 0, a.length); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i, j; from <= i <= j < to; a[i] <= a[j]);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void sort(char[] a, int from, int to) {
        checkRange(a.length, from, to);
        for (int gap = (to - from) / 2; gap > 0; gap /= 2) {
            for (int next = from + gap; next < to; next++) {
                char item = a[next];
                int at = next;
                for (; at - gap >= from && a[at - gap] > item; at -= gap) a[at] = a[at - gap];
                a[at] = item;
            }
        }
    }

    /*@ ensures a != null && -a.length - 1 <= \result < a.length;
      @ ensures \result >= 0 ==> a[\result] == key;
      @ signals (NullPointerException) a == null;
      @ guarantees strong; pure
      @*/
    public static int binarySearch(char[] a, char key);

    /*@ ensures a != null && (\forall int i, j; 0 <= i <= j < a.length; a[i] <= a[j]);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void sort(int[] a) { sort(a, 0, a.length); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i, j; from <= i <= j < to; a[i] <= a[j]);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void sort(int[] a, int from, int to) {
        checkRange(a.length, from, to);
        for (int gap = (to - from) / 2; gap > 0; gap /= 2) {
            for (int next = from + gap; next < to; next++) {
                int item = a[next];
                int at = next;
                for (; at - gap >= from && a[at - gap] > item; at -= gap) a[at] = a[at - gap];
                a[at] = item;
            }
        }
    }

    /*@ ensures a != null && -a.length - 1 <= \result < a.length;
      @ ensures \result >= 0 ==> a[\result] == key;
      @ signals (NullPointerException) a == null;
      @ guarantees strong; pure
      @*/
    public static int binarySearch(int[] a, int key);

    /*@ ensures a != null && (\forall int i, j; 0 <= i <= j < a.length; a[i] <= a[j]);
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void sort(long[] a) { sort(a, 0, a.length); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ ensures (\forall int i, j; from <= i <= j < to; a[i] <= a[j]);
      @ signals (NullPointerException) a == null;
      @ signals (IllegalArgumentException) from > to;
      @ signals (ArrayIndexOutOfBoundsException) from < 0 || to > a.length;
      @ assignable a[from .. to - 1]; guarantees strong;
      @*/
    public static void sort(long[] a, int from, int to) {
        checkRange(a.length, from, to);
        for (int gap = (to - from) / 2; gap > 0; gap /= 2) {
            for (int next = from + gap; next < to; next++) {
                long item = a[next];
                int at = next;
                for (; at - gap >= from && a[at - gap] > item; at -= gap) a[at] = a[at - gap];
                a[at] = item;
            }
        }
    }

    /*@ ensures a != null && -a.length - 1 <= \result < a.length;
      @ ensures \result >= 0 ==> a[\result] == key;
      @ signals (NullPointerException) a == null;
      @ guarantees strong; pure
      @*/
    public static int binarySearch(long[] a, long key);

    /*@ ensures a != null;
      @ signals (NullPointerException) a == null;
      @ assignable a[*]; guarantees strong;
      @*/
    public static void sort(double[] a);

    // A comparison that throws leaves the array half sorted.
    /*@ ensures a != null;
      @ signals_only RuntimeException, Error; assignable a[*]; guarantees basic; callback
      @ calls \held(a).compareTo; retains \nothing;
      @*/
    public static void sort(Object[] a) { sort(a, 0, a.length, null); }

    /*@ ensures a != null;
      @ signals_only RuntimeException, Error; assignable a[*]; guarantees basic; callback
      @ calls order.compare, \held(a).compareTo; retains \nothing;
      @*/
    public static <T> void sort(T[] a, Comparator<? super T> order) { sort(a, 0, a.length, order); }

    /*@ ensures a != null && 0 <= from <= to <= a.length;
      @ signals_only RuntimeException, Error; assignable a[from .. to - 1]; guarantees basic;
      @ callback
      @ calls order.compare, \held(a).compareTo; retains \nothing;
      @*/
    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        checkRange(a.length, from, to);
        for (int next = from + 1; next < to; next++) {
            T item = a[next];
            int at = next;
            for (; at > from && precedes(item, a[at - 1], order); at--) a[at] = a[at - 1];
            a[at] = item;
        }
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && \result.isFixed && \result.theArray == a;
      @ ensures a != null && \result.theSize == a.length;
      @ signals (NullPointerException) a == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static <T> List<T> asList(T... a) { return new FixedList<>(a, true); }

    private static <T> boolean precedes(T left, T right, Comparator<? super T> order) {
        if (order != null) return order.compare(left, right) < 0;
        return ((Comparable<T>) left).compareTo(right) < 0;
    }

    private static void checkRange(int length, int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }

    private static int span(int from, int to) {
        if (to - from < 0) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static <T> T[] like(T[] a, int length) {
        return (T[]) Array.newInstance(a.getClass().getComponentType(), length);
    }

    private static <A> A copy(A source, int sourceLength, int from, A target, int targetLength) {
        System.arraycopy(source, from, target, 0, Math.min(sourceLength - from, targetLength));
        return target;
    }

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) a == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static <T> Stream<T> stream(T[] a);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) a == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static IntStream stream(int[] a);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) a == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static LongStream stream(long[] a);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) a == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static DoubleStream stream(double[] a);
}
