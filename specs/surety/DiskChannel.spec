package surety;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;

/** Not in the JDK: a channel to a file on the `Disk`. It can be measured and closed. */
public final class DiskChannel extends FileChannel {
    private final Disk.Handle handle;

    public DiskChannel(Path path, OpenOption[] options) throws IOException {
        boolean creates = Arrays.asList(options).contains(StandardOpenOption.CREATE);
        handle = Disk.open(existing(path, creates), creates, false);
    }

    /** The text of `path`, which must name a file unless one is to be created. */
    public static String existing(Path path, boolean creates) throws FileSystemException {
        String text = path.toString();
        if (Disk.isBelowFile(text)) throw new FileSystemException(text + ": Not a directory");
        if (creates || Disk.has(text)) return text;
        throw new NoSuchFileException(text);
    }

    public long size() throws IOException { return handle.size(); }
    protected void implCloseChannel() { handle.close(); }
}
