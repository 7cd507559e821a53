package java.time;

final class PackageDefaults {
    //@ guarantees nothrow; covers "Duration.neg*";
    private static void derive(Object each);
}
