import java.io.*;
import java.math.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.*;
import java.nio.file.*;
import java.nio.file.attribute.FileAttribute;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.logging.*;
import java.util.regex.Pattern;
import java.util.stream.*;
import java.util.zip.*;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;

/**
 * Receivers and arguments, each made anew for every call: ordinary ones, empty, closed and stale
 * ones, and some that throw. Files lie in the current folder, and the only address that is ever
 * used is that of a listener of our own on the loopback interface.
 */
final class Samples {
    /** It is given only to the contracts of `scope` and its subtypes. */
    record Sample(Class<?> type, Callable<Object> maker, Class<?> scope) {
        Sample(Class<?> type, Callable<Object> maker) { this(type, maker, Object.class); }
    }

    /** Every method of it throws, and notes that it was called. */
    static final class Hostile implements Comparable<Object> {
        final Set<String> called = new TreeSet<>();

        @Override public int hashCode() { throw refusal("hashCode"); }
        @Override public boolean equals(Object other) { throw refusal("equals"); }
        @Override public int compareTo(Object other) { throw refusal("compareTo"); }
        @Override public String toString() { throw refusal("toString"); }

        private ArithmeticException refusal(String method) {
            called.add(method);
            return new ArithmeticException();
        }
    }

    /** A DelayQueue never gives it up. */
    static final class NeverDue implements Delayed {
        @Override public long getDelay(TimeUnit unit) { return 1; }
        @Override public int compareTo(Delayed other) { return 0; }
    }

    /** It takes a header, and then fails. */
    static final class FullSink extends OutputStream {
        boolean isFull;
        boolean isClosed;

        @Override public void write(int octet) throws IOException {
            if (isFull) throw new IOException("full");
        }

        @Override public void close() { isClosed = true; }
    }

    /** All of them fall into one bucket, and cannot be sorted there. */
    static final class Colliding implements Comparable<Colliding> {
        @Override public int hashCode() { return 1; }
        @Override public boolean equals(Object other) { return this == other; }
        @Override public int compareTo(Colliding other) { throw new ArithmeticException(); }
    }

    private static final List<String> WORDS = List.of("b", "a", "c");
    private static final Set<Class<?>> OWNERS = Set.of(
            ArrayList.class, LinkedList.class, ArrayDeque.class, PriorityQueue.class, HashSet.class,
            LinkedHashSet.class, TreeSet.class, Vector.class, Stack.class, HashMap.class,
            LinkedHashMap.class, TreeMap.class, ConcurrentHashMap.class, Hashtable.class,
            Properties.class, IdentityHashMap.class, CopyOnWriteArrayList.class,
            ArrayBlockingQueue.class, LinkedBlockingDeque.class, SynchronousQueue.class,
            DelayQueue.class, PriorityBlockingQueue.class, ConcurrentLinkedDeque.class,
            CopyOnWriteArraySet.class, ConcurrentSkipListMap.class, ConcurrentSkipListSet.class,
            EnumMap.class, WeakHashMap.class);

    private final List<Sample> all = new ArrayList<>();
    private final ServerSocket listener;

    Samples(ServerSocket listener) throws Exception {
        this.listener = listener;
        addValues();
        addUtilities();
        addImmutables();
        addFormats();
        addTasks();
        addCollections();
        addUnusualCollections();
        addPipelines();
        addStreams();
        addUnusualStreams();
        addFilesAndSockets();
    }

    static boolean isOwner(Object object) {
        return object != null && (OWNERS.contains(object.getClass()) || isFixed(object));
    }

    static boolean isFixed(Object object) {
        return (object instanceof Collection || object instanceof Map) && object.getClass().getName()
                .matches(".*(ImmutableCollections\\$(List|Set|Map)|\\$Empty|\\$Singleton|Arrays\\$).*");
    }

    static boolean isBounded(Object object) {
        return object instanceof ArrayBlockingQueue || object instanceof LinkedBlockingDeque
                || object instanceof SynchronousQueue;
    }

    List<Sample> receivers(Class<?> type) {
        return all.stream()
                .filter(sample -> type.isAssignableFrom(sample.type()))
                .filter(sample -> sample.scope().isAssignableFrom(type))
                .toList();
    }

    /** A parameter's name narrows its values where a wrong one would reach outside the test. */
    List<Sample> arguments(Class<?> owner, Class<?> type, String name) {
        if (name.equals("host")) return constants(listener.getInetAddress().getHostAddress());
        if (name.equals("port")) {
            return owner == ServerSocket.class ? constants(-1)
                                               : constants(-1, listener.getLocalPort());
        }
        if (type == Class.class && owner.getName().startsWith("java.util.Enum")) {
            return constants(null, TimeUnit.class);
        }
        if (name.equals("mode")) return constants("r", "rw", "?", null);
        if (type.isPrimitive()) return primitives(type, takesExtremes(owner));
        List<Sample> samples = new ArrayList<>(constants((Object) null));
        if (type == Object.class) {
            samples.addAll(constants("a", "z", 7, new Colliding()));
            samples.add(new Sample(type, Hostile::new));
            // Their hashes vary, so in a table they might land among the colliding keys.
            if (owner.getPackageName().startsWith("java.lang")) {
                samples.addAll(List.of(new Sample(type, () -> new int[] {1, 2}),
                                       new Sample(type, () -> new String[2]),
                                       new Sample(type, () -> new Object[] {"a", 7})));
            }
        } else {
            samples.addAll(receivers(type));
        }
        return samples;
    }

    /** A huge power or shift of a big number would take too long. */
    private static boolean takesExtremes(Class<?> owner) {
        return owner == Math.class || owner.getPackageName().equals("java.time")
                || Number.class.isAssignableFrom(owner) && owner.getPackageName().equals("java.lang");
    }

    private static List<Sample> constants(Object... values) {
        return Arrays.stream(values).map(value -> new Sample(Object.class, () -> value)).toList();
    }

    private static List<Sample> primitives(Class<?> type, boolean withExtremes) {
        if (type == boolean.class) return constants(false, true);
        if (type == char.class) return constants('a', '7', '\uffff');
        if (type == byte.class) return constants((byte) 0, (byte) -1);
        if (type == short.class) return constants((short) 0, (short) -1);
        if (type == float.class) return constants(0f, -1.5f, Float.NaN, Float.POSITIVE_INFINITY);
        if (type == double.class)
            return constants(0.0, -0.0, -1.5, 2.0, Double.NaN, Double.POSITIVE_INFINITY);
        if (!withExtremes) return constants(-1, 0, 1, 2, 3, 7);
        return type == int.class ? constants(Integer.MIN_VALUE, -7, -1, 0, 2, Integer.MAX_VALUE)
                                 : constants(Long.MIN_VALUE, -7L, -1L, 0L, 2L, Long.MAX_VALUE);
    }

    @SafeVarargs
    private void add(Callable<Object>... makers) throws Exception {
        for (Callable<Object> maker : makers) {
            Object example = maker.call();
            all.add(new Sample(example.getClass(), maker));
            if (example instanceof AutoCloseable open) open.close();
        }
    }

    /**
     * These break the contracts of the supertypes of `scope`. The prover does not use those alone
     * for them: it knows their classes by type flow, and has their own contracts or hidden steps.
     */
    @SafeVarargs
    private void addWithin(Class<?> scope, Callable<Object>... makers) throws Exception {
        for (Callable<Object> maker : makers)
            all.add(new Sample(maker.call().getClass(), maker, scope));
    }

    /** Each is sampled open and closed. */
    @SafeVarargs
    private void addResources(Callable<AutoCloseable>... makers) throws Exception {
        for (Callable<AutoCloseable> maker : makers) {
            add(maker::call, () -> {
                try (AutoCloseable closed = maker.call()) {
                    return closed;
                }
            });
        }
    }

    private void addValues() throws Exception {
        Comparator<Object> failing = (left, right) -> { throw new ArithmeticException(); };
        add(() -> "data",
            () -> "",
            () -> "12",
            () -> "absent/file",
            () -> "UTF-8",
            () -> 7,
            () -> 7L,
            () -> 'c',
            () -> 0.5,
            () -> true,
            () -> new StringBuilder("ab"),
            () -> new StringBuffer("ab"),
            () -> new boolean[3],
            () -> new byte[] {3, 1, 2},
            () -> new char[] {'c', 'a', 'b'},
            () -> new int[] {3, 1, 2},
            () -> new int[0],
            () -> new long[] {3, 1, 2},
            () -> new float[] {1, Float.NaN},
            () -> new double[] {1, Double.NaN, -0.0},
            () -> new String[] {"b", "a"},
            () -> new Object[] {"b", null, 7},
            () -> new Object[] {"b", "a", new Hostile()},
            () -> failing,
            Comparator::reverseOrder, IllegalStateException::new, java.sql.SQLException::new,
            () -> String.class,
            () -> new Random(1),
            () -> TimeUnit.NANOSECONDS,
            () -> StandardCharsets.UTF_8,
            () -> ByteBuffer.allocate(5),
            () -> ByteBuffer.allocate(0),
            () -> ByteBuffer.allocate(9).asReadOnlyBuffer(),
            ReentrantLock::new, ReentrantReadWriteLock::new,
            () -> new ReentrantReadWriteLock().readLock(),
            () -> new ReentrantLock().newCondition(), () -> {
                    Lock held = new ReentrantLock();
                    held.lock();
                    return held;
                });
    }

    private void addUtilities() throws Exception {
        add(() -> Pattern.compile("(a)|b"), () -> Pattern.compile("(a)|b").matcher("ab"),
            () -> new StringTokenizer("a b"), () -> new StringTokenizer(""),
            () -> new StringTokenizer("a b", null), () -> new Date(5),
            BitSet::new, Properties::new, () -> fill(new IdentityHashMap<>(), WORDS),
            () -> Level.FINEST, () -> {
                Logger silent = Logger.getAnonymousLogger();
                silent.setUseParentHandlers(false);
                return silent;
            });
    }

    private void addImmutables() throws Exception {
        ZonedDateTime moment = ZonedDateTime.of(2020, 2, 29, 23, 59, 1, 5, ZoneId.of("Europe/Paris"));
        TemporalQuery<Object> vain = temporal -> null;
        TemporalAdjuster lost = temporal -> null;
        for (Object value : List.of(
                Duration.ZERO, Duration.ofNanos(-1_500_001), Duration.ofSeconds(Long.MAX_VALUE),
                Duration.ofMillis(Long.MIN_VALUE), Duration.ofNanos(Long.MIN_VALUE),
                Duration.ofSeconds(Long.MIN_VALUE),
                Period.of(1, -2, 3), Instant.MAX, moment.toInstant(), moment, moment.getZone(),
                moment.toLocalDate(), LocalDate.MIN, moment.toLocalTime(), moment.toLocalDateTime(),
                moment.toOffsetDateTime(), OffsetTime.MAX, ZoneOffset.UTC, Year.of(2020),
                YearMonth.from(moment), MonthDay.from(moment), Month.MAY, DayOfWeek.MONDAY,
                Clock.systemUTC(), ChronoUnit.DAYS, ChronoField.YEAR, ValueRange.of(1, 2),
                WeekFields.ISO, vain, lost, DateTimeFormatter.ISO_DATE, Locale.ROOT,
                new BigDecimal("-1.50"), BigDecimal.ZERO, BigInteger.TEN, BigInteger.ZERO,
                MathContext.DECIMAL32, RoundingMode.UNNECESSARY, new UUID(1, 2),
                Base64.getEncoder(), Base64.getDecoder(), CoderResult.OVERFLOW,
                Object.class.getMethod("toString"), Object.class.getConstructor(),
                URI.create("file:/absent"), URI.create("file:/absent").toURL())) {
            add(() -> value);
        }
    }

    private void addFormats() throws Exception {
        DocumentBuilder builder = DocumentBuilderFactory.newInstance().newDocumentBuilder();
        add(() -> new SimpleDateFormat("yy"), () -> new DecimalFormat("0.0"),
            () -> new MessageFormat("{0}"), () -> new StringJoiner(",").add("a"),
            StandardCharsets.UTF_8::newDecoder, StandardCharsets.UTF_8::newEncoder,
            builder::newDocument, () -> builder.newDocument().createElement("a"),
            DocumentBuilderFactory::newInstance, () -> builder,
            () -> new java.lang.ref.WeakReference<>("a"));
    }

    private void addTasks() throws Exception {
        Runnable idle = () -> { };
        Callable<Object> failing = () -> { throw new ArithmeticException(); };
        Supplier<Object> word = () -> "a";
        add(() -> idle, () -> failing, () -> word, ThreadLocal::new, ThreadLocalRandom::current,
            () -> new Semaphore(1), () -> new CountDownLatch(1), CompletableFuture::new,
            () -> CompletableFuture.completedFuture("a"), () -> new FutureTask<>(failing),
            () -> CompletableFuture.failedFuture(new ArithmeticException()),
            () -> new ScheduledThreadPoolExecutor(1), () -> {
                ExecutorService stopped = Executors.newFixedThreadPool(1);
                stopped.shutdown();
                return stopped;
            });
    }

    private void addCollections() throws Exception {
        for (List<String> items : List.of(List.<String>of(), WORDS)) {
            add(() -> new ArrayList<>(items),
                () -> new LinkedList<>(items),
                () -> new Vector<>(items),
                () -> new ArrayDeque<>(items),
                () -> new PriorityQueue<>(items),
                () -> new HashSet<>(items),
                () -> new LinkedHashSet<>(items),
                () -> new TreeSet<>(items),
                () -> fill(new Stack<>(), items),
                () -> new CopyOnWriteArrayList<>(items),
                () -> fill(new ArrayBlockingQueue<>(3), items),
                () -> List.copyOf(items),
                () -> Set.copyOf(items),
                () -> Arrays.asList(items.toArray()),
                () -> Collections.unmodifiableList(items),
                () -> new ArrayList<>(items).iterator(),
                () -> new LinkedList<>(items).listIterator(),
                () -> fill(new HashMap<>(), items),
                () -> fill(new LinkedHashMap<>(), items),
                () -> fill(new TreeMap<>(), items),
                () -> fill(new ConcurrentHashMap<>(), items),
                () -> fill(new Hashtable<>(), items),
                () -> fill(new HashMap<>(), items).keySet(),
                () -> new TreeMap<>(fill(new HashMap<>(), items)).headMap("c"));
        }
        List<Colliding> bucket = Stream.generate(Colliding::new).limit(8).toList();
        add(() -> fill(new HashMap<>(64), bucket),
            () -> fill(new HashSet<>(64), bucket),
            () -> Map.of("a", "b"),
            () -> Map.entry("a", "b"),
            () -> new ArrayList<>(WORDS).subList(1, 3),
            () -> fill(new HashMap<>(), WORDS).entrySet().iterator().next(), () -> {
                    List<String> whole = new ArrayList<>(WORDS);
                    List<String> stale = whole.subList(0, 2);
                    whole.clear();
                    return stale;
                });
    }

    private void addUnusualCollections() throws Exception {
        for (List<String> items : List.of(List.<String>of(), WORDS)) {
            add(() -> fill(new LinkedBlockingDeque<>(3), items),
                () -> new PriorityBlockingQueue<>(items),
                () -> new ConcurrentLinkedDeque<>(items),
                () -> new CopyOnWriteArraySet<>(items),
                () -> new ConcurrentSkipListSet<>(items),
                () -> fill(new ConcurrentSkipListMap<>(), items),
                () -> fill(new WeakHashMap<>(), items),
                () -> Collections.checkedList(new ArrayList<>(items), String.class),
                () -> Collections.synchronizedList(new ArrayList<>(items)),
                () -> Collections.asLifoQueue(new ArrayDeque<>(items)));
        }
        add(SynchronousQueue::new, Map::of, Collections::emptyMap,
            () -> new DelayQueue<>(List.of(new NeverDue())),
            () -> Collections.singletonMap("a", "b"),
            () -> Collections.singleton("a"),
            () -> EnumSet.of(TimeUnit.DAYS),
            () -> new EnumMap<>(Map.of(TimeUnit.DAYS, "b")));
        addWithin(LinkedHashMap.class, () -> fill(new LinkedHashMap<>(16, 0.75f, true), WORDS));
    }

    private void addPipelines() throws Exception {
        addResources(WORDS::stream, Stream::empty, () -> Stream.of(new Hostile(), new Hostile()),
                     () -> IntStream.range(0, 3), () -> LongStream.range(0, 3),
                     () -> DoubleStream.of(1, 2));
        Predicate<Object> any = item -> true;
        Function<Object, Object> failing = item -> { throw new ArithmeticException(); };
        BinaryOperator<Object> first = (left, right) -> left;
        add(() -> any, () -> failing, () -> first, Collectors::toList, Collectors::counting,
            IntUnaryOperator::identity, OptionalInt::empty, () -> OptionalInt.of(1),
            OptionalLong::empty, OptionalDouble::empty);
    }

    private static Collection<Object> fill(Collection<Object> target, List<?> items) {
        target.addAll(items);
        return target;
    }

    private static Map<Object, Object> fill(Map<Object, Object> target, List<?> keys) {
        for (Object key : keys) target.put(key, "value");
        return target;
    }

    private static InputStream octets() {
        return new ByteArrayInputStream(new byte[] {0, 1, 'a', '\n', 5});
    }

    private static OutputStream sink() { return new ByteArrayOutputStream(); }

    private void addStreams() throws Exception {
        addResources(Samples::octets, () -> new BufferedInputStream(octets()),
                     () -> new DataInputStream(octets()), () -> new ZipInputStream(octets()),
                     () -> new PushbackInputStream(octets()),
                     () -> new InflaterInputStream(octets()), () -> new InputStreamReader(octets()),
                     () -> new StringReader("ab"), () -> new CharArrayReader(new char[2]),
                     () -> new BufferedReader(new StringReader("a\nb")), () -> new Scanner("1 a"),
                     Samples::sink, () -> new BufferedOutputStream(sink()),
                     () -> new DataOutputStream(sink()), () -> new ObjectOutputStream(sink()),
                     () -> new PrintStream(sink()), () -> new GZIPOutputStream(sink()),
                     () -> new ZipOutputStream(sink()), StringWriter::new, CharArrayWriter::new,
                     () -> new OutputStreamWriter(sink()), () -> new PrintWriter(sink()),
                     () -> new BufferedWriter(new StringWriter()));
        add(() -> new ZipEntry("entry"), CRC32::new, Adler32::new, Deflater::new, Inflater::new);
    }

    private void addUnusualStreams() throws Exception {
        addWithin(FilterInputStream.class, () -> new DataInputStream(null));
        addWithin(FilterOutputStream.class, () -> new DataOutputStream(null),
                  () -> new BufferedOutputStream(null));
        addWithin(DeflaterOutputStream.class, () -> {
            FullSink sink = new FullSink();
            GZIPOutputStream broken = new GZIPOutputStream(sink);
            sink.isFull = true;
            broken.write(new byte[3]);
            SampleContracts.release(broken);
            return broken;
        });
        addWithin(ZipOutputStream.class, () -> {
            ZipOutputStream zip = new ZipOutputStream(sink());
            ZipEntry entry = new ZipEntry("entry");
            entry.setComment("\ud800");
            zip.putNextEntry(entry);
            return zip;
        });
    }

    /** Calls may have moved or deleted it. */
    private static Path data() throws IOException {
        return Files.write(Path.of("sample"), new byte[] {1, 2, 3, 4, 5});
    }

    private void addFilesAndSockets() throws Exception {
        try (ZipOutputStream zip = new ZipOutputStream(new FileOutputStream("sample.zip"))) {
            zip.putNextEntry(new ZipEntry("entry"));
        }
        add(Samples::data,
            () -> Path.of("absent/file"),
            () -> data().toFile(),
            () -> new File("absent/file"),
            () -> new OpenOption[0],
            () -> new OpenOption[] {StandardOpenOption.APPEND},
            () -> new OpenOption[] {StandardOpenOption.DELETE_ON_CLOSE},
            () -> new CopyOption[0],
            () -> new LinkOption[0],
            () -> new FileAttribute<?>[0], listener::getLocalSocketAddress);
        addResources(() -> new FileInputStream(data().toFile()),
            () -> new FileReader(data().toFile()),
            () -> new FileOutputStream(data().toFile()),
            () -> new FileWriter(data().toFile()),
            () -> new RandomAccessFile(data().toFile(), "rw"),
            () -> FileChannel.open(data()),
            () -> FileChannel.open(data(), StandardOpenOption.WRITE),
            () -> new ZipFile("sample.zip"),
            Socket::new,
            () -> new Socket(listener.getInetAddress(), listener.getLocalPort()), () -> {
                    ServerSocket idle = new ServerSocket(0, 1, listener.getInetAddress());
                    idle.setSoTimeout(1);
                    return idle;
                });
    }
}
