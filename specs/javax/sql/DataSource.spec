package javax.sql;

import java.sql.Connection;
import java.sql.SQLException;

public interface DataSource {
    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees strong;
    Connection getConnection() throws SQLException;

    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees strong;
    Connection getConnection(String user, String password) throws SQLException;
}
