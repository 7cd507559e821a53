// Correct code on which a careless search finds a path, each beside a twin that leaks.
import java.io.*;
import java.net.Socket;
import java.nio.channels.*;
import java.sql.*;
import java.util.concurrent.locks.Lock;
import java.util.zip.*;
import javax.sql.DataSource;

public class FalsePaths {
    public interface Session {
        Lock getLock();

        void work() throws IOException;
    }

    public interface Source extends Closeable {
        Reader cursor() throws IOException;
    }

    public interface Dao {
        Source getSource();
    }

    // A getter that has answered once does not throw the second time.
    static void askedTwice(Session session) throws IOException { //~ doubted
        session.getLock().lock();
        try { session.work(); } finally { session.getLock().unlock(); }
    }

    static void askedTwiceWithNoFinally(Session session) throws IOException { //~ flagged leak
        session.getLock().lock();
        session.work();
        session.getLock().unlock();
    }

    // To close a cursor is not to close its source, so nothing says that the source is ours.
    static void lentSource(Dao dao) throws IOException { //~ doubted
        dao.getSource().cursor().close();
    }

    static void ownSource(Dao dao) throws IOException { //~ flagged leak
        Source source = dao.getSource();
        source.cursor().close();
        source.close();
    }

    static void closedByWayBack(DataSource pool) throws SQLException { //~ doubted
        Connection connection = pool.getConnection();
        Statement statement;
        try {
            statement = connection.createStatement();
        } catch (SQLException | RuntimeException e) {
            connection.close();
            throw e;
        }
        statement.getConnection().close();
    }

    static void onlyTheStatementClosed(DataSource pool) throws SQLException { //~ flagged leak
        pool.getConnection().createStatement().close();
    }

    static void onlyTheEntryClosed(File file) throws IOException { //~ flagged leak
        ZipFile zip = new ZipFile(file);
        try {
            zip.getInputStream(new ZipEntry("a")).close();
        } catch (IOException e) {
            zip.close();
        }
    }

    static void registered(Selector selector) throws IOException { //~ doubted
        ServerSocketChannel.open().register(selector, SelectionKey.OP_ACCEPT);
    }

    static void notRegistered() throws IOException { //~ flagged leak
        ServerSocketChannel.open().configureBlocking(false);
    }

    // It has no descriptor of its own.
    static final class Delegating extends Socket {
        Delegating() { } //~ clean

        @Override public void close() { } //~ clean
    }

    static void delegated() { new Delegating().close(); } //~ doubted

    static void halts() throws IOException { //~ clean
        Socket socket = new Socket("localhost", 1);
        try {
            socket.setSoTimeout(1);
        } catch (IOException e) {
            System.exit(1);
            return;
        }
        socket.close();
    }

    private static void log(Session session) { session.getLock(); } //~ clean

    static void logged(Session session) throws IOException { //~ doubted
        ServerSocketChannel channel = ServerSocketChannel.open();
        log(session);
        channel.close();
    }

    static void askedItself(Session session) throws IOException { //~ flagged leak
        ServerSocketChannel channel = ServerSocketChannel.open();
        session.getLock();
        channel.close();
    }

    private static Reader cursorOf(Dao dao) throws IOException { return dao.getSource().cursor(); } //~ doubted

    // One call acquires both, and only the cursor is closed.
    static int lentToCallee(Dao dao) throws IOException { //~ doubted
        try (Reader cursor = cursorOf(dao)) { return cursor.read(); }
    }

    static native Source current();

    static void closedOnlyAtTheEnd(Session session, boolean isLast) throws IOException { //~ doubted
        Source source = current();
        session.work();
        if (isLast) source.close();
    }

    static void closedEachTime(Session session) throws IOException { //~ flagged leak
        Source source = current();
        session.work();
        source.close();
    }

    static final class Flags {
        private boolean hasFailed;
        private boolean isBusy;

        void marked(Session session) throws IOException { //~ doubted
            hasFailed = true;
            session.work();
            hasFailed = false;
        }

        void stuck(Session session) throws IOException { //~ flagged invariant
            isBusy = true;
            session.work();
            isBusy = false;
        }
    }

    static final class Receiver extends Thread {
        final ServerSocketChannel channel = ServerSocketChannel.open();

        Receiver() throws IOException { } //~ clean
    }

    static void started() throws IOException { new Receiver().start(); } //~ doubted

    static void neverStarted() throws IOException { new Receiver().setDaemon(true); } //~ flagged leak

    static final class Guarded {
        private Socket socket;

        public void close() throws IOException { //~ doubted
            try { flush(); } catch (IOException ignored) { }
            if (!socket.isClosed()) socket.close();
        }

        private native void flush() throws IOException;
    }

    static final class Cursor { int depth; }

    private static void descend(Cursor cursor, Session session) throws IOException { //~ doubted
        cursor.depth++;
        session.work();
        cursor.depth--;
    }

    public static void descendShared(Cursor cursor, Session session) throws IOException { //~ flagged invariant
        cursor.depth++;
        session.work();
        cursor.depth--;
    }

    static void afterFloats(DataSource pool, int size, int parts) throws SQLException { //~ flagged leak
        Connection connection = pool.getConnection();
        if ((int) (size * 0.15) > 3 && size * parts > 7) return;
        connection.close();
    }
}
