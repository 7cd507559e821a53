package java.util;

import java.util.function.Supplier;

public final class Objects {
    private Objects() { }

    public static /*@ pure @*/ boolean isNull(Object value) { return value == null; }
    public static /*@ pure @*/ boolean nonNull(Object value) { return value != null; }
    public static /*@ pure @*/ int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    public static String toString(Object value) { return String.valueOf(value); }

    public static String toString(Object value, String fallback) {
        return value == null ? fallback : value.toString();
    }

    public static /*@ pure @*/ boolean equals(Object left, Object right) {
        return left == null ? right == null : left == right || left.equals(right);
    }

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls \held(values).hashCode; retains \nothing;
    public static int hash(Object... values) {
        if (values == null) return 0;
        int hash = 1;
        for (Object value : values) hash = 31 * hash + hashCode(value);
        return hash;
    }

    public static <T> int compare(T left, T right, Comparator<? super T> order) {
        return left == right ? 0 : order.compare(left, right);
    }

    public static <T> T requireNonNull(T value) {
        if (value != null) return value;
        throw new NullPointerException();
    }

    public static <T> T requireNonNull(T value, String message) {
        if (value != null) return value;
        throw new NullPointerException(message);
    }

    public static <T> T requireNonNull(T value, Supplier<String> message) {
        if (value != null) return value;
        throw new NullPointerException(message == null ? null : message.get());
    }

    public static <T> T requireNonNullElse(T value, T fallback) {
        return value != null ? value : requireNonNull(fallback, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> fallback) {
        if (value != null) return value;
        T supplied = requireNonNull(fallback, "supplier").get();
        return requireNonNull(supplied, "supplier.get()");
    }

    public static /*@ pure @*/ int checkIndex(int index, int length) {
        if (0 <= index && index < length) return index;
        throw outOfBounds("Index " + index, length);
    }

    public static /*@ pure @*/ int checkFromToIndex(int from, int to, int length) {
        if (0 <= from && from <= to && to <= length) return from;
        throw outOfBounds("Range [" + from + ", " + to + ")", length);
    }

    public static /*@ pure @*/ int checkFromIndexSize(int from, int size, int length) {
        if (0 <= from && 0 <= size && (long) from + size <= length) return from;
        throw outOfBounds("Range [" + from + ", " + from + " + " + size + ")", length);
    }

    private static IndexOutOfBoundsException outOfBounds(String place, int length) {
        return new IndexOutOfBoundsException(place + " out of bounds for length " + length);
    }
}
