package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

public class Socket implements Closeable {
    //@ ghost final wrapped InputStream theInput;
    //@ ghost final wrapped OutputStream theOutput;

    /** Stands for all that has been done to the socket itself. */
    //@ public ghost int accessed;

    //@ assignable \nothing; guarantees nothrow;
    public Socket();

    /*@ signals (IllegalArgumentException) !(0 <= port <= 65535);
      @ assignable \nothing; guarantees strong;
      @*/
    public Socket(String host, int port) throws UnknownHostException, IOException;

    //@ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
    public void connect(SocketAddress remote) throws IOException;

    //@ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
    public void connect(SocketAddress remote, int timeout) throws IOException;

    //@ ensures \result != null && \result == theInput; assignable \nothing; guarantees strong;
    public InputStream getInputStream() throws IOException;

    //@ ensures \result != null && \result == theOutput; assignable \nothing; guarantees strong;
    public OutputStream getOutputStream() throws IOException;

    //@ signals (IllegalArgumentException) timeout < 0; assignable accessed; guarantees strong;
    public void setSoTimeout(int timeout) throws SocketException;

    //@ signals_only SocketException; assignable accessed; guarantees strong;
    public void setTcpNoDelay(boolean isOn) throws SocketException;

    //@ signals_only SocketException; assignable accessed; guarantees strong;
    public void setKeepAlive(boolean isOn) throws SocketException;

    //@ assignable \nothing; guarantees nothrow;
    public boolean isClosed();

    //@ assignable \nothing; guarantees nothrow;
    public boolean isConnected();

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void shutdownInput() throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void shutdownOutput() throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void close() throws IOException;
}
