package jnt.scimark2;

public class SOR {
    // A matrix with at least one row.
    /*@ requires G != null && G.length > 0;
      @ requires (\forall int i; 0 <= i && i < G.length; G[i] != null && G[i].length == G[0].length);
      @*/
    public static final void execute(double omega, double[][] G, int num_iterations);
}
