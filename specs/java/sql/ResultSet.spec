package java.sql;

public interface ResultSet extends AutoCloseable {
    /** Stands for all that has been done to the result. */
    //@ instance ghost int accessed;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    boolean next() throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    boolean wasNull() throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    void close() throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    boolean getBoolean(int column) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    boolean getBoolean(String label) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    int getInt(int column) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    int getInt(String label) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    long getLong(int column) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    long getLong(String label) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    double getDouble(int column) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    double getDouble(String label) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    String getString(int column) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    String getString(String label) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    Object getObject(int column) throws SQLException;

    //@ signals_only SQLException; assignable accessed; guarantees basic;
    Object getObject(String label) throws SQLException;

    //@ signals (SQLException) true; assignable \nothing; guarantees strong;
    //@ covers "getStatement getMetaData findColumn isClosed";
    private void ask();

    //@ signals (SQLException) true; assignable accessed; guarantees basic;
    //@ covers "* !*Stream !*(*Stream*) !*(*Reader*) !*(*Calendar)";
    private void use();
}
