package javax.xml.transform.dom;

final class PackageDefaults {
    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "DOMSource.new";
    private static void make(Object each);
}
