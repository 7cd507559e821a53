package java.util.concurrent.atomic;

final class PackageDefaults extends surety.Exceptions {
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls \nothing;
      @ covers "*FieldUpdater.newUpdater";
      @*/
    private static Object make(Object each);
}
