// A clone has the invariants that its original had when it was copied.
class Cloned {
    static final class Midway implements Cloneable {
        private int size;

        public Midway copy() throws CloneNotSupportedException { //~ guarantee nothrow
            size = -1;
            try { return (Midway) super.clone(); } finally { size = 0; }
        }

        public int[] buffer() { return new int[size]; } //~ guarantee strong
    }

    static final class AtRest implements Cloneable {
        private int size;

        public AtRest copy() throws CloneNotSupportedException { //~ guarantee nothrow
            AtRest copy = (AtRest) super.clone();
            size = 0;
            return copy;
        }

        public int[] buffer() { return new int[size]; } //~ guarantee nothrow
    }

    static final class MidwayDeepDown implements Cloneable {
        private int size;

        public Object copy() throws CloneNotSupportedException {
            size = -1;
            try { return relay(9); } finally { size = 0; }
        }

        private Object relay(int times) throws CloneNotSupportedException {
            return times > 0 ? relay(times - 1) : super.clone();
        }

        public int[] buffer() { return new int[size]; } //~ guarantee strong
    }

    static class Base implements Cloneable {
        public Object clone() throws CloneNotSupportedException { return super.clone(); } //~ guarantee nothrow
    }

    static final class MidwayByBase extends Base {
        private int size;

        public Object copy() throws CloneNotSupportedException { //~ guarantee nothrow
            size = -1;
            try { return super.clone(); } finally { size = 0; }
        }

        public int[] buffer() { return new int[size]; } //~ guarantee strong
    }

    static final class AtRestByBase extends Base {
        private int size;

        public Object copy() throws CloneNotSupportedException { //~ guarantee nothrow
            size = 0;
            return super.clone();
        }

        public int[] buffer() { return new int[size]; } //~ guarantee nothrow
    }

    static final class MidwayByLibrary extends java.util.ArrayList<String> {
        private int size;

        public Object copy() throws CloneNotSupportedException { //~ guarantee nothrow
            size = -1;
            try { return super.clone(); } finally { size = 0; }
        }

        public int[] buffer() { return new int[size]; } //~ guarantee strong
    }

    static final class AtRestByLibrary extends java.util.ArrayList<String> {
        private int size;

        public Object copy() throws CloneNotSupportedException { //~ guarantee nothrow
            size = 0;
            return super.clone();
        }

        public int[] buffer() { return new int[size]; } //~ guarantee nothrow
    }

    static final class MidwayVirtually implements Cloneable {
        private int size;

        public Object copy() throws CloneNotSupportedException { //~ guarantee nothrow
            size = -1;
            try { return clone(); } finally { size = 0; }
        }

        public int[] buffer() { return new int[size]; } //~ guarantee strong
    }

    static final class AtRestVirtually implements Cloneable {
        private int size;

        public Object copy() throws CloneNotSupportedException { //~ guarantee nothrow
            size = 0;
            return clone();
        }

        public int[] buffer() { return new int[size]; } //~ guarantee nothrow
    }
}
