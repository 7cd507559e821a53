package jnt.scimark2;

public class LU {
    // A square matrix with at least one row, and a pivot for each.
    /*@ requires A != null && A.length > 0;
      @ requires (\forall int i; 0 <= i && i < A.length; A[i] != null && A[i].length == A.length);
      @ requires pivot != null && pivot.length >= A.length;
      @*/
    public static int factor(double[][] A, int[] pivot);
}
