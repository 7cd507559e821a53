import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;

/**
 * Calls each method of the JDK that has a contract under the folder `arguments[0]`, and prints a
 * line for each way in which a call broke its contract. It writes into the current folder.
 */
public final class SampleContracts {
    /**
     * All combinations of samples are tried if there are no more than this; else so many of them.
     */
    private static final int CALLS_PER_METHOD = 3000;
    /** The same for a method that a template covers, of which there are thousands. */
    private static final int CALLS_PER_COVERED_METHOD = 60;
    /** These would stop or delay the test, or look for a naming service. */
    private static final String SKIPPED = ".*\\.(Runtime\\..*|System\\.(exit|gc|set.*)"
            + "|.*\\.(printStackTrace|acquireUninterruptibly|park)|CompletableFuture\\.join)"
            + "|javax\\.naming\\..*Context\\..*";
    /** These may wait for ever, so they are called only with the interrupt flag set. */
    private static final String WAITING =
            "java\\.util\\.concurrent\\.\\w+\\.(take.*|put.*|acquire|await|get|invokeAll)";

    private final SpecReader specs;
    private final Samples samples;
    private final Set<String> faults = new TreeSet<>();
    private int sampledMethods;
    private int calls;

    private SampleContracts(SpecReader specs, Samples samples) {
        this.specs = specs;
        this.samples = samples;
    }

    public static void main(String[] arguments) throws Exception {
        Path root = Path.of(arguments[0]);
        SpecReader specs = new SpecReader();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList())
                specs.read(root, file);
        }
        specs.claims.addAll(specs.templates.claims(specs.declared));
        try (ServerSocket listener = new ServerSocket(0, 1000, InetAddress.getLoopbackAddress())) {
            Thread door = new Thread(() -> turnAway(listener));
            door.setDaemon(true);
            door.start();
            SampleContracts run = new SampleContracts(specs, new Samples(listener));
            for (SpecReader.Claim claim : specs.claims) run.sample(claim);
            run.faults.addAll(Closing.faults(specs));
            run.faults.forEach(System.out::println);
            System.out.printf("%d contracts, %d sampled, %d calls%n", specs.claims.size(),
                              run.sampledMethods, run.calls);
        }
        System.exit(0); // the samples may have left threads in their pools
    }

    private static void turnAway(ServerSocket listener) {
        try {
            while (true) listener.accept().close();
        } catch (IOException closed) {
            return;
        }
    }

    private static String title(SpecReader.Claim claim) {
        String name = claim.target() instanceof Method ? claim.target().getName() : "new";
        return claim.owner().getName() + "." + name;
    }

    private static boolean hasReceiver(SpecReader.Claim claim) {
        return claim.target() instanceof Method
                && !Modifier.isStatic(claim.target().getModifiers());
    }

    private void sample(SpecReader.Claim claim) throws Exception {
        List<List<Samples.Sample>> choices = new ArrayList<>();
        if (hasReceiver(claim)) choices.add(samples.receivers(claim.owner()));
        for (int at = 0; at < claim.parameters().size(); at++) {
            choices.add(samples.arguments(claim.owner(), claim.target().getParameterTypes()[at],
                                          claim.parameters().get(at)));
        }
        long combinations =
                choices.stream().mapToLong(List::size).reduce(1, (left, right) -> left * right);
        if (combinations == 0 || title(claim).matches(SKIPPED)) return;
        sampledMethods++;
        List<ContractCase> cases = ContractCase.of(claim);
        Random random = new Random(1);
        int most = specs.declared.contains(claim.target()) ? CALLS_PER_METHOD
                                                           : CALLS_PER_COVERED_METHOD;
        for (long round = 0; round < Math.min(combinations, most); round++) {
            long rest = combinations <= most ? round : random.nextLong(combinations);
            if (!heedsInterrupts(claim) || !title(claim).matches(WAITING))
                call(claim, cases, make(choices, rest));
            if (!heedsInterrupts(claim)) continue;
            List<Object> objects = make(choices, rest);
            Thread.currentThread().interrupt();
            call(claim, cases, objects);
        }
    }

    private static List<Object> make(List<List<Samples.Sample>> choices, long combination)
            throws Exception {
        List<Object> objects = new ArrayList<>();
        for (List<Samples.Sample> choice : choices) {
            objects.add(choice.get((int) (combination % choice.size())).maker().call());
            combination /= choice.size();
        }
        return objects;
    }

    private static boolean heedsInterrupts(SpecReader.Claim claim) {
        return List.of(claim.target().getExceptionTypes()).contains(InterruptedException.class)
                || claim.owner().getPackageName().matches("java\\.nio\\.(channels|file)");
    }

    /** What is done through an open file belongs to that object's own state. */
    private static boolean namesFiles(SpecReader.Claim claim, List<Object> objects) {
        return claim.owner().getPackageName().matches("java\\.(io|nio.*|util\\.zip)")
                && objects.stream().noneMatch(AutoCloseable.class::isInstance);
    }

    /** `objects` holds the receiver, if there is one, and then the arguments. */
    private void call(SpecReader.Claim claim, List<ContractCase> cases, List<Object> objects)
            throws ReflectiveOperationException {
        Object receiver = hasReceiver(claim) ? objects.get(0) : null;
        Object[] arguments = objects.subList(hasReceiver(claim) ? 1 : 0, objects.size()).toArray();
        Observation before = new Observation(objects);
        if (namesFiles(claim, objects)) before.watchDisk();
        Evaluator evaluator = new Evaluator(specs.modelMethods, before);
        if (receiver != null) evaluator.bind("this", Object.class, receiver);
        for (int at = 0; at < arguments.length; at++) {
            evaluator.bind(claim.parameters().get(at), claim.target().getParameterTypes()[at],
                    arguments[at]);
        }
        List<ContractCase> applicable =
                cases.stream().filter(one -> one.applies(evaluator)).toList();
        Object result = null;
        Throwable thrown = null;
        try {
            if (claim.target() instanceof Method method) {
                result = method.invoke(receiver, arguments);
                evaluator.bind("\\result", method.getReturnType(), result);
            } else {
                result = ((Constructor<?>) claim.target()).newInstance(arguments);
                evaluator.bind("this", Object.class, result);
            }
        } catch (InvocationTargetException failure) {
            thrown = failure.getCause();
        }
        calls++;
        List<String> found = Uses.faults(claim, receiver, arguments);
        for (ContractCase one : applicable) found.add(one.fault(evaluator, before, thrown));
        String place = receiver == null ? "" : " on a " + receiver.getClass().getSimpleName();
        for (String fault : found) {
            if (fault != null) faults.add(title(claim) + claim.parameters() + place + " " + fault);
        }
        Thread.interrupted();
        objects.forEach(SampleContracts::release);
        release(result);
    }

    static void release(Object object) {
        try {
            if (object instanceof ExecutorService executor) executor.shutdownNow();
            else if (object instanceof AutoCloseable resource) resource.close();
        } catch (Exception alreadyBroken) {
            return;
        }
    }
}
