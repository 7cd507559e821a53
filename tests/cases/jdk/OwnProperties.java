import java.util.*;

/** Much of the JDK reads the system's properties, and so runs a given class that holds them. */
class OwnProperties {
    private static int asked;

    private static class Settings extends Properties {
        public String getProperty(String key) { asked++; return key; }
    }

    static void install() { System.setProperties(new Settings()); }

    //@ ensures asked == \old(asked); signals (Throwable) true;
    void readProperty() { System.getProperty("a"); } //~ failed postcondition

    //@ ensures asked == \old(asked); signals (Throwable) true;
    void readFlag() { Boolean.getBoolean("a"); } //~ failed postcondition

    //@ ensures asked == \old(asked); signals (Throwable) true;
    void readZone() { java.time.ZoneId.systemDefault(); } //~ failed postcondition

    //@ ensures asked == \old(asked); signals (Throwable) true;
    void makeList() { new ArrayList<String>().add("a"); } //~ proved
}
