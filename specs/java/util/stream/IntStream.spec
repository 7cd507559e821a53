package java.util.stream;

public /*@ needs_no_closing @*/ interface IntStream extends BaseStream<Integer, IntStream> { }
