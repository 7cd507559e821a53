import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringTokenizer;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Evaluates a formula on the objects of one call. An integer is a BigInteger. What cannot be seen
 * from outside, such as most ghost fields, is UNKNOWN, and so is whatever depends on it.
 */
final class Evaluator {
    enum Truth { FALSE, UNKNOWN, TRUE }

    private record Real(double value) { }

    private record Sequence(List<Object> items) { }

    private record Key(Object of) {
        static boolean isPlain(Object key) {
            return key == null || key instanceof String || key instanceof Integer
                    || key instanceof Long || key instanceof Character || key instanceof Enum;
        }
    }

    private static final List<String> ON_CONTENTS =
            List.of("isTracked", "thePlace", "theValue", "theFront", "theBack", "theIndex");

    private static final Object UNKNOWN = Truth.UNKNOWN;
    /** Quantifiers try the values from -1 up to this, which no sample's length reaches. */
    private static final int LARGEST_INDEX = 12;

    private final Map<String, SpecReader.ModelMethod> modelMethods;
    private final Observation before;
    private final Map<String, Object> variables = new HashMap<>();
    private boolean isOld;

    Evaluator(Map<String, SpecReader.ModelMethod> modelMethods, Observation before) {
        this.modelMethods = modelMethods;
        this.before = before;
    }

    void bind(String name, Class<?> type, Object value) {
        variables.put(name, valueOf(type, value));
    }

    Truth holds(Formula formula) {
        return value(formula) instanceof Truth truth ? truth : Truth.UNKNOWN;
    }

    private static Truth truth(boolean holds) { return holds ? Truth.TRUE : Truth.FALSE; }

    private static Truth not(Truth truth) { return Truth.values()[2 - truth.ordinal()]; }

    private static Truth and(Truth left, Truth right) {
        return left.compareTo(right) < 0 ? left : right;
    }

    private static Truth or(Truth left, Truth right) { return not(and(not(left), not(right))); }

    private static Object valueOf(Class<?> type, Object value) {
        if (!type.isPrimitive() || value == null) return value;
        if (value instanceof Boolean flag) return truth(flag);
        if (value instanceof Character unit) return BigInteger.valueOf(unit);
        Number number = (Number) value;
        boolean isReal = type == float.class || type == double.class;
        return isReal ? new Real(number.doubleValue()) : BigInteger.valueOf(number.longValue());
    }

    private Object value(Formula formula) {
        String text = formula.text();
        return switch (formula.operator()) {
            case "name" -> name(text);
            case "type" -> Names.written(text);
            case "field" -> field(formula.operand(0), text);
            case "call", "method" -> call(formula);
            case "[]" -> element(value(formula.operand(0)), value(formula.operand(1)));
            case "cast" -> cast(text, value(formula.operand(0)));
            case "unary" -> text.equals("!") ? not(holds(formula.operand(0)))
                    : text.equals("-") ? arithmetic("-", BigInteger.ZERO, value(formula.operand(0)))
                    : UNKNOWN;
            case "instanceof" -> isInstance(value(formula.operand(0)), Names.written(text));
            case "?" -> holds(formula.operand(0)) == UNKNOWN ? UNKNOWN
                    : value(formula.operand(holds(formula.operand(0)) == Truth.TRUE ? 1 : 2));
            case "\\forall" -> forAll(List.of(text.split(",")), formula.operand(0));
            case "\\exists" -> UNKNOWN;
            case "&&" -> and(holds(formula.operand(0)), holds(formula.operand(1)));
            case "||" -> or(holds(formula.operand(0)), holds(formula.operand(1)));
            case "==>" -> or(not(holds(formula.operand(0))), holds(formula.operand(1)));
            case "==", "<==>" -> equal(value(formula.operand(0)), value(formula.operand(1)));
            case "!=" -> not(equal(value(formula.operand(0)), value(formula.operand(1))));
            default -> arithmetic(formula.operator(), value(formula.operand(0)),
                                  value(formula.operand(1)));
        };
    }

    private Object name(String text) {
        if (variables.containsKey(text)) return variables.get(text);
        if (text.equals("null")) return null;
        if (text.equals("norm")) return void.class;
        if (text.endsWith("Exception")) return Names.written(text);
        if (text.equals("true") || text.equals("false")) return truth(text.equals("true"));
        if (text.startsWith("\"")) return text.substring(1, text.length() - 1).intern();
        if (text.matches("\\d+L?")) return new BigInteger(text.replace("L", ""));
        if (text.matches("\\d+\\.\\d+")) return new Real(Double.parseDouble(text));
        return ghost(variables.getOrDefault("this", UNKNOWN), text);
    }

    private Object field(Formula target, String name) {
        if (name.equals("interrupted"))
            return truth(isOld ? before.wasInterrupted : Thread.currentThread().isInterrupted());
        if (target.operator().equals("name") && target.text().matches("[A-Z].*")) {
            try {
                var constant = Names.written(target.text()).getField(name);
                return valueOf(constant.getType(), constant.get(null));
            } catch (ReflectiveOperationException hidden) {
                return UNKNOWN;
            }
        }
        Object object = value(target);
        if (object == null || object == UNKNOWN) return UNKNOWN;
        if (object instanceof Sequence sequence) return BigInteger.valueOf(sequence.items().size());
        if (object.getClass().isArray()) return BigInteger.valueOf(Array.getLength(object));
        return ghost(object, name);
    }

    private List<Object> contents(Object object) {
        return isOld ? before.contentsOf(object) :
                Observation.look(object);
    }

    /** The meaning of the ghost fields that can be seen from outside. */
    private Object ghost(Object object, String name) {
        if (object instanceof String string && name.equals("length"))
            return valueOf(int.class, string.length());
        if (object instanceof ReentrantLock && name.equals("theHolds")) {
            return valueOf(int.class, contents(object).get(0));
        }
        if (object instanceof FilterInputStream && name.equals("in")
                || object instanceof FilterOutputStream && name.equals("out")) {
            return Holdings.field(object, name);
        }
        if (object instanceof Duration length && name.equals("theNanos")) {
            return BigInteger.valueOf(length.getSeconds()).multiply(BigInteger.TEN.pow(9))
                    .add(BigInteger.valueOf(length.getNano()));
        }
        if (object instanceof StringTokenizer && name.equals("hasDelimiters"))
            return truth(Holdings.field(object, "delimiters") != null);
        if (object instanceof StringWriter writer && name.equals("theBuffer"))
            return writer.getBuffer();
        if (!Samples.isOwner(object) || contents(object) == null) return UNKNOWN;
        return switch (name) {
            case "theOwner" -> object;
            case "isFixed" -> truth(Samples.isFixed(object));
            case "isBounded" -> truth(Samples.isBounded(object));
            case "isNatural" -> truth((object instanceof SortedMap<?, ?> map ? map.comparator()
                    : ((SortedSet<?>) object).comparator()) == null);
            case "withholds" -> truth(object instanceof DelayQueue);
            case "theItems" -> new Sequence(contents(object));
            case "theSize" -> valueOf(int.class, object instanceof Collection
                    ? contents(object).size() : contents(object).get(0));
            default -> UNKNOWN;
        };
    }

    private Object element(Object container, Object index) {
        boolean isArray = container != null && container.getClass().isArray();
        List<Object> items = container instanceof Sequence sequence ? sequence.items()
                : isArray ? contents(container) : null;
        if (items == null || !(index instanceof BigInteger at) || at.signum() < 0
                || at.compareTo(BigInteger.valueOf(items.size())) >= 0) {
            return UNKNOWN;
        }
        return valueOf(isArray ? container.getClass().getComponentType() : Object.class,
                       items.get(at.intValue()));
    }

    private static Object cast(String type, Object value) {
        if (type.matches("[A-Z].*")) return value;
        if (!(value instanceof BigInteger integer)) return UNKNOWN;
        return switch (type) {
            case "long" -> BigInteger.valueOf(integer.longValue());
            case "int" -> BigInteger.valueOf(integer.intValue());
            default -> UNKNOWN;
        };
    }

    private static Truth isInstance(Object value, Class<?> type) {
        return value == UNKNOWN || type == null ? Truth.UNKNOWN : truth(type.isInstance(value));
    }

    private Truth forAll(List<String> names, Formula body) {
        if (names.isEmpty()) return holds(body);
        Truth all = Truth.TRUE;
        for (int index = -1; index <= LARGEST_INDEX; index++) {
            variables.put(names.get(0), BigInteger.valueOf(index));
            all = and(all, forAll(names.subList(1, names.size()), body));
        }
        variables.remove(names.get(0));
        return all;
    }

    private Object old(Formula formula) {
        boolean wasOld = isOld;
        isOld = true;
        Object value = value(formula);
        isOld = wasOld;
        return value;
    }

    private Object call(Formula call) {
        if (call.text().equals("\\old")) return old(call.operand(0));
        Object last = call.operands().isEmpty() ? UNKNOWN
                                                : value(call.operand(call.operands().size() - 1));
        SpecReader.ModelMethod model = modelMethods.get(call.text());
        if (last == UNKNOWN) return UNKNOWN;
        if (ON_CONTENTS.contains(call.text()))
            return onContents(call.text(), value(call.operand(call.operands().size() - 2)), last);
        if (call.text().equals("theKeyOf")) return new Key(last);
        if (model != null) {
            Evaluator inner = new Evaluator(modelMethods, before);
            inner.variables.put(model.parameter(), last);
            return inner.value(model.body());
        }
        return switch (call.text()) {
            case "\\fresh" -> truth(last != null && !before.saw(last));
            case "\\typeof" -> last == null ? UNKNOWN : last.getClass();
            case "\\nonnullelements"
                    -> truth(last != null && !Observation.look(last).contains(null));
                    case "\\seq_singleton" -> new Sequence(Collections.singletonList(last));
                    case "\\seq_concat" -> concatenate(value(call.operand(0)), last);
                    default
                    -> last instanceof String&& call.operator().equals("method")
                                    && call.operands().size() == 1
                            ? query(last, call.text())
                            :
                UNKNOWN;
        };
    }

    /** The model methods on a container and a key, or on a sequence and an index or key. */
    private Object onContents(String name, Object whole, Object part) {
        if (whole instanceof Sequence sequence) return ofSequence(name, sequence.items(), part);
        if (whole == UNKNOWN) return UNKNOWN;
        if (name.equals("isTracked")) return truth(Key.isPlain(part));
        if (!Key.isPlain(part) || !Samples.isOwner(whole) || contents(whole) == null) return UNKNOWN;
        boolean isMap = whole instanceof Map;
        List<Object> flat = contents(whole);
        for (int at = isMap ? 1 : 0; at < flat.size(); at += isMap ? 2 : 1) {
            if (!Objects.equals(part, flat.get(at))) continue;
            return name.equals("thePlace") ? BigInteger.ONE : flat.get(at + 1);
        }
        return name.equals("thePlace") ? BigInteger.ZERO : null;
    }

    private static Object ofSequence(String name, List<Object> items, Object part) {
        if (part instanceof Key key)
            return Key.isPlain(key.of()) ? BigInteger.valueOf(items.indexOf(key.of())) : UNKNOWN;
        if (!(part instanceof BigInteger index) || index.signum() < 0
                || index.compareTo(BigInteger.valueOf(items.size())) > 0) {
            return UNKNOWN;
        }
        return new Sequence(name.equals("theFront") ? items.subList(0, index.intValue())
                                                    : items.subList(index.intValue(), items.size()));
    }

    private static Object query(Object target, String name) {
        try {
            Method method = target.getClass().getMethod(name);
            return valueOf(method.getReturnType(), method.invoke(target));
        } catch (ReflectiveOperationException hidden) {
            return UNKNOWN;
        }
    }

    private static Object concatenate(Object left, Object right) {
        if (!(left instanceof Sequence first && right instanceof Sequence second)) return UNKNOWN;
        List<Object> items = new ArrayList<>(first.items());
        items.addAll(second.items());
        return new Sequence(items);
    }

    private static Truth equal(Object left, Object right) {
        if (left == UNKNOWN || right == UNKNOWN) return Truth.UNKNOWN;
        if (left instanceof BigInteger || left instanceof Real) {
            return arithmetic("==", left, right) instanceof Truth truth ? truth : Truth.UNKNOWN;
        }
        if (left instanceof Sequence first && right instanceof Sequence second) {
            return truth(Observation.same(first.items(), second.items()));
        }
        if (left instanceof Key first && right instanceof Key second) {
            return truth(Key.isPlain(first.of()) ? Objects.equals(first.of(), second.of())
                                                 : first.of() == second.of());
        }
        return truth(left == right);
    }

    private static Object arithmetic(String operator, Object left, Object right) {
        if (left instanceof BigInteger first && right instanceof BigInteger second) {
            return switch (operator) {
                case "+" -> first.add(second);
                case "-" -> first.subtract(second);
                case "*" -> first.multiply(second);
                case "/" -> second.signum() == 0 ? UNKNOWN : first.divide(second);
                case "%" -> second.signum() == 0 ? UNKNOWN : first.remainder(second);
                default -> compare(operator, first.compareTo(second), 0);
            };
        }
        Double first = real(left);
        Double second = real(right);
        return first == null || second == null ? UNKNOWN : compare(operator, first, second);
    }

    private static Double real(Object value) {
        if (value instanceof Real real) return real.value();
        return value instanceof BigInteger integer ? Double.valueOf(integer.doubleValue()) : null;
    }

    private static Truth compare(String operator, double left, double right) {
        return switch (operator) {
            case "==" -> truth(left == right);
            case "<" -> truth(left < right);
            case "<=" -> truth(left <= right);
            case ">" -> truth(left > right);
            case ">=" -> truth(left >= right);
            default -> Truth.UNKNOWN;
        };
    }
}
