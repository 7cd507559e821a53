import java.io.*;
import java.nio.file.*;

class Folders {
    public static void main(String[] args) throws IOException {
        File file = File.createTempFile("folders", ".tmp");
        File folder = file.getParentFile();
        File below = new File(file, "below");
        System.out.println(folder.exists() + " " + folder.isDirectory() + " " + folder.isFile() + " "
            + folder.mkdirs() + " " + file.mkdir() + " " + below.mkdirs() + " " + file.isAbsolute());
        System.out.println(new File("a").getParent() + " " + new File("/a").getParent() + " "
            + new File("/").getParent() + " " + new File("a/b").getParent() + " "
            + new File("a").hashCode() + " " + below.lastModified());
        for (File each : new File[] {folder, file, below, new File(file.getPath() + ".none")}) {
            Path path = each.toPath();
            System.out.println(Files.exists(path) + " " + Files.notExists(path) + " "
                + Files.isDirectory(path) + " " + Files.isRegularFile(path));
        }
        try (OutputStream out = new FileOutputStream(file)) {
            out.write(new byte[] {1, 2, 3}, 1, 2);
        }
        File moved = new File(file.getPath() + ".moved");
        System.out.println(file.createNewFile() + " " + file.renameTo(below) + " "
            + file.renameTo(moved) + " " + moved.length() + " " + file.createNewFile());
        try {
            below.createNewFile();
        } catch (IOException refused) {
            System.out.println(refused.getMessage());
        }
        try (RandomAccessFile random = new RandomAccessFile(moved, "rw")) {
            random.seek(1);
            random.writeLong(-2);
            random.write(new byte[] {7, 8, 9}, 1, 2);
            random.seek(1);
            byte[] rest = new byte[4];
            System.out.println(random.readLong() + " " + random.read(rest, 1, 3) + " " + rest[2] + " "
                + random.read(rest) + " " + random.getFilePointer());
            random.setLength(3);
            System.out.println(random.getFilePointer() + " " + random.length());
            random.seek(0);
            random.readFully(rest);
        } catch (EOFException end) {
            System.out.println("the file ends");
        }
        try (RandomAccessFile random = new RandomAccessFile(moved, "r")) {
            random.write(1);
        } catch (IOException refused) {
            System.out.println(refused.getMessage());
        }
        PushbackInputStream in = new PushbackInputStream(new ByteArrayInputStream(new byte[] {5}), 2);
        in.unread(new byte[] {3, 4});
        byte[] all = new byte[4];
        System.out.println(in.read() + " " + in.read(all) + " " + all[0] + all[1] + " "
            + java.nio.file.Files.isSymbolicLink(file.toPath()));
        System.out.println(file.delete() + " " + moved.delete());
    }
}
