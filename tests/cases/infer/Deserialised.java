import java.io.*;

// Deserialisation runs no constructor of a serialisable class, and leaves transient fields zero.
class Deserialised {
    static final class Plain implements Serializable {
        private transient String label = "";
        private final transient int[] cells = new int[1];
        private transient int uses;
        private String name = "";

        public int labelWidth() { return label.length(); } //~ guarantee strong
        public int cellCount() { return cells.length; } //~ guarantee strong
        public int[] buffer() { return new int[uses]; } //~ guarantee nothrow
        public int nameWidth() { return name.length(); } //~ guarantee nothrow
    }

    static final class NeverWritten {
        private transient String label = "";
        public int width() { return label.length(); } //~ guarantee nothrow
    }

    static final class Restored implements Serializable {
        private transient String label = "";
        private transient String forgotten = "";
        private String name = "";

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            label = name;
        }

        public int labelWidth() { return label.length(); } //~ guarantee nothrow
        public int forgottenWidth() { return forgotten.length(); } //~ guarantee strong
        public int nameWidth() { return name.length(); } //~ guarantee nothrow
    }

    static final class ReadByHand implements Serializable {
        private String name = "";
        private int size;

        private void readObject(ObjectInputStream in) throws IOException {
            size = in.readInt();
        }

        public int width() { return name.length(); } //~ guarantee strong
        public int[] buffer() { return new int[size]; } //~ guarantee strong
    }

    static final class Resolved implements Serializable {
        private transient String label = "";

        private Object readResolve() {
            label = "";
            return this;
        }

        public int width() { return label.length(); } //~ guarantee nothrow
    }

    static final class Replaced implements Serializable {
        private transient String label = "";
        Object readResolve() { label.length(); return new Replaced(); } //~ guarantee strong
        public int width() { return label.length(); } //~ guarantee nothrow
    }

    static final class Unresolved implements Serializable {
        private transient String label = "";
        private Object readResolve() { return this; }
        public int width() { return label.length(); } //~ guarantee strong
    }

    static class Base {
        private transient String label = "";
        public int baseWidth() { return label.length(); } //~ guarantee nothrow
    }

    static class Middle extends Base implements Serializable {
        private void readObject(ObjectInputStream in) throws IOException { refresh(); }
        public void refresh() { }
    }

    static final class Leaf extends Middle {
        private String name = "";
        @Override public void refresh() { name.length(); } //~ guarantee strong
    }

    static final class WrittenMidway implements Serializable {
        private boolean saving;

        public void save(ObjectOutputStream out) throws IOException {
            saving = true;
            try { out.writeObject(this); } finally { saving = false; }
        }

        public void checkIdle() { if (saving) throw new IllegalStateException(); } //~ guarantee strong
    }

    public static final class External implements Externalizable {
        private transient String label = "";
        public void writeExternal(ObjectOutput out) { }
        public void readExternal(ObjectInput in) { }
        public int width() { return label.length(); } //~ guarantee nothrow
    }
}
