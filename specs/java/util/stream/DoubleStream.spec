package java.util.stream;

public /*@ needs_no_closing @*/ interface DoubleStream extends BaseStream<Double, DoubleStream> { }
