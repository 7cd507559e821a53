package java.util.concurrent;

//@ immutable
public enum TimeUnit {
    NANOSECONDS, MICROSECONDS, MILLISECONDS, SECONDS, MINUTES, HOURS, DAYS;

    //@ guarantees nothrow; strictly_pure
    public long toNanos(long duration);

    //@ guarantees nothrow; strictly_pure
    public long toMillis(long duration);

    //@ guarantees nothrow; strictly_pure
    public long toSeconds(long duration);
}
