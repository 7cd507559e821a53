package java.util;

import java.io.Serializable;

public class Random implements Serializable {
    //@ ghost int theSeed;

    //@ assignable \nothing; guarantees nothrow;
    //@ calls this.setSeed;
    public Random();

    //@ assignable \nothing; guarantees nothrow;
    //@ calls this.setSeed;
    public Random(long seed);

    //@ assignable theSeed; guarantees nothrow;
    //@ calls this.next;
    public int nextInt();

    //@ assignable theSeed; guarantees nothrow;
    //@ calls this.next;
    public long nextLong();

    //@ assignable theSeed; guarantees nothrow;
    //@ calls this.next;
    public boolean nextBoolean();

    //@ assignable theSeed; guarantees nothrow;
    //@ calls this.nextDouble, this.next;
    public double nextGaussian();

    /*@ ensures 0 <= \result < bound;
      @ signals (IllegalArgumentException) bound <= 0;
      @ assignable theSeed; guarantees strong;
      @ calls this.next;
      @*/
    public int nextInt(int bound);

    //@ ensures 0 <= \result < 1; assignable theSeed; guarantees nothrow;
    //@ calls this.next;
    public double nextDouble();

    //@ ensures 0 <= \result < 1; assignable theSeed; guarantees nothrow;
    //@ calls this.next;
    public float nextFloat();

    /*@ signals (NullPointerException) octets == null;
      @ assignable theSeed, octets[*]; guarantees strong;
      @ calls this.nextInt, this.next; retains \nothing;
      @*/
    public void nextBytes(byte[] octets);
}
