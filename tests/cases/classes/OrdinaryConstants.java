// The constants that classes often have leave a use of the class unable to throw.
import java.io.File;
import java.math.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Logger;
import java.util.regex.Pattern;

enum Colour { RED, GREEN }

class OrdinaryConstants {
    static Object last;

    static { last = Logger.getLogger(OrdinaryConstants.class.getName()); }
    static { last = Pattern.compile("^[\\w.+-]+@(?<host>[a-z0-9-]+(\\.[a-z]{2,})+)$", Pattern.CASE_INSENSITIVE); }
    static { last = new BigDecimal("0.05"); }
    static { last = BigInteger.ONE.shiftLeft(64); }
    static { last = Duration.ofMinutes(5); }
    static { last = Duration.ofSeconds(30).toMillis(); }
    static { last = TimeUnit.MINUTES.toMillis(5); }
    static { last = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS").withZone(ZoneOffset.UTC); }
    static { last = new SimpleDateFormat("dd/MM/yyyy", Locale.US); }
    static { last = new DecimalFormat("#,##0.00"); }
    static { last = Path.of("data/in.txt"); }
    static { last = new File("data"); }
    static { last = URI.create("https://example.org/api/v1"); }
    static { last = "0123456789abcdef".toCharArray(); }
    static { last = "text".getBytes(StandardCharsets.UTF_8); }
    static { last = "a,b".split(","); }
    static { last = String.format("%d items", 3); }
    static { last = System.lineSeparator(); }
    static { last = System.currentTimeMillis(); }
    static { last = System.getenv("HOME"); }
    static { last = Boolean.getBoolean("debug"); }
    static { last = Boolean.parseBoolean(System.getProperty("debug")); }
    static { last = Runtime.getRuntime().availableProcessors(); }
    static { last = Math.sqrt(2) + Math.log(2); }
    static { last = new Random(); }
    static { last = new Random(42); }
    static { last = new SecureRandom(); }
    static { last = UUID.randomUUID().toString(); }
    static { last = Instant.now(); }
    static { last = new Object(); }
    static { last = new AtomicLong(); }
    static { last = new ReentrantLock(); }
    static { last = new Semaphore(4); }
    static { last = new ConcurrentHashMap<String, String>(); }
    static { last = new CopyOnWriteArrayList<String>(); }
    static { last = new WeakHashMap<String, String>(); }
    static { last = new LinkedHashMap<String, String>(16, 0.75f, true); }
    static { last = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER); }
    static { last = new Properties(); }
    static { last = new BitSet(128); }
    static { last = new ThreadLocal<String>(); }
    static { last = ThreadLocal.withInitial(StringBuilder::new); }
    static { last = Executors.newFixedThreadPool(4); }
    static { last = Executors.newCachedThreadPool(); }
    static { last = Comparator.comparing(String::length); }
    static { last = Comparator.comparing(String::length).thenComparing(String::trim).reversed(); }
    static { last = List.of("a", "b"); }
    static { last = Set.of("a", "b"); }
    static { last = Map.of("a", 1); }
    static { last = Map.of("a", 1, "b", 2); }
    static { last = Map.ofEntries(Map.entry("a", 1), Map.entry("b", 2)); }
    static { last = new HashSet<>(Arrays.asList("a", "b")); }
    static { last = Collections.unmodifiableList(Arrays.asList("a", "b")); }
    static { last = Collections.unmodifiableSet(new HashSet<>(List.of("a"))); }
    static { last = Collections.unmodifiableMap(new HashMap<String, String>()); }
    static { last = Collections.synchronizedList(new ArrayList<String>()); }
    static { last = Collections.emptyMap(); }
    static { last = EnumSet.of(Colour.RED); }
    static { last = EnumSet.allOf(Colour.class); }
    static { last = new EnumMap<Colour, String>(Colour.class); }
    static { last = Colour.values(); }
    static { last = Optional.empty(); }
    static { last = new IllegalStateException("shared"); }

    //@ guarantees nothrow;
    static void use() { } //~ proved
}

class RepeatedEntry {
    static final Object IT = Map.ofEntries(Map.entry("a", 1), Map.entry("a", 2));

    //@ guarantees nothrow;
    static void use() { } //~ failed exception
}
