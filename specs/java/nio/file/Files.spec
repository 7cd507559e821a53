package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import surety.Disk;
import surety.DiskChannel;
import surety.NamedCharset;

/** A file system may be closed, or refuse an option, so each of these can throw unchecked. */
public final class Files {
    private Files();

    /*@ requires StandardOpenOption.onlyRead(options);
      @ ensures \result != null && \fresh(\result);
      @ ensures \result.theRoot == \result;
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @ also
      @ requires !StandardOpenOption.onlyRead(options);
      @ ensures \result != null && \fresh(\result);
      @ ensures \result.theRoot == \result;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new FileInputStream(DiskChannel.existing(path, false));
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theRoot == \result;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static OutputStream newOutputStream(Path path, OpenOption... options)
            throws IOException {
        boolean appends = Arrays.asList(options).contains(StandardOpenOption.APPEND);
        return new FileOutputStream(DiskChannel.existing(path, true), appends);
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theRoot == \result && \fresh(\result.theStream);
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path)));
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theRoot == \result && \fresh(\result.theStream);
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return newBufferedReader(NamedCharset.inUtf8(path, charset));
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theRoot == \result && \fresh(\result.theStream);
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options)
            throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options)));
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theRoot == \result && \fresh(\result.theStream);
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static BufferedWriter newBufferedWriter(Path path, Charset charset,
            OpenOption... options) throws IOException {
        return newBufferedWriter(NamedCharset.inUtf8(path, charset), options);
    }

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static DirectoryStream<Path> newDirectoryStream(Path folder) throws IOException;

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream in = newInputStream(path)) { return in.readAllBytes(); }
    }

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static String readString(Path path) throws IOException {
        return new String(readAllBytes(path));
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && !\result.isFixed;
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static List<String> readAllLines(Path path) throws IOException;

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static String readString(Path path, Charset charset) throws IOException {
        return readString(NamedCharset.inUtf8(path, charset));
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && !\result.isFixed;
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static List<String> readAllLines(Path path, Charset charset) throws IOException;

    /*@ ensures \result >= 0;
      @ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
      @*/
    public static long size(Path path) throws IOException;

    //@ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
    public static Path readSymbolicLink(Path link) throws IOException;

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    public static boolean exists(Path path, LinkOption... options) {
        return path.toFile().exists();
    }

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    public static boolean notExists(Path path, LinkOption... options) {
        return !exists(path) && !Disk.isBelowFile(path.toString());
    }

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    public static boolean isDirectory(Path path, LinkOption... options) {
        return path.toFile().isDirectory();
    }

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    public static boolean isRegularFile(Path path, LinkOption... options) {
        return path.toFile().isFile();
    }

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @ retains \nothing;
      @*/
    public static Path write(Path path, byte[] octets, OpenOption... options) throws IOException;

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @ retains \nothing;
      @*/
    public static Path writeString(Path path, CharSequence text, OpenOption... options)
            throws IOException;

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static Path copy(Path source, Path target, CopyOption... options) throws IOException;

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static Path move(Path source, Path target, CopyOption... options) throws IOException;

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException;

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static Path createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes)
            throws IOException {
        Disk.link(link.toString(), target.toString());
        return link;
    }

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static Path createDirectory(Path path, FileAttribute<?>... attributes)
            throws IOException;

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static Path createDirectories(Path path, FileAttribute<?>... attributes)
            throws IOException;

    /*@ ensures \result != null;
      @ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees basic;
      @*/
    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        return Path.of(Disk.createTemporary(prefix, suffix));
    }

    //@ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees strong;
    public static void delete(Path path) throws IOException;

    //@ signals_only IOException, RuntimeException; assignable File.theDisk; guarantees strong;
    public static boolean deleteIfExists(Path path) throws IOException {
        return Disk.delete(path.toString());
    }

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    public static boolean isSymbolicLink(Path path) {
        Disk.ours(path.toString());
        return false;
    }

    // Unlike other streams, these must be closed.
    public static Stream<String> lines(Path path) throws IOException { return open(path); }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return open(path);
    }

    public static Stream<Path> list(Path folder) throws IOException { return open(folder); }

    public static Stream<Path> walk(Path top, FileVisitOption... options) throws IOException {
        return open(top);
    }

    public static Stream<Path> walk(Path top, int depth, FileVisitOption... options)
            throws IOException {
        if (depth < 0) throw new IllegalArgumentException("'maxDepth' is negative");
        return open(top);
    }

    public static Stream<Path> find(Path top, int depth, BiPredicate<Path, BasicFileAttributes> test,
                                    FileVisitOption... options) throws IOException {
        if (depth < 0) throw new IllegalArgumentException("'maxDepth' is negative");
        return new OpenStream<>(top, test);
    }

    private static <T> Stream<T> open(Path path) throws IOException {
        return new OpenStream<>(path);
    }

    private static final class OpenStream<T> implements Stream<T> {
        //@ ensures !isUsed && theSource == null;
        //@ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
        OpenStream(Path path) throws IOException;

        //@ ensures !isUsed && theSource == null;
        //@ signals_only IOException, RuntimeException; assignable \nothing; guarantees strong;
        //@ calls path.*, test.test; retains test;
        OpenStream(Path path, BiPredicate<Path, BasicFileAttributes> test) throws IOException;

        //@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic;
        public void close();
    }
}
