package java.util;

import java.io.Serializable;

public class Date implements Serializable, Cloneable, Comparable<Date> {
    //@ ghost long theTime;

    //@ assignable \nothing; guarantees nothrow;
    public Date();

    //@ ensures theTime == time; assignable \nothing; guarantees nothrow;
    public Date(long time);

    //@ ensures \result == theTime; guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public long getTime();

    //@ ensures theTime == time; assignable theTime; guarantees nothrow;
    //@ calls \nothing;
    public void setTime(long time);

    //@ calls this.getTime;
    public int hashCode();

    //@ calls this.getTime, other.getTime;
    public boolean equals(Object other);
}
