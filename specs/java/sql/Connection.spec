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

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theConnection == this;
      @ assignable \nothing; guarantees strong;
      @ covers "createStatement prepareStatement prepareCall";
      @*/
    private Statement prepare();

    //@ ensures \result != null; assignable \nothing; guarantees strong;
    //@ covers "getMetaData";
    private Object describe();

    //@ signals (SQLException) true; assignable \nothing; guarantees strong;
    //@ covers "get* is* nativeSQL";
    private void ask();

    //@ signals (SQLException) true; assignable accessed; guarantees basic;
    //@ covers "set* rollback releaseSavepoint clearWarnings *Request create*";
    private void use();
}
