package java.util.stream;

public /*@ needs_no_closing @*/ interface Stream<T> extends BaseStream<T, Stream<T>> { }
