// A use of a class counts an initialiser that cannot finish. Other initialisers cost nothing.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import java.util.regex.Pattern;

class BadNumber {
    static final Logger LOG = Logger.getLogger("bad");
    static final int PORT = Integer.parseInt("eighty");
    static final int CONSTANT = 80;
    static int count;

    static void touch() { }

    //@ guarantees nothrow;
    static int port() { return PORT; } //~ failed exception
}

class BadChild extends BadNumber { }

class BadIndex {
    static final int[] TABLE = new int[2];

    static {
        for (int i = 0; i <= 2; i++) TABLE[i] = i;
    }
}

class BadOrder {
    static final BadOrder INSTANCE = new BadOrder();
    static final List<BadOrder> ALL = new ArrayList<>();

    BadOrder() { ALL.add(this); }
}

class BadCheck {
    static int size = 0;

    static {
        if (size <= 0) throw new IllegalStateException("size " + size);
    }
}

class BadSize {
    static final int[] TABLE = new int[-1];
}

class BadBox {
    static final Integer PARTS = 0;
    static final int SHARE = 100 / PARTS;
}

class BadAnyway {
    static final int SIZE = load(System.getenv("SIZE"));

    private static int load(String text) { throw new IllegalStateException(text); }
}

class Dependent {
    static final int PORT = BadNumber.PORT + 1;
}

enum BadLevel {
    LOW(1), HIGH(0);

    final int share;

    BadLevel(int parts) { share = 100 / parts; }
}

class Recovering {
    static int port;

    static {
        try {
            port = Integer.parseInt("eighty");
        } catch (NumberFormatException e) {
            port = 80;
        }
    }
}

class Ordinary {
    static final Logger LOG = Logger.getLogger("good");
    static final Pattern WORD = Pattern.compile("\\w+");
    static final Map<String, Integer> CODES = new HashMap<>();
    static final int PORT = Integer.getInteger("port", 80);

    static {
        CODES.put("\\w+", 1);
    }

    static final int CODE = CODES.get("\\w+");
}

class FailingInitialisers {
    //@ guarantees nothrow;
    static int read() { return BadNumber.PORT; } //~ failed exception

    //@ guarantees nothrow;
    static int constant() { return BadNumber.CONSTANT; } //~ proved

    //@ guarantees nothrow;
    static void write() { BadNumber.count = 1; } //~ failed exception

    //@ guarantees nothrow;
    static void call() { BadNumber.touch(); } //~ failed exception

    //@ guarantees nothrow;
    static Object subclass() { return new BadChild(); } //~ failed exception

    //@ guarantees nothrow;
    static Object array() { return new BadChild[1]; } //~ proved

    //@ guarantees nothrow;
    static Object index() { return BadIndex.TABLE; } //~ failed exception

    //@ guarantees nothrow;
    static Object order() { return BadOrder.INSTANCE; } //~ failed exception

    //@ guarantees nothrow;
    static int check() { return BadCheck.size; } //~ failed exception

    //@ guarantees nothrow;
    static Object size() { return BadSize.TABLE; } //~ failed exception

    //@ guarantees nothrow;
    static int box() { return BadBox.SHARE; } //~ failed exception

    //@ guarantees nothrow;
    static int anyway() { return BadAnyway.SIZE; } //~ failed exception

    //@ guarantees nothrow;
    static int dependent() { return Dependent.PORT; } //~ failed exception

    //@ guarantees nothrow;
    static Object level() { return BadLevel.LOW; } //~ failed exception

    //@ guarantees nothrow;
    static int recovering() { return Recovering.port; } //~ proved

    //@ guarantees nothrow;
    //@ assignable \nothing;
    static int ordinary() { return Ordinary.CODE; } //~ proved
}
