package java.lang.reflect;

public final class Array {
    private Array() { }

    /*@ ensures \result != null && \fresh(\result) && length >= 0;
      @ ensures \result instanceof Object[] ==> ((Object[]) \result).length == length;
      @ signals (NullPointerException) element == null;
      @ signals (NegativeArraySizeException) length < 0;
      @ signals (IllegalArgumentException) element != null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static Object newInstance(Class<?> element, int length) {
        if (element == null) throw new NullPointerException();
        if (length < 0) throw new NegativeArraySizeException("" + length);
        if (element.getName().equals("void")) throw new IllegalArgumentException();
        Object array = allocate(element, length);
        if (array == null) throw new OutOfMemoryError("Java heap space");
        return array;
    }

    /*@ ensures \result >= 0 && array != null;
      @ signals (NullPointerException) array == null;
      @ signals (IllegalArgumentException) array != null && !(array instanceof Object[]);
      @ guarantees strong; pure
      @*/
    public static int getLength(Object array) {
        if (array.getClass().isArray()) return lengthOf(array);
        throw new IllegalArgumentException("Argument is not an array");
    }

    //@ signals_only NullPointerException, IllegalArgumentException, ArrayIndexOutOfBoundsException;
    //@ assignable \nothing; guarantees strong;
    public static Object get(Object array, int index) {
        if (array instanceof Object[] values) return values[index];
        if (array instanceof byte[] values) return values[index];
        if (array instanceof int[] values) return values[index];
        if (array instanceof char[] values) return values[index];
        if (array instanceof long[] values) return values[index];
        if (array instanceof double[] values) return values[index];
        if (array instanceof float[] values) return values[index];
        if (array instanceof short[] values) return values[index];
        if (array instanceof boolean[] values) return values[index];
        return getLength(array);
    }

    private static native Object allocate(Class<?> element, int length);
    private static native int lengthOf(Object array);
}
