package jdk.internal.util;

import java.util.List;
import java.util.function.BiFunction;

/** The JDK's own sources check their indexes here. */
public class Preconditions {
    public Preconditions() { }

    /*@ ensures \result == index && 0 <= index < length;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable e) !(0 <= index < length)
      @     && (maker != null || e instanceof IndexOutOfBoundsException);
      @ guarantees strong; pure callback
      @*/
    public static <X extends RuntimeException> int checkIndex(int index, int length,
            BiFunction<String, List<Number>, X> maker);

    /*@ ensures \result == from && 0 <= from <= to <= length;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable e) !(0 <= from <= to <= length)
      @     && (maker != null || e instanceof IndexOutOfBoundsException);
      @ guarantees strong; pure callback
      @*/
    public static <X extends RuntimeException> int checkFromToIndex(int from, int to, int length,
            BiFunction<String, List<Number>, X> maker);

    /*@ ensures \result == from && 0 <= size && 0 <= from <= length - size;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable e) !(0 <= size && 0 <= from <= length - size)
      @     && (maker != null || e instanceof IndexOutOfBoundsException);
      @ guarantees strong; pure callback
      @*/
    public static <X extends RuntimeException> int checkFromIndexSize(int from, int size,
            int length, BiFunction<String, List<Number>, X> maker);

    /*@ ensures \result == index && 0 <= index < length;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable e) !(0 <= index < length)
      @     && (maker != null || e instanceof IndexOutOfBoundsException);
      @ guarantees strong; pure callback
      @*/
    public static <X extends RuntimeException> long checkIndex(long index, long length,
            BiFunction<String, List<Number>, X> maker);

    /*@ ensures \result == from && 0 <= from <= to <= length;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable e) !(0 <= from <= to <= length)
      @     && (maker != null || e instanceof IndexOutOfBoundsException);
      @ guarantees strong; pure callback
      @*/
    public static <X extends RuntimeException> long checkFromToIndex(long from, long to,
            long length, BiFunction<String, List<Number>, X> maker);

    /*@ ensures \result == from && 0 <= size && 0 <= from <= length - size;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable e) !(0 <= size && 0 <= from <= length - size)
      @     && (maker != null || e instanceof IndexOutOfBoundsException);
      @ guarantees strong; pure callback
      @*/
    public static <X extends RuntimeException> long checkFromIndexSize(long from, long size,
            long length, BiFunction<String, List<Number>, X> maker);
}
