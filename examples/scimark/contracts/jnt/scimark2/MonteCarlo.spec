package jnt.scimark2;

public class MonteCarlo {
    // With no samples the result is NaN, which is no exception.
    //@ requires true;
    public static final double integrate(int Num_samples);
}
