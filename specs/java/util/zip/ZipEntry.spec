package java.util.zip;

public class ZipEntry implements Cloneable {
    /** Stands for its times, sizes and checksum. */
    //@ public ghost int theDetails;

    private final String text;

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
    public long getSize();
}
