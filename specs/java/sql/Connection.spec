package java.sql;

public interface Connection extends AutoCloseable {
    /** Stands for all that has been done through the connection. */
    //@ instance ghost int accessed;

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theConnection == this;
      @ assignable \nothing; guarantees strong;
      @*/
    Statement createStatement() throws SQLException;

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theConnection == this;
      @ assignable \nothing; guarantees strong;
      @*/
    PreparedStatement prepareStatement(String sql) throws SQLException;

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theConnection == this;
      @ assignable \nothing; guarantees strong;
      @*/
    PreparedStatement prepareStatement(String sql, int keys) throws SQLException;

    //@ signals_only SQLException; assignable \nothing; guarantees strong;
    boolean getAutoCommit() throws SQLException;

    //@ signals_only SQLException; assignable \nothing; guarantees strong;
    boolean isClosed() throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void setAutoCommit(boolean isOn) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void commit() throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void rollback() throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void close() throws SQLException;
}
