package java.lang.reflect;

final class PackageDefaults extends surety.Exceptions {
    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    /*@ covers "Method.getName Method.getReturnType Method.getParameterTypes",
      @     "Method.getDeclaringClass Constructor.getName Constructor.getParameterTypes";
      @*/
    private static Object describe(Object each);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "Method.getParameterCount Method.getModifiers Constructor.getParameterCount";
    private static void count(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true; signals (LinkageError) true;
      @ assignable \nothing; guarantees strong; calls \escaped;
      @ covers "Proxy.newProxyInstance";
      @*/
    private static Object makeProxy(Object each);
}
