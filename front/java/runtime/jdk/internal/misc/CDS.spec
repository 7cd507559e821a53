package jdk.internal.misc;

/** No class data is archived. The JDK's immutable collections ask as they are initialised. */
public class CDS {
    public static long getRandomSeedForDumping() { return 1; }
    public static void initializeFromArchive(Class<?> type) { }
}
