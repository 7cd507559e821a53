// Math at its edges.
public class Mathematics {
    interface Action { Object run() throws Exception; }

    static void show(Action... actions) {
        for (Action action : actions) {
            try {
                System.out.print(action.run() + " | ");
            } catch (Throwable thrown) {
                System.out.print(thrown + " | ");
            }
        }
        System.out.println();
    }

    public static void main(String[] args) throws Exception {
        show(() -> Math.abs(Integer.MIN_VALUE), () -> Math.abs(-0.0), () -> Math.abs(-2f),
             () -> Math.max(0.0, -0.0), () -> Math.min(0.0, -0.0), () -> Math.max(-0f, -0f),
             () -> Math.min(1, Double.NaN), () -> Math.max(Float.NaN, 1), () -> Math.signum(-0.0),
             () -> Math.copySign(2, -0.0));
        show(() -> Math.addExact(Integer.MAX_VALUE, 1), () -> Math.addExact(Long.MIN_VALUE, -1),
             () -> Math.addExact(-5L, -1), () -> Math.subtractExact(0L, Long.MIN_VALUE),
             () -> Math.subtractExact(-1L, Long.MIN_VALUE),
             () -> Math.multiplyExact(1L << 32, 1L << 31),
             () -> Math.multiplyExact(-1L << 32, 1L << 31),
             () -> Math.multiplyExact(Long.MIN_VALUE, -1L),
             () -> Math.negateExact(Integer.MIN_VALUE), () -> Math.toIntExact(1L << 31),
             () -> Math.absExact(Integer.MIN_VALUE));
        show(() -> Math.floorDiv(-7, 2), () -> Math.floorMod(-7, 2), () -> Math.floorMod(7, -2),
             () -> Math.floorDiv(Integer.MIN_VALUE, -1), () -> Math.floorDiv(-8L, 2L),
             () -> Math.floorMod(1, 0));
        show(() -> Math.round(-0.5), () -> Math.round(0.49999999999999994), () -> Math.round(2.5f),
             () -> Math.round(1e30f), () -> Math.round(Double.NaN), () -> Math.round(-1 / 0.0),
             () -> Math.rint(2.5), () -> Math.rint(-0.2), () -> Math.floor(-0.5),
             () -> Math.ceil(-0.5), () -> Math.ceil(1e300));
        show(() -> Math.sqrt(2), () -> Math.sqrt(-1), () -> Math.sqrt(-0.0), () -> Math.cbrt(-27),
             () -> Math.pow(2, 10), () -> Math.pow(2, -1074), () -> Math.pow(10, 400),
             () -> Math.pow(1, Double.NaN), () -> Math.pow(Double.NaN, 0),
             () -> Math.pow(-8, 1 / 3.0), () -> Math.hypot(3, 4), () -> Math.IEEEremainder(5, 3));
        show(() -> Math.exp(0), () -> Math.log(Math.E), () -> Math.log(0), () -> Math.log10(1000),
             () -> Math.sin(0), () -> Math.cos(Math.PI), () -> Math.atan2(0, -1),
             () -> Math.toDegrees(Math.PI), () -> Math.toRadians(90));
        show(() -> Math.ulp(1.0), () -> Math.ulp(0f), () -> Math.ulp(Double.MAX_VALUE),
             () -> Math.nextUp(-0.0), () -> Math.nextUp(-Double.MIN_VALUE), () -> Math.nextDown(1f),
             () -> Math.random() < 1);
        show(() -> Math.nextAfter(1.0, 0), () -> Math.getExponent(-0.1), () -> Math.getExponent(0f),
             () -> Math.fma(0.1, 10, -1), () -> Math.scalb(3.0, -1075), () -> Math.scalb(3f, -150),
             () -> Math.multiplyHigh(-0x123456789ABCDEFL, Long.MAX_VALUE - 99));
    }
}
