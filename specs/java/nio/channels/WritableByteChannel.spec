package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

public interface WritableByteChannel extends Channel {
    /*@ ensures \result >= 0;
      @ signals_only IOException, RuntimeException; assignable accessed, source.theWindow;
      @ guarantees basic;
      @*/
    int write(ByteBuffer source) throws IOException;
}
