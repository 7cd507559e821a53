import java.util.concurrent.Callable;

/** A way to make an object anew for each call, and how a report names it. */
record Recipe(String text, Callable<Object> maker) {
    interface Step { Object apply(Object object) throws Exception; }

    static Recipe of(Object constant) {
        boolean isPlain = constant == null || !(constant instanceof StandIn.Hostile);
        return new Recipe(isPlain ? String.valueOf(constant) : "a hostile object", () -> constant);
    }

    Object make() throws Exception { return maker.call(); }

    Recipe then(String name, Step step) {
        return new Recipe(text + "." + name, () -> step.apply(make()));
    }
}
