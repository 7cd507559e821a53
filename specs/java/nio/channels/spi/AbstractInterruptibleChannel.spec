package java.nio.channels.spi;

import java.io.IOException;
import java.nio.channels.Channel;

public abstract class AbstractInterruptibleChannel implements Channel {
    private boolean isClosed;

    protected AbstractInterruptibleChannel() { }

    public final boolean isOpen() { return !isClosed; }

    public final void close() throws IOException {
        if (isClosed) return;
        isClosed = true;
        implCloseChannel();
    }

    protected abstract void implCloseChannel() throws IOException;
}
