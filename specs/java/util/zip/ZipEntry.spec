package java.util.zip;

public class ZipEntry implements Cloneable {
    /** Stands for its times, sizes and checksum. */
    //@ public ghost int theDetails;

    private final String name;

    /*@ signals (NullPointerException) name == null;
      @ signals (IllegalArgumentException) name.length() > 65535;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipEntry(String name) {
        if (name.length() > 65535) throw new IllegalArgumentException("entry name too long");
        this.name = name;
    }

    //@ ensures \result != null; guarantees nothrow; strictly_pure
    public String getName() { return name; }

    //@ guarantees nothrow; strictly_pure
    public boolean isDirectory() { return name.endsWith("/"); }

    //@ guarantees nothrow; strictly_pure
    public long getSize();
}
