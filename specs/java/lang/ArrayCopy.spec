package java.lang;

/** System.arraycopy. A contract names one type of array, so each type has its own `move`. */
final class ArrayCopy {
    static void copy(Object source, int from, Object target, int to, int count) {
        if (source == null || target == null) {
            throw new NullPointerException();
        } else if (source instanceof Object[] && target instanceof Object[]) {
            checkRanges(source, ((Object[]) source).length, from,
                        ((Object[]) target).length, to, count);
            move((Object[]) source, from, (Object[]) target, to, count);
        } else if (source instanceof int[] && target instanceof int[]) {
            checkRanges(source, ((int[]) source).length, from,
                        ((int[]) target).length, to, count);
            move((int[]) source, from, (int[]) target, to, count);
        } else if (source instanceof byte[] && target instanceof byte[]) {
            checkRanges(source, ((byte[]) source).length, from,
                        ((byte[]) target).length, to, count);
            move((byte[]) source, from, (byte[]) target, to, count);
        } else if (source instanceof char[] && target instanceof char[]) {
            checkRanges(source, ((char[]) source).length, from,
                        ((char[]) target).length, to, count);
            move((char[]) source, from, (char[]) target, to, count);
        } else if (source instanceof long[] && target instanceof long[]) {
            checkRanges(source, ((long[]) source).length, from,
                        ((long[]) target).length, to, count);
            move((long[]) source, from, (long[]) target, to, count);
        } else if (source instanceof double[] && target instanceof double[]) {
            checkRanges(source, ((double[]) source).length, from,
                        ((double[]) target).length, to, count);
            move((double[]) source, from, (double[]) target, to, count);
        } else if (source instanceof float[] && target instanceof float[]) {
            checkRanges(source, ((float[]) source).length, from,
                        ((float[]) target).length, to, count);
            move((float[]) source, from, (float[]) target, to, count);
        } else if (source instanceof short[] && target instanceof short[]) {
            checkRanges(source, ((short[]) source).length, from,
                        ((short[]) target).length, to, count);
            move((short[]) source, from, (short[]) target, to, count);
        } else if (source instanceof boolean[] && target instanceof boolean[]) {
            checkRanges(source, ((boolean[]) source).length, from,
                        ((boolean[]) target).length, to, count);
            move((boolean[]) source, from, (boolean[]) target, to, count);
        } else {
            throw new ArrayStoreException(mismatch(source, target));
        }
    }

    /*@ exits \flow == norm && 0 <= count
      @           && 0 <= from <= sourceLength - count && 0 <= to <= targetLength - count
      @    || \flow == ArrayIndexOutOfBoundsException && !(0 <= count
      @           && 0 <= from <= sourceLength - count && 0 <= to <= targetLength - count);
      @ accessible \nothing; guarantees strong; pure
      @*/
    private static void checkRanges(Object source, int sourceLength, int from, int targetLength,
                                    int to, int count) {
        if (from < 0) refuse("source index " + from, source, sourceLength);
        if (to < 0) refuse("destination index " + to, source, targetLength);
        if (count < 0) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: length " + count + " is negative");
        }
        if (from > sourceLength - count) {
            refuse("last source index " + ((long) from + count), source, sourceLength);
        }
        if (to > targetLength - count) {
            refuse("last destination index " + ((long) to + count), source, targetLength);
        }
    }

    private static void refuse(String index, Object array, int length) {
        throw new ArrayIndexOutOfBoundsException(
            "arraycopy: " + index + " out of bounds for " + kindOf(array) + "[" + length + "]");
    }

    private static String kindOf(Object array) {
        return array instanceof Object[] ? "object array" : elementType(array).getName();
    }

    private static Class<?> elementType(Object array) {
        return array.getClass().getComponentType();
    }

    //@ accessible \nothing; guarantees nothrow; pure
    private static String mismatch(Object source, Object target) {
        if (elementType(source) == null) return notAnArray("source", source);
        if (elementType(target) == null) return notAnArray("destination", target);
        return mismatch(kindOf(source), kindOf(target));
    }

    private static String mismatch(String source, String target) {
        return "arraycopy: type mismatch: can not copy " + source + "[] into " + target + "[]";
    }

    private static String notAnArray(String role, Object object) {
        return "arraycopy: " + role + " type " + object.getClass().getName() + " is not an array";
    }

    private static String misfit(Class<?> given, Class<?> wanted) {
        if (!given.isAssignableFrom(wanted)) return mismatch(given.getName(), wanted.getName());
        return "arraycopy: element type mismatch: can not cast one of the elements of "
            + given.getName() + "[] to the type of the destination array, " + wanted.getName();
    }

    private static native void moveElements(Object source, int from, Object target, int to,
                                            int count);

    // Each `move` is for ranges that have passed `checkRanges`. This one stops at an element that
    // does not fit, with those before it already written.
    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from]));
      @ signals (ArrayStoreException) count > 0 && source != target
      @     && !(\typeof(source) <: \typeof(target));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees basic;
      @*/
    private static void move(Object[] source, int from, Object[] target, int to, int count) {
        Class<?> wanted = elementType(target);
        int fitting = wanted.isAssignableFrom(elementType(source)) ? count : 0;
        for (; fitting < count; fitting++) {
            Object element = source[from + fitting];
            if (element != null && !wanted.isInstance(element)) break;
        }
        moveElements(source, from, target, to, fitting);
        if (fitting < count) throw new ArrayStoreException(misfit(elementType(source), wanted));
    }

    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from]));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees nothrow;
      @*/
    private static void move(int[] source, int from, int[] target, int to, int count) {
        moveElements(source, from, target, to, count);
    }

    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from]));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees nothrow;
      @*/
    private static void move(byte[] source, int from, byte[] target, int to, int count) {
        moveElements(source, from, target, to, count);
    }

    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from]));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees nothrow;
      @*/
    private static void move(char[] source, int from, char[] target, int to, int count) {
        moveElements(source, from, target, to, count);
    }

    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from]));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees nothrow;
      @*/
    private static void move(long[] source, int from, long[] target, int to, int count) {
        moveElements(source, from, target, to, count);
    }

    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from])
      @     || target[i] != target[i] && \old(source[i - to + from] != source[i - to + from]));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees nothrow;
      @*/
    private static void move(double[] source, int from, double[] target, int to, int count) {
        moveElements(source, from, target, to, count);
    }

    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from])
      @     || target[i] != target[i] && \old(source[i - to + from] != source[i - to + from]));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees nothrow;
      @*/
    private static void move(float[] source, int from, float[] target, int to, int count) {
        moveElements(source, from, target, to, count);
    }

    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from]));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees nothrow;
      @*/
    private static void move(short[] source, int from, short[] target, int to, int count) {
        moveElements(source, from, target, to, count);
    }

    /*@ ensures (\forall int i; to <= i < to + count; target[i] == \old(source[i - to + from]));
      @ accessible source[from..from + count - 1];
      @ assignable target[to..to + count - 1]; guarantees nothrow;
      @*/
    private static void move(boolean[] source, int from, boolean[] target, int to, int count) {
        moveElements(source, from, target, to, count);
    }
}
