package java.nio.channels;

import java.io.IOException;
import java.net.SocketAddress;

public abstract class SocketChannel implements ReadableByteChannel, WritableByteChannel {
    private SocketChannel();

    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees strong;
    public static SocketChannel open() throws IOException;

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static SocketChannel open(SocketAddress remote) throws IOException;

    //@ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
    public abstract boolean connect(SocketAddress remote) throws IOException;
}
