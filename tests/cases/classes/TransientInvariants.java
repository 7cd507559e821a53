// An object that is read from a stream must meet its written invariant, though no constructor runs.
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;

class Forgets implements Serializable {
    private transient int[] cache = new int[1];
    //@ invariant cache != null;

    //@ guarantees nothrow;
    int size() { return cache.length; } //~ failed invariant
}

class ForgetsFinal implements Serializable {
    private final transient int[] cache = new int[1];
    //@ invariant cache != null;

    //@ guarantees nothrow;
    int size() { return cache.length; } //~ failed invariant
}

class NeverWritten {
    private transient int[] cache = new int[1];
    //@ invariant cache != null;

    //@ guarantees nothrow;
    int size() { return cache.length; } //~ proved
}

class AllowsZero implements Serializable {
    private int step = 1;
    private transient int uses;
    //@ invariant step > 0 && uses >= 0;

    //@ ensures \result >= 0;
    int uses() { return uses; } //~ proved
}

class Restores implements Serializable {
    private int size = 1;
    private transient int[] cache = new int[1];
    //@ invariant size > 0 && cache != null && cache.length == size;

    //@ guarantees nothrow;
    int first() { return cache[0]; } //~ proved

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        cache = new int[size];
    }
}

class RestoresWrongly implements Serializable {
    private int size = 1;
    private transient int[] cache = new int[1];
    //@ invariant size > 0 && cache != null && cache.length == size;

    //@ guarantees nothrow;
    int first() { return cache[0]; } //~ failed invariant

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        cache = new int[0];
    }
}

class RestoresTooSoon implements Serializable {
    private int size = 1;
    private transient int copy = 1;
    //@ invariant copy == size;

    //@ ensures \result == 0;
    int difference() { return size - copy; } //~ unknown unsupported

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        copy = size;
        in.defaultReadObject();
    }
}

final class Replaced implements Serializable {
    private transient int[] cache = new int[1];
    //@ invariant cache != null;

    //@ guarantees nothrow;
    int size() { return cache.length; } //~ proved

    private Object readResolve() { return new Replaced(); }
}
