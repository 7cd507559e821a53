// `check` finds a path on which a native block is lost.
import sun.misc.Unsafe;

final class LostBlocks {
    private long address;

    static int early(Unsafe unsafe, int value) { //~ flagged leak
        long block = unsafe.allocateMemory(8);
        unsafe.putInt(block, value);
        if (value < 0) throw new IllegalArgumentException();
        unsafe.freeMemory(block);
        return value;
    }

    static int guarded(Unsafe unsafe, int value) { //~ clean
        long block = unsafe.allocateMemory(8);
        try {
            if (value < 0) throw new IllegalArgumentException();
            return value;
        } finally {
            unsafe.freeMemory(block);
        }
    }

    void kept(Unsafe unsafe) { address = unsafe.allocateMemory(8); } //~ clean

    static long pastHeader(Unsafe unsafe) { return unsafe.allocateMemory(24) + 8; } //~ doubted
}
