package surety;

/** State that the JDK keeps for a whole family of objects. Contracts can list it as assignable. */
public final class Outside {
    /** What executors, futures, semaphores and latches have been given; settings of threads. */
    //@ public static ghost int theTasks;

    /** The nodes of all DOM documents. */
    //@ public static ghost int theDocuments;

    /** URL connections, naming contexts, cookie stores and the default authenticator. */
    //@ public static ghost int theNetwork;

    /** The settings of JDBC's drivers and data sources and of XML processors; registered MBeans. */
    //@ public static ghost int theSettings;

    private Outside() { }
}
