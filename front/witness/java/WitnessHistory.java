/** Makes the calls, each thread's in order, and looks for one sequential order that explains them. */
final class WitnessHistory {
    interface Maker { Object make() throws Throwable; }
    interface Action { Object on(Object subject) throws Throwable; }

    /** A call that has not returned by then counts as blocked. */
    private static final long PATIENCE_MILLISECONDS = 1500;

    private static final class Call {
        int thread;
        String text;
        Action action;
        volatile long start = Long.MAX_VALUE;
        volatile long end = Long.MAX_VALUE;
        volatile String outcome;
    }

    private final Maker maker;
    private final java.util.List<Call> calls = new java.util.ArrayList<>();
    private final java.util.concurrent.atomic.AtomicLong clock = new java.util.concurrent.atomic.AtomicLong();

    WitnessHistory(Maker maker) { this.maker = maker; }

    void call(int thread, String text, Action action) {
        Call call = new Call();
        call.thread = thread;
        call.text = text;
        call.action = action;
        calls.add(call);
    }

    int threadCount() { return calls.stream().mapToInt(call -> call.thread).max().orElse(0); }

    /** Each thread passes here before each call and after its last, for the debugger to halt it. */
    static void gate() { }

    private static String outcomeOf(Call call, Object subject) {
        try {
            return "returns " + call.action.on(subject);
        } catch (Throwable thrown) {
            return "throws " + thrown.getClass().getName();
        }
    }

    private static Thread started(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void makeCalls(int thread, Object subject) {
        for (Call call : calls) {
            if (call.thread != thread) continue;
            gate();
            call.start = clock.incrementAndGet();
            String outcome = outcomeOf(call, subject);
            call.end = clock.incrementAndGet();
            call.outcome = outcome;
        }
        gate();
    }

    /** Null if one thread could have made the history; else the history in words. */
    String run() throws Throwable {
        Object subject = maker.make();
        java.util.List<Thread> threads = new java.util.ArrayList<>();
        for (int number = 1; number <= threadCount(); number++) {
            int own = number;
            threads.add(started("thread " + own, () -> makeCalls(own, subject)));
        }
        System.in.read(); // the debugger closes it once the schedule is over
        for (Thread thread : threads) thread.join(PATIENCE_MILLISECONDS);
        calls.removeIf(call -> call.start == Long.MAX_VALUE);
        if (explains(new java.util.ArrayList<>())) return null;
        calls.sort(java.util.Comparator.comparingLong(call -> call.start));
        java.util.StringJoiner history = new java.util.StringJoiner("; ");
        for (Call call : calls) {
            history.add("in thread " + call.thread + ", " + call.text + " "
                + (call.outcome == null ? "never returns" : call.outcome.replace("returns " + Void.class, "returns")));
        }
        return history.toString();
    }

    /** The outcome of `last` after `order` on a new object and one thread; null if it blocks. */
    private String outcomeAfter(java.util.List<Call> order, Call last) throws Throwable {
        Object subject = maker.make();
        String[] outcome = {null};
        started("alone", () -> {
            order.forEach(call -> outcomeOf(call, subject));
            outcome[0] = outcomeOf(last, subject);
        }).join(PATIENCE_MILLISECONDS);
        return outcome[0];
    }

    /** Can `order` go on to all calls that returned, such that each of the others then blocks? */
    private boolean explains(java.util.List<Call> order) throws Throwable {
        java.util.List<Call> rest = new java.util.ArrayList<>(calls);
        rest.removeAll(order);
        if (rest.stream().allMatch(call -> call.outcome == null)) {
            for (Call pending : rest) {
                if (outcomeAfter(order, pending) != null) return false;
            }
            return true;
        }
        for (Call next : rest) {
            if (next.outcome == null || rest.stream().anyMatch(other -> other.end < next.start)) continue;
            if (!next.outcome.equals(outcomeAfter(order, next))) continue;
            order.add(next);
            if (explains(order)) return true;
            order.remove(next);
        }
        return false;
    }
}
