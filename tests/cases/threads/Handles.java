// Each way to name a location for an atomic access.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import sun.misc.Unsafe;

public class Handles {
    static long wide;
    volatile int count;
    volatile String name;
    byte small;

    static void varHandles(Handles holder) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        VarHandle count = lookup.findVarHandle(Handles.class, "count", int.class);
        VarHandle small = lookup.findVarHandle(Handles.class, "small", byte.class);
        VarHandle wide = lookup.findStaticVarHandle(Handles.class, "wide", long.class);
        VarHandle elements = MethodHandles.arrayElementVarHandle(String[].class);
        count.setRelease(holder, 1000);
        System.out.println(count.compareAndSet(holder, 1000, 5) + " " + count.compareAndSet(holder, 1000, 6));
        System.out.println((int) count.getAndBitwiseOr(holder, 2) + " " + (int) count.getAcquire(holder));
        System.out.println((byte) small.getAndAdd(holder, (byte) 100) + " "
            + (byte) small.getAndAdd(holder, (byte) 100) + " " + holder.small);
        System.out.println((long) wide.compareAndExchange(0, 3) + " " + Handles.wide);
        VarHandle.fullFence();
        String[] names = {"a"};
        System.out.println((String) elements.getAndSet(names, 0, "b") + names[0]);
        try {
            elements.setVolatile(names, 1, "c");
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
        try {
            lookup.findVarHandle(Handles.class, "count", long.class);
        } catch (NoSuchFieldException e) {
            System.out.println("no such field");
        }
    }

    static void unsafe(Handles holder) throws ReflectiveOperationException {
        Field only = Unsafe.class.getDeclaredField("theUnsafe");
        only.setAccessible(true);
        Unsafe unsafe = (Unsafe) only.get(null);
        long offset = unsafe.objectFieldOffset(Handles.class.getDeclaredField("count"));
        unsafe.putOrderedInt(holder, offset, 8);
        System.out.println(unsafe.compareAndSwapInt(holder, offset, 8, 9) + " " + unsafe.getIntVolatile(holder, offset));
        Object[] items = {"a", "b"};
        long second = unsafe.arrayBaseOffset(Object[].class) + unsafe.arrayIndexScale(Object[].class);
        System.out.println(unsafe.getAndSetObject(items, second, "c") + " " + items[1]);
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Handles holder = new Handles();
        varHandles(holder);
        unsafe(holder);
        var count = AtomicIntegerFieldUpdater.newUpdater(Handles.class, "count");
        var name = AtomicReferenceFieldUpdater.newUpdater(Handles.class, String.class, "name");
        System.out.println(count.decrementAndGet(holder) + " " + count.accumulateAndGet(holder, 3, (a, b) -> a * b));
        System.out.println(name.compareAndSet(holder, null, "x") + " " + name.getAndUpdate(holder, old -> old + "y")
            + " " + holder.name);
        AtomicInteger largest = new AtomicInteger(Integer.MAX_VALUE);
        System.out.println(largest.incrementAndGet() + " " + largest.compareAndExchange(0, 1) + " "
            + new AtomicLong(4).getAndAdd(2) + " " + new AtomicBoolean().compareAndSet(false, true));
    }
}
