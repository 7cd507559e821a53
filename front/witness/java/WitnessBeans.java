/** Calls a setter within an expression. */
final class WitnessBeans {
    interface Setting<T> { void apply(T bean) throws Throwable; }

    static <T> T with(T bean, Setting<T> setting) throws Throwable {
        setting.apply(bean);
        return bean;
    }
}
