package java.sql;

public interface Statement extends AutoCloseable {
    //@ instance ghost final closer Connection theConnection;

    /** Its current result, which closes with it. */
    //@ instance ghost wrapped ResultSet theResults;

    /** Stands for all that has been done to the statement. */
    //@ instance ghost int accessed;

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result == theResults;
      @ assignable theResults, accessed, theConnection.accessed; guarantees basic;
      @*/
    ResultSet executeQuery(String sql) throws SQLException;

    //@ signals_only SQLException; assignable accessed, theConnection.accessed; guarantees basic;
    int executeUpdate(String sql) throws SQLException;

    //@ signals_only SQLException; assignable accessed, theConnection.accessed; guarantees basic;
    boolean execute(String sql) throws SQLException;

    //@ signals_only SQLException; assignable accessed, theConnection.accessed; guarantees basic;
    int[] executeBatch() throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void addBatch(String sql) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void close() throws SQLException;

    //@ signals (SQLException) true; assignable accessed, theConnection.accessed; guarantees basic;
    //@ covers "execute* !executeQuery cancel";
    private void run();

    // The streams that a statement is given are read at a time of the driver's choosing.
    //@ signals (SQLException) true; assignable accessed; guarantees basic;
    /*@ covers "get* set* is* clear* register* wasNull closeOnCompletion",
      @     "!*Stream !*(*Stream*) !*(*Reader*) !*(*Calendar)";
      @*/
    private void use();
}
