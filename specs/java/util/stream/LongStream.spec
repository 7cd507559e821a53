package java.util.stream;

public /*@ needs_no_closing @*/ interface LongStream extends BaseStream<Long, LongStream> { }
