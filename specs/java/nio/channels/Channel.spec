package java.nio.channels;

import java.io.Closeable;
import java.io.IOException;

public interface Channel extends Closeable {
    /** Stands for all that has been done to the channel. */
    //@ instance ghost int accessed;

    //@ assignable \nothing; guarantees nothrow;
    boolean isOpen();

    //@ signals_only IOException; assignable accessed; guarantees basic;
    void close() throws IOException;
}
