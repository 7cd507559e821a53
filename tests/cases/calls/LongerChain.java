// A callback that throws leaves `low` raised. Putting calls between the method and the callback gives no better level.
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

class Near {
    private int low, high;
    private final Map<String, Supplier<Object>> kept = new HashMap<>();

    void lower() { if (low > 0) low = 0; }

    void raise() { if (high < 9) high++; }

    void keep() { kept.put("h", () -> { lower(); return null; }); }

    void fire() { //~ guarantee noleak
        low++;
        kept.get("h").get();
        low--;
    }
}

class Far {
    private int low, high;
    private final Map<String, Supplier<Object>> kept = new HashMap<>();

    void lower() { if (low > 0) low = 0; }

    void raise() { if (high < 9) high++; }

    void keep() { kept.put("h", () -> { lower(); return null; }); }

    private void first() { second(); }

    private void second() { third(); }

    private void third() { kept.get("h").get(); }

    void fire() { //~ guarantee noleak
        low++;
        first();
        low--;
    }
}
