package java.nio.channels;

import java.io.IOException;

/** It ends with its channel, or with `release`. */
public abstract class FileLock implements AutoCloseable {
    //@ ghost final closer FileChannel theChannel;

    protected FileLock(FileChannel channel, long position, long size, boolean isShared);

    //@ signals_only IOException; assignable theChannel.accessed; guarantees basic;
    public abstract void release() throws IOException;

    //@ signals_only IOException; assignable theChannel.accessed; guarantees basic;
    //@ calls this.release;
    public final void close() throws IOException;
}
