package java.lang.invoke;

import surety.Handles;

/** The machine runs its accesses and fences. */
public abstract class VarHandle {
    /** -1 for the elements of arrays. */
    private int field;
    /** The type of those arrays. */
    private Class<?> arrays;

    static VarHandle of(int field) {
        VarHandle handle = Handles.allocate(VarHandle.class);
        handle.field = field;
        return handle;
    }

    static VarHandle ofElements(Class<?> arrays) {
        VarHandle handle = of(-1);
        handle.arrays = arrays;
        return handle;
    }

    public final native Object get(Object... arguments);
    public final native Object getVolatile(Object... arguments);
    public final native Object getOpaque(Object... arguments);
    public final native Object getAcquire(Object... arguments);
    public final native void set(Object... arguments);
    public final native void setVolatile(Object... arguments);
    public final native void setOpaque(Object... arguments);
    public final native void setRelease(Object... arguments);
    public final native boolean compareAndSet(Object... arguments);
    public final native boolean weakCompareAndSet(Object... arguments);
    public final native boolean weakCompareAndSetPlain(Object... arguments);
    public final native boolean weakCompareAndSetAcquire(Object... arguments);
    public final native boolean weakCompareAndSetRelease(Object... arguments);
    public final native Object compareAndExchange(Object... arguments);
    public final native Object compareAndExchangeAcquire(Object... arguments);
    public final native Object compareAndExchangeRelease(Object... arguments);
    public final native Object getAndSet(Object... arguments);
    public final native Object getAndSetAcquire(Object... arguments);
    public final native Object getAndSetRelease(Object... arguments);
    public final native Object getAndAdd(Object... arguments);
    public final native Object getAndAddAcquire(Object... arguments);
    public final native Object getAndAddRelease(Object... arguments);
    public final native Object getAndBitwiseOr(Object... arguments);
    public final native Object getAndBitwiseOrAcquire(Object... arguments);
    public final native Object getAndBitwiseOrRelease(Object... arguments);
    public final native Object getAndBitwiseAnd(Object... arguments);
    public final native Object getAndBitwiseAndAcquire(Object... arguments);
    public final native Object getAndBitwiseAndRelease(Object... arguments);
    public final native Object getAndBitwiseXor(Object... arguments);
    public final native Object getAndBitwiseXorAcquire(Object... arguments);
    public final native Object getAndBitwiseXorRelease(Object... arguments);

    public static native void fullFence();
    public static native void acquireFence();
    public static native void releaseFence();
    public static native void loadLoadFence();
    public static native void storeStoreFence();
}
