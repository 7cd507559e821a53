package javax.xml.transform.stream;

final class PackageDefaults {
    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "StreamResult.new(Writer) StreamResult.new(OutputStream)";
    private static void make(Object each);
}
