package jnt.scimark2;

public class Random {
    private int[] m;
    private int i;
    private int j;

    // Two cursors go round a table.
    //@ invariant m != null && m.length == 17;
    //@ invariant 0 <= i && i < 17 && 0 <= j && j < 17;

    //@ assignable \nothing;
    //@ guarantees nothrow;
    public Random(int seed);

    //@ assignable i, j, m[*];
    //@ guarantees nothrow;
    public final synchronized double nextDouble();
}
