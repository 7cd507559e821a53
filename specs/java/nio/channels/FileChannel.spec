package java.nio.channels;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.spi.AbstractInterruptibleChannel;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import surety.DiskChannel;

public abstract class FileChannel extends AbstractInterruptibleChannel
        implements ReadableByteChannel, WritableByteChannel {
    protected FileChannel() { }

    /*@ requires StandardOpenOption.onlyRead(options);
      @ ensures \result != null && \fresh(\result);
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @ also
      @ requires !StandardOpenOption.onlyRead(options);
      @ ensures \result != null && \fresh(\result);
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static FileChannel open(Path path, OpenOption... options) throws IOException {
        return new DiskChannel(path, options);
    }

    // A call by a thread that has been interrupted closes the channel.
    /*@ ensures \result >= 0 && accessed == \old(accessed);
      @ assignable accessed; guarantees basic;
      @*/
    public abstract long size() throws IOException;

    /*@ ensures \result >= 0 && accessed == \old(accessed);
      @ assignable accessed; guarantees basic;
      @*/
    public abstract long position() throws IOException;

    /*@ ensures \result == this;
      @ signals (IllegalArgumentException) position < 0;
      @ assignable accessed; guarantees basic;
      @*/
    public abstract FileChannel position(long position) throws IOException;

    /*@ ensures \result == this;
      @ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
      @*/
    public abstract FileChannel truncate(long size) throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public abstract void force(boolean includesMetadata) throws IOException;

    /*@ ensures \result >= -1;
      @ signals_only IOException, RuntimeException;
      @ assignable accessed, target.theWindow, target.theOctets[*]; guarantees basic;
      @*/
    public abstract int read(ByteBuffer target, long position) throws IOException;

    /*@ ensures \result >= 0;
      @ signals_only IOException, RuntimeException; assignable accessed, source.theWindow;
      @ guarantees basic;
      @*/
    public abstract int write(ByteBuffer source, long position) throws IOException;

    /*@ ensures \result != null && \fresh(\result) && \result.theChannel == this;
      @ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
      @ calls this.lock;
      @*/
    public final FileLock lock() throws IOException;

    /*@ ensures \result != null && \fresh(\result) && \result.theChannel == this;
      @ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
      @*/
    public abstract FileLock lock(long position, long size, boolean isShared) throws IOException;

    /*@ ensures \result != null ==> \fresh(\result) && \result.theChannel == this;
      @ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
      @*/
    public abstract FileLock tryLock(long position, long size, boolean isShared) throws IOException;

    /*@ ensures \result != null ==> \fresh(\result) && \result.theChannel == this;
      @ signals_only IOException, RuntimeException; assignable accessed; guarantees basic;
      @ calls this.tryLock;
      @*/
    public final FileLock tryLock() throws IOException;
}
