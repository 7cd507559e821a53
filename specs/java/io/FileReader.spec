package java.io;

import java.nio.charset.Charset;

public class FileReader extends InputStreamReader {
    /*@ ensures theRoot == this && \fresh(theStream) && theSource == theStream;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileReader(String path) throws FileNotFoundException {
        super(new FileInputStream(path));
    }

    /*@ ensures theRoot == this && \fresh(theStream) && theSource == theStream;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileReader(File file) throws FileNotFoundException { super(new FileInputStream(file)); }

    /*@ ensures theRoot == this && \fresh(theStream) && theSource == theStream;
      @ signals (NullPointerException) path == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileReader(String path, Charset charset) throws IOException {
        super(new FileInputStream(path), charset);
    }

    /*@ ensures theRoot == this && \fresh(theStream) && theSource == theStream;
      @ signals (NullPointerException) file == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileReader(File file, Charset charset) throws IOException {
        super(new FileInputStream(file), charset);
    }
}
