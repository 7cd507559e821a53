import java.lang.reflect.Field;
import java.util.Objects;
import sun.misc.Unsafe;

/** Compares bytes eight at a time. `surety audit` proves it with no annotation. */
public final class Mismatch {
    private static final Unsafe UNSAFE = unsafe();
    private static final long BYTES = Unsafe.ARRAY_BYTE_BASE_OFFSET;

    private Mismatch() {}

    /** Returns how many of the `length` bytes are equal, before the first that differs. */
    public static int find(byte[] left, int leftStart, byte[] right, int rightStart, int length) {
        Objects.checkFromIndexSize(leftStart, length, left.length);
        Objects.checkFromIndexSize(rightStart, length, right.length);
        int done = 0;
        // With `done < length` the last word would leave the arrays.
        while (done <= length - 8 && word(left, leftStart + done) == word(right, rightStart + done)) {
            done += 8;
        }
        while (done < length && left[leftStart + done] == right[rightStart + done]) {
            done++;
        }
        return done;
    }

    private static long word(byte[] bytes, int index) {
        return UNSAFE.getLong(bytes, BYTES + index);
    }

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
