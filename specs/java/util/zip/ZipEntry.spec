package java.util.zip;

public class ZipEntry implements Cloneable {
    /** Stands for its times, sizes and checksum. */
    //@ public ghost int theDetails;

    /*@ signals (NullPointerException) name == null;
      @ signals (IllegalArgumentException) name.length() > 65535;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipEntry(String name);

    //@ ensures \result != null; guarantees nothrow; strictly_pure
    public String getName();

    //@ guarantees nothrow; strictly_pure
    public boolean isDirectory();

    //@ guarantees nothrow; strictly_pure
    public long getSize();
}
