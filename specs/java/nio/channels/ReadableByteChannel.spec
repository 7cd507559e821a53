package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

public interface ReadableByteChannel extends Channel {
    /*@ ensures \result >= -1;
      @ signals_only IOException, RuntimeException;
      @ assignable accessed, target.theWindow, target.theOctets[*]; guarantees basic;
      @*/
    int read(ByteBuffer target) throws IOException;
}
