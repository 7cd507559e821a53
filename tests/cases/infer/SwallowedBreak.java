// An exception from `risky` leaves `depth == 0` broken, and a caller that catches it returns so.
class SwallowedBreak {
    private int depth;

    public void risky(RuntimeException failure) { //~ guarantee noleak
        depth = 1;
        if (failure != null) throw failure;
        depth = 0;
    }

    public void caught(int turns, RuntimeException failure) { //~ guarantee nothrow
        if (turns > 0) caught(turns - 1, failure);
        else try { risky(failure); } catch (RuntimeException ignored) { }
    }

    public void discarded(int turns, RuntimeException failure) { //~ guarantee nothrow
        if (turns > 0) discarded(turns - 1, failure);
        else try { risky(failure); } finally { return; }
    }

    public void passedOn(int turns, RuntimeException failure) { //~ guarantee noleak
        if (turns > 0) passedOn(turns - 1, failure);
        else try { risky(failure); } finally { turns = 0; }
    }

    public int afterCatch(RuntimeException failure) { //~ guarantee noleak
        int before = depth;
        try { caught(3, failure); } catch (Throwable thrown) { return before; }
        return 1 / (1 - depth);
    }

    public int afterJump(RuntimeException failure) { //~ guarantee noleak
        int before = depth;
        try { discarded(3, failure); } catch (Throwable thrown) { return before; }
        return 1 / (1 - depth);
    }

    // It may be entered with `depth == 1`, after an earlier call has thrown.
    public int afterNeither(RuntimeException failure) { //~ guarantee noleak
        int before = depth;
        try { passedOn(3, failure); } catch (Throwable thrown) { return before; }
        return 1 / (1 - depth);
    }
}

// Here no exception breaks the clause, so it holds after every call, however that ends.
class NothingToSwallow {
    private int depth;

    public void careful(RuntimeException failure) { //~ guarantee strong
        depth = 1;
        try { if (failure != null) throw failure; } finally { depth = 0; }
    }

    public void caught(int turns, RuntimeException failure) { //~ guarantee nothrow
        if (turns > 0) caught(turns - 1, failure);
        else try { careful(failure); } catch (RuntimeException ignored) { }
    }

    public int afterCatch(RuntimeException failure) { //~ guarantee nothrow
        int before = depth;
        caught(3, failure);
        return before / (1 - depth);
    }
}
