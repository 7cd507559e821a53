// Deserialisation and an inherited `clone()` make objects with no constructor.
//~ options: -j1
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.ArrayList;
import sun.misc.Unsafe;

public final class Copies {
    private static final Unsafe U = unsafe();
    private static final long BYTES = Unsafe.ARRAY_BYTE_BASE_OFFSET;

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public static final class Written implements Serializable {
        private long address = U.allocateMemory(8);

        public void put() { if (address != 0) U.putLong(address, 1); } //~ audit => unknown limit

        public void close() {
            U.freeMemory(address);
            address = 0;
        }
    }

    public static final class Cloned extends ArrayList<String> {
        private long address = U.allocateMemory(8);

        public void put() { if (address != 0) U.putLong(address, 1); } //~ audit => unknown limit

        public void close() {
            U.freeMemory(address);
            address = 0;
        }
    }

    public static final class Table implements Serializable {
        private final byte[] kept = new byte[8];
        private final transient byte[] dropped = new byte[8];

        public byte kept() { return U.getByte(kept, BYTES); } //~ audit => proved

        public byte dropped() { return U.getByte(dropped, BYTES); } //~ audit => unknown limit
    }

    public static final class Reading implements Serializable {
        private void readObject(ObjectInputStream in) throws IOException { //~ audit => unknown limit
            U.getByte(new byte[8], BYTES + in.readInt());
        }

        private void readObjectNoData() { U.getByte(new byte[8], BYTES); } //~ audit => proved
    }
}
