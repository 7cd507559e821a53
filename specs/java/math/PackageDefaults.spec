package java.math;

//@ immutable
final class PackageDefaults extends surety.Values {
    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "signum scale precision bitLength bitCount intValue longValue floatValue doubleValue";
    private static void measure(Object each);

    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "BigDecimal.valueOf(long) negate() abs() toString()";
    private static Object convert(Object each);
}
