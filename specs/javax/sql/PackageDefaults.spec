package javax.sql;

import surety.Outside;

final class PackageDefaults {
    //@ ensures true; assignable \nothing; guarantees strong;
    //@ covers "*DataSource.getLog* *DataSource.getParentLogger";
    private static void ask(Object each);

    //@ ensures true; assignable Outside.theSettings; guarantees basic; calls \nothing;
    //@ covers "*DataSource.setLog*";
    private static void adjust(Object each);
}
