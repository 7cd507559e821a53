package java.sql;

public interface PreparedStatement extends Statement {
    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result == theResults;
      @ assignable theResults, accessed, theConnection.accessed; guarantees basic;
      @*/
    ResultSet executeQuery() throws SQLException;

    //@ signals_only SQLException; assignable accessed, theConnection.accessed; guarantees basic;
    int executeUpdate() throws SQLException;

    //@ signals_only SQLException; assignable accessed, theConnection.accessed; guarantees basic;
    boolean execute() throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void setBoolean(int index, boolean value) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void setInt(int index, int value) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void setLong(int index, long value) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void setDouble(int index, double value) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void setString(int index, String value) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void setObject(int index, Object value) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void setNull(int index, int type) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void addBatch() throws SQLException;
}
