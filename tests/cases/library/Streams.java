// The bodies of streams and their wrappers, and temporary files.
import java.io.*;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

public class Streams {
    interface Action {
        void run() throws IOException;
    }

    /** It tells what reaches it, and fails on request. */
    static final class Spy extends OutputStream {
        boolean fails;

        public void write(int octet) throws IOException {
            if (fails) throw new IOException();
            System.out.print(octet + " ");
        }

        public void flush() { System.out.print("flush "); }
        public void close() { System.out.println("close"); }
    }

    static void attempt(Action action) {
        try {
            action.run();
        } catch (IOException e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void wrappers() throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new Spy(), 5))) {
            out.writeInt(258);
            System.out.print("held ");
            out.writeShort(3);
        }
        try (Writer text = new BufferedWriter(new OutputStreamWriter(new Spy()))) {
            text.append('a').write("bc");
        }
        Spy broken = new Spy();
        OutputStream buffered = new BufferedOutputStream(broken);
        buffered.write(1);
        broken.fails = true;
        attempt(buffered::close);
        StringWriter page = new StringWriter();
        PrintWriter printer = new PrintWriter(page);
        printer.print(1);
        printer.println("st");
        System.out.print(page);
    }

    static void memory() throws IOException {
        ByteArrayOutputStream octets = new ByteArrayOutputStream();
        new DataOutputStream(octets).writeLong(-2);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(octets.toByteArray()));
        System.out.println(in.readInt() + " " + in.readUnsignedShort() + " " + in.available());
        attempt(in::readInt);
        BufferedReader lines = new BufferedReader(new StringReader("a\r\n\nb\rc"));
        for (String line; (line = lines.readLine()) != null; ) System.out.print("[" + line + "]");
        lines.close();
        attempt(lines::readLine);
    }

    static void files() throws IOException {
        File file = File.createTempFile("streams", null);
        try (Writer text = new FileWriter(file)) { text.write("one\n"); }
        try (OutputStream more = new FileOutputStream(file, true)) { more.write("two".getBytes()); }
        try (BufferedReader lines = new BufferedReader(new FileReader(file))) {
            System.out.println(lines.readLine() + lines.readLine() + lines.readLine());
        }
        try (FileChannel channel = FileChannel.open(file.toPath());
             RandomAccessFile random = new RandomAccessFile(file, "r")) {
            System.out.println(channel.size() + " " + channel.isOpen() + " " + random.read());
        }
        InputStream closed = new BufferedInputStream(Files.newInputStream(file.toPath()));
        closed.close();
        attempt(closed::read);
        File below = new File(file, "missing");
        attempt(() -> new FileInputStream(below));
        attempt(() -> new FileWriter(below));
        attempt(() -> FileChannel.open(below.toPath()));
        attempt(() -> Files.newBufferedWriter(below.toPath()));
        System.out.println(Files.readString(file.toPath()).length() + " " + file.delete() + file.exists());
        attempt(() -> FileChannel.open(file.toPath()));
    }

    public static void main(String[] arguments) throws IOException {
        wrappers();
        memory();
        files();
    }
}
