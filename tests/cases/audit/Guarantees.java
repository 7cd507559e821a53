// A native block is a resource, and its bytes are state.
import sun.misc.Unsafe;

public final class Guarantees {
    private final Unsafe unsafe;
    private long address;

    Guarantees(Unsafe unsafe) { this.unsafe = unsafe; }

    //@ guarantees noleak;
    void freed(Runnable work) { //~ proved
        long block = unsafe.allocateMemory(8);
        try {
            work.run();
        } finally {
            unsafe.freeMemory(block);
        }
    }

    //@ guarantees noleak;
    void freedUnlessItThrows(Runnable work) { //~ failed leak
        long block = unsafe.allocateMemory(8);
        work.run();
        unsafe.freeMemory(block);
    }

    //@ guarantees noleak;
    long returned() { return unsafe.allocateMemory(8); } //~ proved

    //@ guarantees noleak;
    void dropped() { returned(); } //~ failed leak

    //@ guarantees noleak;
    void grown(long size) { address = unsafe.reallocateMemory(address, size); } //~ proved

    //@ guarantees noleak;
    long grownAtOnce() { return unsafe.reallocateMemory(unsafe.allocateMemory(8), 16); } //~ failed leak

    //@ guarantees noleak;
    void overwritten() { //~ failed leak
        address = unsafe.allocateMemory(8);
        address = 0;
    }

    //@ guarantees noleak;
    void inEachRound(int count) { //~ proved
        for (int i = 0; i < count; i++) unsafe.freeMemory(unsafe.allocateMemory(8));
    }

    //@ guarantees noleak;
    long inTheLastRound(int count) { //~ failed leak
        long block = 0;
        for (int i = 0; i < count; i++) {
            block = unsafe.allocateMemory(8);
            if (i == 3) block = 0;
        }
        return block;
    }

    //@ guarantees strong;
    void checksFirst(int value) { //~ proved
        if (value < 0) throw new IllegalArgumentException();
        unsafe.putInt(address, value);
    }

    //@ guarantees strong;
    void writesFirst(int value) { //~ failed strong
        unsafe.putInt(address, value);
        if (value < 0) throw new IllegalArgumentException();
    }

    static final class Pair {
        private final long keys;
        private final long values;

        //@ guarantees noleak;
        Pair(Unsafe unsafe) { //~ failed leak
            keys = unsafe.allocateMemory(8);
            values = unsafe.allocateMemory(8);
        }

        //@ guarantees noleak;
        Pair(Unsafe unsafe, long size) { //~ proved
            keys = unsafe.allocateMemory(size);
            values = keys + size / 2;
        }
    }
}
