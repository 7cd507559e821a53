/**
 * Runs the program again in a second JVM, and lets one of its threads move at a time. If the code
 * has changed so that a turn cannot end as planned, it ends once the thread blocks or finishes.
 */
final class WitnessDebugger {
    private static final String IMPOSSIBLE = "no order of the calls on one thread explains this: ";
    private static final WitnessSite GATE = new WitnessSite(WitnessHistory.class.getName(), "gate", "", "");
    private static final int POLL_MILLISECONDS = 20;
    private static final int POLLS_WHILE_BLOCKED = 10;
    private static final int POLLS_WHILE_RUNNING = 250;

    /** With no site, the thread runs until it blocks. */
    private record Turn(int thread, WitnessSite site, int visit) { }

    private final java.util.List<Turn> turns = new java.util.ArrayList<>();
    private final java.util.Map<String, com.sun.jdi.ThreadReference> threads = new java.util.HashMap<>();
    private final java.util.Map<String, Integer> visits = new java.util.HashMap<>();
    private final java.util.Set<com.sun.jdi.ReferenceType> armed = new java.util.HashSet<>();
    private com.sun.jdi.VirtualMachine machine;

    /** The thread runs until it is about to make this one of its visits to the site, counted from 1. */
    void runUntil(int thread, WitnessSite site, int visit) { turns.add(new Turn(thread, site, visit)); }
    void runCalls(int thread, int finished) { runUntil(thread, GATE, finished + 1); }
    void runUntilBlocked(int thread) { runUntil(thread, null, 0); }

    void check(Class<?> program, WitnessHistory history, String[] arguments) throws Throwable {
        if (arguments.length > 0) {
            String impossible = history.run();
            if (impossible != null) System.out.println("\n" + IMPOSSIBLE + impossible);
            Runtime.getRuntime().halt(0);
        }
        Process child = launch(program);
        try {
            java.util.concurrent.FutureTask<byte[]> output = reading(child.getInputStream());
            java.util.concurrent.FutureTask<byte[]> errors = reading(child.getErrorStream());
            force(history.threadCount());
            child.getOutputStream().close();
            if (child.waitFor() != 0) throw new IllegalStateException(new String(errors.get()));
            for (String line : new String(output.get()).split("\\R")) {
                if (line.startsWith(IMPOSSIBLE)) throw new AssertionError(line);
            }
        } finally {
            child.destroyForcibly();
        }
    }

    private static java.util.concurrent.FutureTask<byte[]> reading(java.io.InputStream stream) {
        java.util.concurrent.FutureTask<byte[]> task = new java.util.concurrent.FutureTask<>(stream::readAllBytes);
        new Thread(task).start();
        return task;
    }

    private Process launch(Class<?> program) throws Exception {
        var connector = com.sun.jdi.Bootstrap.virtualMachineManager().defaultConnector();
        var settings = connector.defaultArguments();
        settings.get("options").setValue("-ea -Xint -cp \"" + System.getProperty("java.class.path") + "\"");
        settings.get("main").setValue(program.getName() + " debugged");
        machine = connector.launch(settings);
        return machine.process();
    }

    private void force(int threadCount) throws Exception {
        java.util.Set<String> types = new java.util.HashSet<>();
        for (WitnessSite site : sites()) types.add(site.type());
        for (String type : types) {
            var request = machine.eventRequestManager().createClassPrepareRequest();
            request.addClassFilter(type);
            request.setSuspendPolicy(com.sun.jdi.request.EventRequest.SUSPEND_EVENT_THREAD);
            request.enable();
            machine.classesByName(type).forEach(this::arm);
        }
        while (threads.size() < threadCount) handle(machine.eventQueue().remove(), null);
        for (Turn turn : turns) take(turn);
        machine.dispose();
    }

    private java.util.Set<WitnessSite> sites() {
        java.util.Set<WitnessSite> sites = new java.util.HashSet<>(java.util.Set.of(GATE));
        turns.stream().map(Turn::site).filter(java.util.Objects::nonNull).forEach(sites::add);
        return sites;
    }

    private void arm(com.sun.jdi.ReferenceType type) {
        if (!type.isPrepared() || !armed.add(type)) return;
        for (WitnessSite site : sites()) {
            if (!site.type().equals(type.name())) continue;
            var locations = site == GATE ? java.util.List.of(type.methodsByName("gate").get(0).location())
                : site.locationsIn(type);
            for (com.sun.jdi.Location location : locations) {
                var request = machine.eventRequestManager().createBreakpointRequest(location);
                request.putProperty(WitnessSite.class, site);
                request.setSuspendPolicy(com.sun.jdi.request.EventRequest.SUSPEND_EVENT_THREAD);
                request.enable();
            }
        }
    }

    private void take(Turn turn) throws Exception {
        com.sun.jdi.ThreadReference thread = threads.get("thread " + turn.thread());
        int blocked = 0;
        try {
            for (int count = thread.suspendCount(); count > 0; count--) thread.resume();
            for (int polls = 0; polls < POLLS_WHILE_RUNNING && blocked < POLLS_WHILE_BLOCKED; polls++) {
                var events = machine.eventQueue().remove(POLL_MILLISECONDS);
                if (events != null && handle(events, turn)) return;
                boolean isMoving = events != null || thread.status() == com.sun.jdi.ThreadReference.THREAD_STATUS_RUNNING;
                blocked = isMoving ? 0 : blocked + 1;
            }
            thread.suspend();
        } catch (com.sun.jdi.ObjectCollectedException | IllegalThreadStateException finished) {
            // A thread that has made all its calls has no more turns.
        }
    }

    /** The JVM uses the JDK's classes for its own ends, and the run initialises classes beforehand. */
    private static boolean isOwnWork(com.sun.jdi.ThreadReference thread) throws Exception {
        for (com.sun.jdi.StackFrame frame : thread.frames()) {
            String type = frame.location().declaringType().name();
            if (frame.location().method().isStaticInitializer() || type.equals("java.lang.ClassLoader")
                    || type.startsWith("java.lang.invoke.MethodHandleNatives")
                    || type.equals("java.lang.invoke.VarHandle")) {
                return false;
            }
        }
        return thread.name().startsWith("thread ");
    }

    /** Returns whether the turn is over. A thread that is not to move stays halted. */
    private boolean handle(com.sun.jdi.event.EventSet events, Turn turn) throws Exception {
        for (com.sun.jdi.event.Event event : events) {
            if (event instanceof com.sun.jdi.event.ClassPrepareEvent prepared) arm(prepared.referenceType());
            if (!(event instanceof com.sun.jdi.event.BreakpointEvent hit) || !isOwnWork(hit.thread())) continue;
            String name = hit.thread().name();
            Object site = hit.request().getProperty(WitnessSite.class);
            threads.put(name, hit.thread());
            int visit = visits.merge(name + site, 1, Integer::sum);
            if (turn == null || !name.equals("thread " + turn.thread())) return false;
            if (site.equals(turn.site()) && visit >= turn.visit()) return true;
        }
        events.resume();
        return false;
    }
}
