package java.util;

/** Not in the JDK: it marks the classes of the LinkedHashMaps that may be kept by access. */
interface AccessOrder {
    //@ assignable ((Map) this).theVersion; guarantees nothrow; calls \nothing; hidden_step
    default void reorder();
}
