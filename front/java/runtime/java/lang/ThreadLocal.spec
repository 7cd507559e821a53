package java.lang;

import java.util.function.Supplier;

public class ThreadLocal<T> {
    /** An item of a thread's list. The list is never changed, but built anew. */
    static final class Binding {
        final ThreadLocal<?> key;
        final Object value;
        final Binding next;

        Binding(ThreadLocal<?> key, Object value, Binding next) {
            this.key = key;
            this.value = value;
            this.next = next;
        }
    }

    private Supplier<? extends T> supplier;

    public ThreadLocal() { }

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        if (supplier == null) throw new NullPointerException();
        ThreadLocal<S> local = new ThreadLocal<>();
        local.supplier = supplier;
        return local;
    }

    protected T initialValue() { return supplier == null ? null : supplier.get(); }

    public T get() {
        for (Binding each = Thread.currentThread().locals; each != null; each = each.next) {
            if (each.key == this) return (T) each.value;
        }
        T value = initialValue();
        bind(value);
        return value;
    }

    public void set(T value) { bind(value); }
    public void remove() { Thread.currentThread().locals = without(Thread.currentThread().locals); }

    private void bind(T value) {
        Thread thread = Thread.currentThread();
        thread.locals = new Binding(this, value, without(thread.locals));
    }

    private Binding without(Binding list) {
        if (list == null) return null;
        return list.key == this ? list.next : new Binding(list.key, list.value, without(list.next));
    }
}
