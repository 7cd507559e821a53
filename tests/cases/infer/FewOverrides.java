import java.io.FileReader;
import java.io.IOException;

// One of four overrides loses a file, and so may a call that can reach it.
class FewOverrides {
    interface Risky { void run(String name) throws IOException; }
    static class Idle implements Risky, Safe { public void run(String name) {} } //~ guarantee nothrow
    static class Lazy implements Risky, Safe { public void run(String name) {} } //~ guarantee nothrow
    static class Slow implements Risky, Safe { public void run(String name) {} } //~ guarantee nothrow
    static class Leaking implements Risky {
        public void run(String name) throws IOException { new FileReader(name).read(); } //~ guarantee none
    }

    interface Safe { void run(String name) throws IOException; }
    static class Closing implements Safe {
        public void run(String name) throws IOException { //~ guarantee basic|strong
            try (FileReader reader = new FileReader(name)) { reader.read(); }
        }
    }

    static void risky(Risky task) throws IOException { task.run("a"); } //~ guarantee none
    static void safe(Safe task) throws IOException { task.run("a"); } //~ guarantee basic|strong
}
