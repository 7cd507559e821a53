package java.util.stream;

/** Only the streams that `Files` opens hold a resource. */
public /*@ needs_no_closing @*/ interface BaseStream<T, S extends BaseStream<T,
        S>> extends AutoCloseable {
    void close();
}
