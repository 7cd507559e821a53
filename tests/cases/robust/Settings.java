// Each of these has a race on another machine or at another time, so none is proved.

//@ robust;
class CountsOnLargeMachines { //~ robust --calls 1 --unbounded => unknown unsupported; robust --calls 1 => bounded
    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();
    private int calls;

    public void call() { if (PROCESSORS > 16) calls++; }
}

//@ robust;
class CountsWhenDebugging { //~ robust --calls 1 --unbounded => unknown unsupported
    private final boolean isDebugging = Boolean.getBoolean("debug");
    private int calls;

    public void call() { if (isDebugging) calls++; }
}

//@ robust;
class CountsWhenSampled { //~ robust --calls 1 --unbounded => unknown unsupported
    private final boolean isSampled = System.nanoTime() % 97 == 13;
    private int calls;

    public void call() { if (isSampled) calls++; }
}

//@ robust;
class RacesAtTimes { //~ robust => unknown unsupported
    static int count;

    public static void main(String[] args) {
        new Thread(() -> { if (System.nanoTime() % 97 == 13) count++; }).start();
        count++;
    }
}
