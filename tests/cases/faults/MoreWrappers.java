// Closing these releases the file behind them.
import java.io.*;
import java.net.HttpURLConnection;
import java.nio.channels.FileChannel;
import java.security.*;
import java.util.zip.*;
import javax.crypto.*;

class MoreWrappers {
    static class Memory extends ByteArrayOutputStream { }

    static void inMemory() { new Memory().size(); } //~ clean

    static int checked(File file) throws IOException { //~ clean
        CRC32 sum = new CRC32();
        try (InputStream in = new CheckedInputStream(new FileInputStream(file), sum)) { return in.read(); }
    }

    static int checkedAndLeft(File file) throws IOException { //~ flagged leak
        return new CheckedInputStream(new FileInputStream(file), new CRC32()).read();
    }

    static void digested(File file, MessageDigest digest) throws IOException { //~ clean
        try (OutputStream out = new DigestOutputStream(new FileOutputStream(file), digest)) { out.write(1); }
    }

    static int deciphered(File file, Cipher cipher) throws IOException { //~ clean
        try (InputStream in = new CipherInputStream(new FileInputStream(file), cipher)) { return in.read(); }
    }

    // Its `close()` makes the last block first, and that can throw.
    static void enciphered(File file, Cipher cipher) throws IOException { //~ doubted
        try (OutputStream out = new CipherOutputStream(new FileOutputStream(file), cipher)) { out.write(1); }
    }

    static int pushedBack(File file) throws IOException { //~ clean
        try (PushbackReader in = new PushbackReader(new FileReader(file))) { return in.read(); }
    }

    static int standardCharset(File file) throws IOException { //~ clean
        try (Reader in = new InputStreamReader(new FileInputStream(file), "UTF-8")) { return in.read(); }
    }

    static int anyCharset(File file, String name) throws IOException { //~ flagged leak
        try (Reader in = new InputStreamReader(new FileInputStream(file), name)) { return in.read(); }
    }

    static long throughChannel(File file) throws IOException { //~ clean
        try (FileChannel channel = new FileInputStream(file).getChannel()) { return channel.size(); }
    }

    static long otherChannel(File file, FileChannel other) throws IOException { //~ flagged leak
        FileChannel channel = new FileInputStream(file).getChannel();
        try (other) { return channel.size(); }
    }

    static int disconnected(HttpURLConnection connection) throws IOException { //~ clean
        try { return connection.getInputStream().read(); } finally { connection.disconnect(); }
    }

    static int otherDisconnected(HttpURLConnection one, HttpURLConnection other) throws IOException { //~ flagged leak
        try { return one.getInputStream().read(); } finally { other.disconnect(); }
    }
}
