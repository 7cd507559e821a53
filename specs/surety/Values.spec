package surety;

/** For a package of values: a method changes nothing, may refuse its arguments, and gives no null. */
public class Values {
    //@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
    //@ calls each.equals; retains \nothing;
    //@ covers "equals(Object)";
    private static void compare(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString;
      @ covers "* !*Exception.*";
      @*/
    private static Object derive(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString;
      @ covers "* !*Exception.get*";
      @*/
    private static void examine(Object each);
}
