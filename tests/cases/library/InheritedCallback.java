// Under a contract that a class file inherits from the library, what a callback writes still counts.
class InheritedCallback {
    static int compared;

    //@ requires list != null; ensures compared == \old(compared); signals_only RuntimeException, Error;
    static void counts(java.util.concurrent.CopyOnWriteArrayList<String> list) { //~ failed postcondition
        list.sort((left, right) -> compared++);
    }

    //@ requires list != null; ensures compared == \old(compared); signals_only RuntimeException, Error;
    static void reads(java.util.concurrent.CopyOnWriteArrayList<String> list) { //~ proved
        list.sort((left, right) -> compared);
    }
}
