package java.io;

import java.nio.charset.Charset;

public class FileWriter extends OutputStreamWriter {
    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) path == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public FileWriter(String path) throws IOException { super(new FileOutputStream(path)); }

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) path == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public FileWriter(String path, boolean appends) throws IOException {
        super(new FileOutputStream(path, appends));
    }

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) path == null || charset == null;
      @ assignable File.theDisk; guarantees basic;
      @*/
    public FileWriter(String path, Charset charset) throws IOException {
        super(new FileOutputStream(path), charset);
    }

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) file == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public FileWriter(File file) throws IOException { super(new FileOutputStream(file)); }

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) file == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public FileWriter(File file, boolean appends) throws IOException {
        super(new FileOutputStream(file, appends));
    }

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) file == null || charset == null;
      @ assignable File.theDisk; guarantees basic;
      @*/
    public FileWriter(File file, Charset charset) throws IOException {
        super(new FileOutputStream(file), charset);
    }
}
