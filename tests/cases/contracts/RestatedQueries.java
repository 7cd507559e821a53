// The library's `pure` on `equals` binds no override, even through an interface that declares it
// again. A user's `pure` does.
class RestatedQueries {
    interface Restating {
        boolean equals(Object other);
    }

    static class Counting implements Restating {
        int calls;

        //@ ensures !\result;
        public boolean equals(Object other) { calls++; return false; } //~ proved
    }

    static class Inheriting implements Restating {}

    interface Demanding {
        /*@ pure @*/ boolean equals(Object other);
    }

    static class AlsoCounting implements Demanding {
        int calls;

        public boolean equals(Object other) { calls++; return false; } //~ failed frame
    }
}
