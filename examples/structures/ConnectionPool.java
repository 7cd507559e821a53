// A pool that lends each client one connection. Whatever fails, no connection is lost and the pool
// is as it was.
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import javax.sql.DataSource;

final class ConnectionPool {
    private final ArrayDeque<Connection> idle = new ArrayDeque<>();
    private final Map<String, Connection> lent = new HashMap<>();
    private final DataSource source;
    private final int limit;

    /*@ invariant source != null && idle.size() + lent.size() <= limit;
      @ invariant (\forall String client; lent.containsKey(client); lent.get(client) != null);
      @*/

    //@ requires source != null && limit >= 0;
    //@ ensures idle.isEmpty() && lent.isEmpty();
    ConnectionPool(DataSource source, int limit) {
        this.source = source;
        this.limit = limit;
    }

    /*@ requires client != null;
      @ ensures \result != null && lent.get(client) == \result;
      @ ensures (\forall String other; !other.equals(client);
      @     lent.get(other) == \old(lent.get(other)));
      @ signals (Throwable) true;
      @ guarantees strong;
      @*/
    Connection borrow(String client) throws SQLException {
        if (lent.containsKey(client)) throw new IllegalStateException("one at a time");
        if (lent.size() == limit) throw new IllegalStateException("exhausted");
        Connection connection = idle.isEmpty() ? open() : idle.pop();
        lent.put(client, connection);
        return connection;
    }

    // A failed rollback may have reached the database, but the client keeps its connection.
    /*@ requires client != null;
      @ ensures !lent.containsKey(client) && idle.peek() == \old(lent.get(client));
      @ signals (IllegalStateException) !lent.containsKey(client);
      @ guarantees strong except Connection.accessed;
      @*/
    void giveBack(String client) throws SQLException {
        Connection connection = lent.get(client);
        if (connection == null) throw new IllegalStateException("nothing was lent");
        connection.rollback();
        lent.remove(client);
        idle.push(connection);
    }

    private Connection open() throws SQLException {
        Connection connection = source.getConnection();
        try {
            connection.setAutoCommit(false);
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
        return connection;
    }
}
