package java.io;

import java.nio.charset.Charset;

public class FileWriter extends OutputStreamWriter {
    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileWriter(String path) throws IOException;

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileWriter(String path, boolean appends) throws IOException;

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) path == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileWriter(String path, Charset charset) throws IOException;

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileWriter(File file) throws IOException;

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileWriter(File file, boolean appends) throws IOException;

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) file == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileWriter(File file, Charset charset) throws IOException;
}
