// `@MustCall` on a class, and the parameters that a method owns.
import java.io.*;

class DeclaredEndings {
    @interface MustCall { String[] value(); }

    @interface Owning { }

    @interface NotOwning { }

    @MustCall("stop")
    static class Motor {
        void stop() { }

        void close() { }
    }

    static class BigMotor extends Motor { }

    @MustCall(value = {"flush", "stop"})
    static final class Pump {
        void flush() { }

        void stop() { }
    }

    interface Shop {
        Motor buy();

        @NotOwning Motor show();

        void scrap(@Owning Motor motor);
    }

    Reader source;

    static void stopped(Runnable job) { //~ clean
        Motor motor = new Motor();
        try { job.run(); } finally { motor.stop(); }
    }

    static void skipped(Runnable job) { //~ flagged leak
        Motor motor = new Motor();
        job.run();
        motor.stop();
    }

    static void closedInstead() { new Motor().close(); } //~ flagged leak

    static void inherited() { new BigMotor(); } //~ flagged leak

    static Motor handedOn() { return new BigMotor(); } //~ clean

    static void both() { //~ clean
        Pump pump = new Pump();
        pump.flush();
        pump.stop();
    }

    static void onlyOne() { new Pump().stop(); } //~ doubted

    static void bought(Shop shop) { shop.buy(); } //~ flagged leak

    static void shown(Shop shop) { shop.show(); } //~ clean

    static void scrapped(Shop shop) { shop.scrap(shop.buy()); } //~ clean

    static void ownedAndStopped(@Owning Motor motor) { motor.stop(); } //~ clean

    static void ownedAndDropped(@Owning Motor motor) { } //~ flagged leak

    void ownedAndKept(@Owning InputStream in) { source = new InputStreamReader(in); } //~ clean

    static int ownedAndWrapped(@Owning InputStream in) throws IOException { //~ clean
        try (Reader reader = new InputStreamReader(in)) { return reader.read(); }
    }

    static int ownedAndLost(@Owning InputStream in, int n) throws IOException { //~ doubted
        int share = 100 / n;
        in.close();
        return share;
    }
}
