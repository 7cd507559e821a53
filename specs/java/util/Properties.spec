package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.BiConsumer;

public class Properties extends Hashtable<Object, Object> {
    /*@ ensures theOwner == this && !isFixed && theSize == 0; assignable \nothing; guarantees
      @     nothrow;
      @*/
    public Properties();

    //@ ensures key != null; signals (NullPointerException) key == null; guarantees strong; pure
    //@ calls \held(this).getProperty;
    public String getProperty(String key);

    //@ ensures key != null; signals (NullPointerException) key == null; guarantees strong; pure
    //@ calls \held(this).getProperty;
    public String getProperty(String key, String fallback);

    /*@ signals (NullPointerException) key == null || value == null;
      @ assignable theSize, theVersion; guarantees strong;
      @ calls this.put;
      @*/
    public Object setProperty(String key, String value);

    /*@ signals (NullPointerException) in == null;
      @ signals (IllegalArgumentException) true;
      @ assignable theSize, theVersion, in.consumed, in.theRoot.consumed; guarantees basic;
      @ calls this.put, in.read, \held(in).{read, available}; retains \nothing;
      @*/
    public void load(InputStream in) throws IOException;

    //@ retains \nothing;
    public synchronized void forEach(BiConsumer<? super Object, ? super Object> action) {
        Objects.requireNonNull(action);
        for (Map.Entry<Object, Object> entry : Properties.this.entrySet()) {
            action.accept(entry.getKey(), entry.getValue());
        }
    }
}
