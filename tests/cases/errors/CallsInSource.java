// Nothing proves these clauses, so they cannot speak for a body that can be read.
class CallsInSource {
    //@ calls \nothing; //~ error only a method that has no source
    void run(Runnable task) { task.run(); }

    //@ retains \nothing; //~ error only a method that has no source
    Object keep(Object item) { return item; }
}
