import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;

/**
 * Reads claims, one a line, and calls each method. Prints a line for each that it finds: its title
 * and level, the number of calls and of throws, and the call that contradicts it, if any.
 */
public final class CallClaims {
    private static final int CALLS = 200;
    private static final int PATIENCE_SECONDS = 10;

    private final Claim claim;
    private final List<List<Recipe>> choices = new ArrayList<>();
    private volatile int calls;
    private volatile int throwing;

    private CallClaims(Claim claim, Population population, Arguments arguments) {
        this.claim = claim;
        List<Recipe> receivers = new ArrayList<>();
        if (claim.needsReceiver()) {
            population.byClass().forEach((type, recipes) -> {
                if (claim.runsOn(type)) receivers.addAll(recipes);
            });
        } else if (claim.target() instanceof Method || mayBeConstructed()) {
            receivers.add(Recipe.of(null));
        }
        choices.add(receivers);
        for (Class<?> type : claim.target().getParameterTypes()) choices.add(arguments.of(type));
        if (hasOuterParameter()) {
            choices.set(1, choices.get(1).subList(1, choices.get(1).size())); // never null in Java
        }
    }

    /** Only the compiler passes what a local or anonymous class captures. */
    private boolean mayBeConstructed() {
        Class<?> owner = claim.target().getDeclaringClass();
        return !Modifier.isAbstract(owner.getModifiers()) && !owner.isEnum()
                && !owner.isAnonymousClass() && !owner.isLocalClass();
    }

    private boolean hasOuterParameter() {
        Class<?> owner = claim.target().getDeclaringClass();
        return claim.target() instanceof Constructor && owner.isMemberClass()
                && !Modifier.isStatic(owner.getModifiers());
    }

    /** Tries every combination of receiver and arguments, or a random sample if there are many. */
    private String findDisagreement() throws Exception {
        long combinations = 1;
        for (List<Recipe> choice : choices) combinations *= choice.size();
        Random random = new Random(1);
        for (int turn = 0; turn < Math.min(combinations, CALLS); turn++) {
            long number = combinations <= CALLS ? turn : random.nextLong(combinations);
            List<Recipe> recipes = new ArrayList<>();
            for (List<Recipe> choice : choices) {
                recipes.add(choice.get((int) (number % choice.size())));
                number /= choice.size();
            }
            String fault = call(recipes);
            if (fault == null) continue;
            return fault + " with " + recipes.stream().map(Recipe::text).toList();
        }
        return null;
    }

    private String call(List<Recipe> recipes) throws Exception {
        List<Object> objects = new ArrayList<>();
        for (Recipe recipe : recipes) objects.add(recipe.make());
        Graph before =
                claim.isNothrow() ? null : new Graph(claim.target().getDeclaringClass(), objects);
        Throwable thrown = claim.call(objects.get(0), objects.subList(1, objects.size()).toArray());
        if (thrown instanceof ThreadDeath impatience) throw impatience;
        calls++;
        // Without `--oom`, no level speaks of exhausted memory or stack.
        if (thrown == null || thrown instanceof VirtualMachineError) return null;
        throwing++;
        if (claim.isNothrow()) return "threw " + thrown;
        List<String> changes = before.changes();
        return changes.isEmpty() ? null : "changed " + changes + " and threw " + thrown;
    }

    /** A level does not promise termination, so a call that goes on and on is stopped. */
    @SuppressWarnings({"deprecation", "removal"})
    private String outcome() throws Exception {
        FutureTask<String> search = new FutureTask<>(this::findDisagreement);
        Thread thread = new Thread(search);
        thread.setDaemon(true);
        thread.start();
        String fault = null;
        try {
            fault = search.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException endless) {
            thread.stop();
        }
        return String.join("\t", claim.title(), claim.isNothrow() ? "nothrow" : "strong",
                           "" + calls, "" + throwing, Objects.toString(fault, "").replace('\n', ' '));
    }

    public static void main(String[] unused) throws Exception {
        Population population = new Population();
        Arguments arguments = new Arguments(population);
        for (String line : new BufferedReader(new InputStreamReader(System.in)).lines().toList()) {
            Claim claim = Claim.parse(line);
            if (claim == null) continue;
            System.out.println(new CallClaims(claim, population, arguments).outcome());
        }
    }
}
