// Written by `surety infer --write`.
package shop;

/*@ inferred @*/
public final class Cart {

    //@ guarantees strong;
    //@ signals_only java.lang.IllegalArgumentException;
    public void add(int price);

    //@ guarantees nothrow;
    public void clear();
}
