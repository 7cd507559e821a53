import java.io.*;
import java.util.List;
import java.util.concurrent.locks.*;

class Leaks {
    interface Source { InputStream open(String name) throws IOException; }

    static int firstByte(Source source) throws IOException { //~ witness leak
        InputStream in = source.open("data"); //~ mend try (InputStream in = source.open("data")) {
        int first = in.read();
        in.close(); //~ mend
        return first; //~ mend return first; }
    }

    static void copyByte(File from, String to) throws IOException { //~ witness leak
        InputStream in = new FileInputStream(from); //~ mend try (InputStream in = new FileInputStream(from)) {
        try (OutputStream out = new FileOutputStream(to)) { out.write(in.read()); }
        in.close(); //~ mend }
    }

    static int number(File file) throws IOException { //~ witness leak
        BufferedReader in = new BufferedReader(new FileReader(file)); //~ mend try (BufferedReader in = new BufferedReader(new FileReader(file))) {
        String line = in.readLine();
        if (line == null) return 0;
        in.close(); //~ mend
        return line.length(); //~ mend return line.length(); }
    }

    static class Pair implements Closeable {
        private final Closeable left;
        private final Closeable right;

        Pair(Source source) throws IOException { //~ witness leak
            left = source.open("half");
            right = source.open("half"); //~ mend try { right = source.open("half"); } catch (Exception e) { left.close(); throw e; }
        }

        public void close() throws IOException { //~ witness leak
            left.close(); //~ mend try (right) { left.close(); }
            right.close(); //~ mend
        }
    }

    static class Table {
        private final ReadWriteLock lock = new ReentrantReadWriteLock();
        private final int[] cells = new int[4];

        int get(int index) { //~ witness leak
            lock.readLock().lock();
            int cell = cells[index]; //~ mend try { return cells[index]; } finally { lock.readLock().unlock(); }
            lock.readLock().unlock(); //~ mend
            return cell; //~ mend
        }
    }

    static class Runner {
        private final Lock lock;

        Runner(Lock lock) { this.lock = lock; }

        void runAll(List<Runnable> tasks) {
            for (Runnable task : tasks) guarded(task);
        }

        private void guarded(Runnable task) { //~ witness leak
            lock.lock();
            task.run(); //~ mend try { task.run(); } finally { lock.unlock(); }
            lock.unlock(); //~ mend
        }
    }

    static int depth(InputStream in) throws IOException { return in.read() < 0 ? 0 : 1 + depth(in); }

    static int throughRecursion(Source source) throws IOException { //~ witness leak
        InputStream in = source.open("data");
        int depth = depth(in); //~ mend try (in) { return depth(in); }
        in.close(); //~ mend
        return depth; //~ mend
    }
}
