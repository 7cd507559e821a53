// Under a required `strong`, a path confirms the change that an exception leaves.
//~ options: --require strong
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;

final class TornState {
    private final AtomicInteger total = new AtomicInteger();
    private int open;

    void halfUndone(Connection connection) throws SQLException { //~ flagged strong
        if (connection == null) return;
        total.incrementAndGet();
        open++;
        try {
            connection.getAutoCommit();
        } catch (SQLException e) {
            total.decrementAndGet();
            throw e;
        }
    }

    void changedLast(Connection connection) throws SQLException { //~ clean
        connection.getAutoCommit();
        open++;
    }
}
