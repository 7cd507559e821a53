package shop;

import java.io.FileInputStream;
import java.util.HashSet;
import lombok.*;
import lombok.experimental.SuperBuilder;
import lombok.extern.java.Log;

/** A method whose name starts with `not` fails. The others that have a contract are proved. */
@Log
public class Shop {
    static int reads;

    static { log.info("open"); }

    @Data @With @Builder @NoArgsConstructor @AllArgsConstructor
    static class Item {
        private int price;
        @NonNull private String name;
    }

    @Getter @Builder
    static class Order {
        @Builder.Default private int count = 1;
    }

    @Getter @SuperBuilder
    static class Party { private int number; }

    @SuperBuilder
    static class Customer extends Party { private int credit; }

    @Getter @RequiredArgsConstructor
    enum Size {
        SMALL(1), LARGE(2);

        private final int code;
    }

    @EqualsAndHashCode
    static class Watched {
        private int value;

        int getValue() { return reads++; }
    }

    @Data
    class Shelf { private int height; }

    //@ guarantees nothrow;
    static void logs() { log.fine("hello"); }

    //@ ensures \result == 3;
    static int set() {
        Item item = new Item();
        item.setPrice(3);
        return item.getPrice();
    }

    //@ guarantees nothrow;
    static void notNamed() { new Item().setName(null); }

    //@ ensures \result == 2;
    static int copied() { return new Item(1, "a").withPrice(2).getPrice(); }

    //@ ensures \result == 9;
    static int built() { return Item.builder().price(9).name("a").build().getPrice(); }

    //@ guarantees nothrow;
    static Item notBuilt() { return Item.builder().price(9).build(); }

    //@ ensures \result == 1;
    static int byDefault() { return Order.builder().build().getCount(); }

    //@ ensures \result == 1;
    static int notByDefault() { return Order.builder().count(0).build().getCount(); }

    //@ ensures \result == 2;
    static int inherited() { return Customer.builder().number(2).credit(1).build().getNumber(); }

    //@ guarantees nothrow;
    static int code() { return Size.LARGE.getCode(); }

    //@ ensures reads == \old(reads); signals_only Throwable;
    static void notOnlyHashed() { new HashSet<Object>().add(new Watched()); }

    //@ ensures \result == 1; guarantees nothrow;
    int inner() {
        Shelf shelf = new Shelf();
        shelf.setHeight(1);
        return shelf.getHeight();
    }

    @SneakyThrows
    private static void probe() { new FileInputStream("a").close(); }

    //@ signals_only RuntimeException, Error;
    static void notUnchecked() { probe(); }
}
