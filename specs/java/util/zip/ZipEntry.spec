package java.util.zip;

public class ZipEntry implements Cloneable {
    public static final int STORED = 0;
    public static final int DEFLATED = 8;

    /** Stands for its times, sizes and checksum. */
    //@ public ghost int theDetails;

    private final String text;
    private int method = -1;
    private long time = -1;
    private long sum = -1;
    private long size = -1;
    private long packedSize = -1;
    private byte[] extra;
    private String comment;

    /*@ signals (NullPointerException) name == null;
      @ signals (IllegalArgumentException) name.length() > 65535;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipEntry(String name) {
        if (name.length() > 65535) throw new IllegalArgumentException("entry name too long");
        text = name;
    }

    //@ ensures \result != null; guarantees nothrow; strictly_pure
    public String getName() { return text; }

    //@ guarantees nothrow; strictly_pure
    public boolean isDirectory() { return text.endsWith("/"); }

    //@ guarantees nothrow; strictly_pure
    public long getSize() { return size; }

    //@ assignable \nothing; guarantees nothrow;
    public long getCompressedSize() { return packedSize; }

    //@ assignable \nothing; guarantees nothrow;
    public long getCrc() { return sum; }

    //@ assignable \nothing; guarantees nothrow;
    public int getMethod() { return method; }

    //@ signals_only RuntimeException; assignable \nothing; guarantees strong;
    public long getTime() { return time; }

    //@ assignable \nothing; guarantees nothrow;
    public byte[] getExtra() { return extra; }

    //@ assignable \nothing; guarantees nothrow;
    public String getComment() { return comment; }

    //@ signals (IllegalArgumentException) size < 0; assignable theDetails; guarantees strong;
    public void setSize(long size) {
        if (size < 0) throw new IllegalArgumentException("invalid entry size");
        this.size = size;
    }

    //@ assignable theDetails; guarantees nothrow;
    public void setCompressedSize(long size) { packedSize = size; }

    //@ signals_only IllegalArgumentException; assignable theDetails; guarantees strong;
    public void setCrc(long sum) {
        if (sum >>> 32 != 0) throw new IllegalArgumentException("invalid entry crc-32");
        this.sum = sum;
    }

    //@ signals_only IllegalArgumentException; assignable theDetails; guarantees strong;
    public void setMethod(int method) {
        if (method != STORED && method != DEFLATED) {
            throw new IllegalArgumentException("invalid compression method");
        }
        this.method = method;
    }

    //@ signals_only RuntimeException; assignable theDetails; guarantees basic;
    public void setTime(long time) { this.time = time; }

    //@ signals_only RuntimeException; assignable theDetails; guarantees basic;
    public void setExtra(byte[] extra) { this.extra = extra; }

    //@ signals_only IllegalArgumentException; assignable theDetails; guarantees strong;
    public void setComment(String comment) { this.comment = comment; }
}
