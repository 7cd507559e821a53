// A static field whose initialiser the search has not run gives no exact path, even if no replay can refute it.
//~ options: -j1 --work 0.2
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Unrun {
    private static final Unsafe U = unsafe();
    private static final long BYTES = U.arrayBaseOffset(byte[].class);

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public static final class Box {
        private final byte[] data = new byte[8];
        private final int[] offsets = {7};

        private Box() {}
    }

    public static final class Boxes {
        private static final long CHECKSUM = new java.util.zip.CRC32C().getValue();
        private static final Box SHARED = new Box();

        public static Box get(boolean isShared) { return isShared ? SHARED : new Box(); }
    }

    public static byte read(Box box) { return U.getByte(box.data, BYTES + box.offsets[0]); } //~ audit => unknown limit
}
