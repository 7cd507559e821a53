package java.util.concurrent;

public enum TimeUnit {
    NANOSECONDS(1), MICROSECONDS(1_000), MILLISECONDS(1_000_000), SECONDS(1_000_000_000),
    MINUTES(60_000_000_000L), HOURS(3_600_000_000_000L), DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    /** A result that is too large becomes the nearest long. */
    public /*@ pure @*/ long convert(long duration, TimeUnit unit) {
        if (unit.nanos <= nanos) return duration / (nanos / unit.nanos);
        long factor = unit.nanos / nanos;
        if (duration > Long.MAX_VALUE / factor) return Long.MAX_VALUE;
        return duration < Long.MIN_VALUE / factor ? Long.MIN_VALUE : duration * factor;
    }

    public /*@ pure @*/ long toNanos(long duration) { return NANOSECONDS.convert(duration, this); }
    public /*@ pure @*/ long toMicros(long duration) { return MICROSECONDS.convert(duration, this); }
    public /*@ pure @*/ long toMillis(long duration) { return MILLISECONDS.convert(duration, this); }
    public /*@ pure @*/ long toSeconds(long duration) { return SECONDS.convert(duration, this); }

    public void sleep(long duration) throws InterruptedException {
        if (duration > 0) Thread.sleep(Math.max(toMillis(duration), 1));
    }

    public void timedWait(Object monitor, long duration) throws InterruptedException {
        if (duration > 0) monitor.wait(Math.max(toMillis(duration), 1));
    }

    public void timedJoin(Thread thread, long duration) throws InterruptedException {
        if (duration > 0) thread.join(Math.max(toMillis(duration), 1));
    }
}
