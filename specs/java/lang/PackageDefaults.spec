package java.lang;

import surety.Outside;

final class PackageDefaults extends surety.Exceptions {
    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    /*@ covers "Boolean.getBoolean Character.is*(int) Character.is*(char) Class.getClassLoader",
      @     "Thread.yield Thread.getContextClassLoader";
      @*/
    private static void ask(Object each);

    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "Integer.getInteger(String,int) Long.getLong(String,long)";
    private static Object readProperty(Object each);

    //@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    //@ retains \nothing;
    //@ covers "Integer.getInteger(String) Long.getLong(String) String.new(int[],int,int)";
    private static void convert(Object each);

    // A look-up links a class, but does not initialise it.
    /*@ ensures \result != null; signals (RuntimeException) true; signals (LinkageError) true;
      @ assignable \nothing; guarantees strong; calls \nothing;
      @ covers "Class.getMethod Class.getMethods Class.get*Constructor Class.get*Constructors",
      @     "!Class.getEnclosingConstructor Class.asSubclass ClassLoader.getSystemClassLoader";
      @*/
    private static Object lookUp(Object each);

    // Nor does loading it. A loader asks its parent first.
    /*@ signals (RuntimeException) true; signals (LinkageError) true;
      @ assignable \nothing; guarantees strong; retains \nothing;
      @ calls this.*, \held(this).{loadClass, findClass};
      @ covers "ClassLoader.loadClass(String)";
      @*/
    private void load(Object each);

    /*@ ensures \result == null || \fresh(\result); signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls \escaped; retains \nothing;
      @ covers "Class.getResourceAsStream";
      @*/
    private static Object openResource(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \escaped;
      @ covers "Thread.new(Runnable) Thread.new(Runnable,String)";
      @*/
    private static void makeThread(Object each);

    /*@ signals (RuntimeException) true; assignable Outside.theTasks; guarantees strong;
      @ calls \nothing;
      @ covers "Thread.setDaemon Thread.setPriority";
      @*/
    private static void adjustThread(Object each);
}
