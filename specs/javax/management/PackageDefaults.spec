package javax.management;

import surety.Outside;

final class PackageDefaults {
    //@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    //@ covers "ObjectName.new(String) ObjectName.new(String,String,String) MBeanServer.isRegistered";
    private static void examine(Object each);

    /*@ signals (RuntimeException) true; assignable Outside.theSettings; guarantees basic;
      @ calls each.*, \escaped;
      @ covers "MBeanServer.registerMBean MBeanServer.unregisterMBean";
      @*/
    private static void register(Object each);
}
