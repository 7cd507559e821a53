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
}
