package surety;

/** For a package of values: a method changes nothing, may refuse its arguments, and gives no null. */
public class Values extends Exceptions {
    //@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
    //@ calls each.equals; retains \nothing;
    //@ covers "equals(Object)";
    private void compare(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString;
      @ covers "*(*CharSequence*)";
      @*/
    private static Object parse(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.*;
      @ covers "* !*Exception.*";
      @*/
    private static Object derive(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.*;
      @ covers "* !*Exception.*";
      @*/
    private static void examine(Object each);
}
