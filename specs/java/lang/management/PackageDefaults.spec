package java.lang.management;

final class PackageDefaults {
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong;
      @ covers "ManagementFactory.getPlatformMBeanServer ManagementFactory.get*MXBean()";
      @*/
    private static Object find();
}
