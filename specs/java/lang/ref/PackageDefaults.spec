package java.lang.ref;

final class PackageDefaults {
    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "WeakReference.new(Object) SoftReference.new(Object) get";
    private static void refer(Object each);
}
