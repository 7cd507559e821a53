package java.util;

import java.io.Serializable;

/** The seed is not state. No method is pure, since two calls give two results. */
public class Random implements Serializable {
    /** Contracts may list it as assignable. Nothing assigns it. */
    //@ ghost int theSeed;

    //@ assignable \nothing; guarantees nothrow;
    //@ calls this.setSeed;
    public Random();

    //@ assignable \nothing; guarantees nothrow;
    //@ calls this.setSeed;
    public Random(long seed);

    //@ assignable \nothing; guarantees nothrow;
    //@ calls this.next;
    public int nextInt();

    //@ assignable \nothing; guarantees nothrow;
    //@ calls this.next;
    public long nextLong();

    //@ assignable \nothing; guarantees nothrow;
    //@ calls this.next;
    public boolean nextBoolean();

    //@ assignable \nothing; guarantees nothrow;
    //@ calls this.{nextDouble, next};
    public double nextGaussian();

    /*@ ensures 0 <= \result < bound;
      @ signals (IllegalArgumentException) bound <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls this.next;
      @*/
    public int nextInt(int bound);

    //@ ensures 0 <= \result < 1; assignable \nothing; guarantees nothrow;
    //@ calls this.next;
    public double nextDouble();

    //@ ensures 0 <= \result < 1; assignable \nothing; guarantees nothrow;
    //@ calls this.next;
    public float nextFloat();

    /*@ signals (NullPointerException) octets == null;
      @ assignable octets[*]; guarantees strong;
      @ calls this.{nextInt, next}; retains \nothing;
      @*/
    public void nextBytes(byte[] octets);
}
