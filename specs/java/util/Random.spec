package java.util;

import java.io.Serializable;

public class Random implements Serializable {
    //@ ghost int theSeed;

    //@ assignable \nothing; guarantees nothrow;
    public Random();

    //@ assignable \nothing; guarantees nothrow;
    public Random(long seed);

    //@ assignable theSeed; guarantees nothrow;
    public int nextInt();

    //@ assignable theSeed; guarantees nothrow;
    public long nextLong();

    //@ assignable theSeed; guarantees nothrow;
    public boolean nextBoolean();

    //@ assignable theSeed; guarantees nothrow;
    public double nextGaussian();

    /*@ ensures 0 <= \result < bound;
      @ signals (IllegalArgumentException) bound <= 0;
      @ assignable theSeed; guarantees strong;
      @*/
    public int nextInt(int bound);

    //@ ensures 0 <= \result < 1; assignable theSeed; guarantees nothrow;
    public double nextDouble();

    //@ ensures 0 <= \result < 1; assignable theSeed; guarantees nothrow;
    public float nextFloat();

    /*@ signals (NullPointerException) octets == null;
      @ assignable theSeed, octets[*]; guarantees strong;
      @*/
    public void nextBytes(byte[] octets);
}
