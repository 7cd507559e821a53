// Code that runs with no call of the library that names it: lambdas, initialisers, finalisers, charsets.
//~ options: -j1
import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.IntUnaryOperator;
import sun.misc.Unsafe;

public final class Escapes {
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

    public static IntUnaryOperator reader() {
        return index -> U.getByte(new byte[8], BYTES + index); //~ audit => failed in-bounds
    }

    public static IntUnaryOperator maskedReader() {
        return index -> U.getByte(new byte[8], BYTES + (index & 7)); //~ audit => proved
    }

    public static final class Shared {
        private static long address = U.allocateMemory(8);
        public static Runnable hook;

        private static final class Freeing {
            static int uses;

            static {
                U.freeMemory(address);
                address = 0;
            }
        }

        private static final class Quiet {
            static int uses = 1;
        }

        private static final class Calling {
            static int uses;

            static {
                hook.run();
            }
        }

        public static void afterCalling() { //~ audit => unknown limit
            long copy = address;
            Calling.uses++;
            if (copy != 0) U.putLong(copy, 1);
        }

        public static void afterFreeing() { //~ audit => unknown limit
            long copy = address;
            Freeing.uses++;
            if (copy != 0) U.putLong(copy, 1);
        }

        public static void afterQuiet() { //~ audit => proved
            long copy = address;
            Quiet.uses++;
            if (copy != 0) U.putLong(copy, 1);
        }
    }

    private static final class Failing {
        static final int ZERO = Integer.parseInt("zero");
    }

    private static final class Finishing {
        static final int ZERO = new int[0].length;
    }

    public static byte afterFailure() { //~ audit => unknown limit
        int index = 8;
        try {
            index = Failing.ZERO & 7;
        } catch (Error ignored) {
        }
        return U.getByte(new byte[8], BYTES + index);
    }

    public static byte afterFinish() { //~ audit => proved
        int index = 8;
        try {
            index = Finishing.ZERO & 7;
        } catch (Error ignored) {
        }
        return U.getByte(new byte[8], BYTES + index);
    }

    private static final class Dropped {
        protected void finalize() { U.getByte(new byte[8], BYTES + 8); } //~ audit => unknown limit

        public String toString() { return "" + U.getByte(new byte[8], BYTES + 7); } //~ audit => proved
    }

    public static void drop() { new Dropped(); }

    public static final class Text {
        private long address = U.allocateMemory(8);

        public void put(String text, Charset charset) { //~ audit => unknown limit
            if (address != 0) U.putLong(address, text.getBytes(charset).length);
        }

        public void put(String text) { //~ audit => proved
            if (address != 0) U.putLong(address, text.getBytes(StandardCharsets.UTF_8).length);
        }

        public void close() {
            U.freeMemory(address);
            address = 0;
        }
    }
}
