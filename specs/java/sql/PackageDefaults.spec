package java.sql;

import surety.Outside;

final class PackageDefaults extends surety.Exceptions {
    /*@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees strong;
      @ covers "DatabaseMetaData.get*s DatabaseMetaData.get*Info DatabaseMetaData.getCrossReference",
      @     "DatabaseMetaData.getBestRowIdentifier !*Keywords !*Functions() !*Characters";
      @*/
    private static ResultSet describe(Object each);

    /*@ signals (SQLException) true; assignable \nothing; guarantees strong;
      @ covers "*MetaData.* Wrapper.* Savepoint.* Driver.acceptsURL Driver.get*Version",
      @     "Driver.getParentLogger";
      @*/
    private static void ask(Object each);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "SQLException.getNextException DriverManager.getLoginTimeout";
    private static void read(Object each);

    // It asks each registered driver.
    /*@ ensures \result != null; assignable \nothing; guarantees strong; calls \escaped;
      @ covers "DriverManager.getDriver DriverManager.getDrivers";
      @*/
    private static Object find(Object each);

    //@ assignable Outside.theSettings; guarantees nothrow; calls \nothing;
    //@ covers "DriverManager.setLoginTimeout";
    private static void adjust(Object each);

    /*@ ensures \result == null || \fresh(\result); assignable \nothing; guarantees strong;
      @ covers "Driver.connect";
      @*/
    private static Connection connect(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong;
      @ covers "Date.new Time.new Timestamp.new valueOf Timestamp.from toInstant toLocal*";
      @*/
    private static void convert(Object each);
}
