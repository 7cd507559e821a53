import java.io.*;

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
        System.out.println(file.delete() + " " + moved.delete());
    }
}
