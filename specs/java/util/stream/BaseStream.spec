package java.util.stream;

import java.util.Iterator;

/**
 * Only the streams that `Files` opens hold a resource. A step of a pipeline counts as calling its
 * function at once, and again with all the others when a terminal operation runs the pipeline.
 */
public /*@ needs_no_closing @*/ interface BaseStream<T, S extends BaseStream<T, S>>
        extends AutoCloseable {
    /** The stream that it was derived from, if any. */
    //@ instance ghost final wrapped BaseStream theSource;

    /** Whether it has been run, closed, or given a further step. */
    //@ instance ghost boolean isUsed;

    void close();

    default Iterator<T> iterator() { return new Steps<>(this); }
}
