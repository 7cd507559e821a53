// A seed for the `class_file` target: each kind of constant, attribute and signature that we read.
import java.io.IOException;
import java.util.List;
import java.util.Map;

public abstract sealed class Signatures<K extends Comparable<? super K> & Runnable, V extends K>
        implements Comparable<Signatures<K, V>> {
    public static final boolean FLAG = true;
    public static final byte BYTE = -1;
    public static final char CHAR = 'c';
    public static final short SHORT = 2;
    public static final int INT = 3;
    public static final long LONG = 4;
    public static final float FLOAT = 5;
    public static final double DOUBLE = 6;
    public static final String TEXT = "\0\u00e9\u20ac\ud83d\ude00";
    protected volatile Map<? extends K, List<? super V[]>>[] table;
    transient Signatures<K, V>.Inner<?> inner;

    abstract <T extends V, X extends Exception> T[] pick(Signatures<? extends K, ?> from, int... at)
        throws X, IOException;

    public synchronized native int compareTo(Signatures<K, V> other);

    final class Inner<W extends List<V>> extends Signatures<K, V> {
        Inner(W items) {}

        <T extends V, X extends Exception> T[] pick(Signatures<? extends K, ?> from, int... at) { return null; }
    }

    enum Colour { RED, GREEN {} }

    record Point<N extends Number>(N x, long y) {}

    @interface Mark { int value() default 1; }

    interface Source<T> extends Iterable<T> { default Source<T[]> grouped() { return null; } }
}
