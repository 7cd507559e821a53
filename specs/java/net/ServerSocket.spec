package java.net;

import java.io.Closeable;
import java.io.IOException;

public class ServerSocket implements Closeable {
    /** Stands for all that has been done to the socket. */
    //@ public ghost int accessed;

    //@ signals_only IOException; assignable \nothing; guarantees strong;
    public ServerSocket() throws IOException;

    /*@ signals (IllegalArgumentException) !(0 <= port <= 65535);
      @ assignable \nothing; guarantees strong;
      @*/
    public ServerSocket(int port) throws IOException;

    /*@ signals (IllegalArgumentException) !(0 <= port <= 65535);
      @ assignable \nothing; guarantees strong;
      @*/
    public ServerSocket(int port, int backlog) throws IOException;

    //@ signals_only IOException, IllegalArgumentException; assignable accessed; guarantees basic;
    public void bind(SocketAddress local) throws IOException;

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
      @*/
    public Socket accept() throws IOException;

    //@ ensures -1 <= \result <= 65535; assignable \nothing; guarantees nothrow;
    public int getLocalPort();

    //@ assignable \nothing; guarantees nothrow;
    public boolean isClosed();

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void close() throws IOException;
}
