package java.util.concurrent.locks;

import surety.Outside;

final class PackageDefaults {
    //@ assignable Outside.theTasks; guarantees nothrow; calls \nothing; retains \nothing;
    //@ covers "LockSupport.park* LockSupport.unpark";
    private static void park(Object each);
}
