// Files, wrappers, sockets, statements and locks under `noleak`.
import java.io.*;
import java.net.Socket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.*;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

class Handles {
    //@ guarantees strong;
    static String firstLine(String path) throws IOException { //~ proved
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(new FileInputStream(path)))) {
            return lines.readLine();
        }
    }

    //@ guarantees noleak;
    static String firstLineIn(String path, String charset) throws IOException { //~ failed leak
        try (Reader text = new InputStreamReader(new FileInputStream(path), charset)) {
            return "" + text.read();
        }
    }

    //@ guarantees noleak;
    static int unzip(String path) throws IOException { //~ proved
        try (InputStream file = new FileInputStream(path); InputStream in = new GZIPInputStream(file)) {
            return in.read();
        }
    }

    //@ guarantees noleak;
    static int unzipInOneStep(String path) throws IOException { //~ failed leak
        try (InputStream in = new GZIPInputStream(new FileInputStream(path))) {
            return in.read();
        }
    }

    //@ guarantees strong;
    static void writeThroughFreshWrapper(OutputStream out) throws IOException { //~ failed strong|relaxed
        try (Writer text = new BufferedWriter(new OutputStreamWriter(out))) {
            text.write("x");
        }
    }

    //@ assignable \nothing; guarantees nothrow;
    static String inMemory() { //~ proved
        StringWriter text = new StringWriter();
        text.write("x");
        return text.toString();
    }

    //@ guarantees noleak;
    static long sizeOf(Path path) throws IOException { //~ proved
        try (FileChannel channel = FileChannel.open(path)) {
            return channel.size();
        }
    }

    //@ guarantees noleak;
    static long sizeOfLeftOpen(Path path) throws IOException { return FileChannel.open(path).size(); } //~ failed leak

    //@ guarantees noleak;
    static long countItems(List<String> items) { return items.stream().count(); } //~ proved

    //@ guarantees noleak;
    static long countLines(Path path) throws IOException { //~ proved
        try (Stream<String> lines = Files.lines(path)) {
            return lines.count();
        }
    }

    //@ guarantees noleak;
    static long countLinesLeftOpen(Path path) throws IOException { return Files.lines(path).count(); } //~ failed leak

    //@ guarantees noleak;
    static long countFiles(Path top) throws IOException { //~ proved
        try (Stream<Path> files = Files.find(top, 2, (path, facts) -> facts.isRegularFile())) {
            return files.count();
        }
    }

    //@ guarantees noleak;
    static long countFilesLeftOpen(Path top) throws IOException { //~ failed leak
        return Files.find(top, 2, (path, facts) -> facts.isRegularFile()).count();
    }

    //@ guarantees noleak;
    static int ask(String host) throws IOException { //~ proved
        try (Socket socket = new Socket(host, 7)) {
            socket.getOutputStream().write(1);
            return socket.getInputStream().read();
        }
    }

    //@ guarantees noleak;
    static int askLeftOpen(String host) throws IOException { //~ failed leak
        return new Socket(host, 7).getInputStream().read();
    }

    //@ guarantees noleak;
    static boolean any(Connection database) throws SQLException { //~ proved
        try (PreparedStatement query = database.prepareStatement("select 1")) {
            return query.executeQuery().next();
        }
    }

    //@ guarantees noleak;
    static boolean anyLeftOpen(Connection database) throws SQLException { //~ failed leak
        try (ResultSet rows = database.prepareStatement("select 1").executeQuery()) {
            return rows.next();
        }
    }

    //@ guarantees noleak;
    static int read(ReadWriteLock guard, int[] cells) { //~ proved
        guard.readLock().lock();
        try {
            return cells[0];
        } finally {
            guard.readLock().unlock();
        }
    }

    //@ guarantees noleak;
    static void unlockTheOther(ReadWriteLock guard) { //~ failed leak
        guard.readLock().lock();
        guard.writeLock().unlock();
    }

    //@ guarantees noleak;
    static void tryOnce(Lock lock) { //~ proved
        if (lock.tryLock()) lock.unlock();
    }
}
