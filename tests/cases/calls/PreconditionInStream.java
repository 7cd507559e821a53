// The pipeline calls share() with 0, which its precondition forbids.
import java.util.stream.IntStream;

class PreconditionInStream {
    //@ requires parts > 0;
    //@ guarantees nothrow;
    static int share(int parts) { //~ proved
        return 100 / parts;
    }

    //@ signals (Throwable) true;
    static int total() { //~ unknown limit
        return IntStream.range(0, 3).map(PreconditionInStream::share).sum();
    }

    //@ guarantees nothrow;
    static int totalByHand() { //~ proved
        return share(1) + share(2);
    }
}
