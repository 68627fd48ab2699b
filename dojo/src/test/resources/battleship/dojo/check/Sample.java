import static java.util.stream.LongStream.rangeClosed; //> INDEX_RANGE
import static java.util.stream.IntStream.*; //> COUNTING

/** if (a && b) { try { x ? y : z } } 🚢 */
class Sample<T extends List<? extends Map<?, ? super T>> & Comparable<T>> {
    String text = "if (a || b) \" ? : é" + '?' + """
            while (true) { switch (x) {} } "" && 🚢
            """;

    void allowed(List<?> things, boolean iffy) {
        for (Object thing : things) {
            thing.ifPresent(this::tryAgain).range(1, 2).filter(x -> !iffy);
        }
        Stream.of(Kind.values()).filter(Kind::isBig).skip(1).findFirst();
        Stream.of(a, b).filter(x);
        Stream.concat(Stream.of(carrier), others).filter(not(seat::equals)).limit(shots);
        Map<Command, Supplier<Screen>> commands = Map.of();
        Map<String, Word> words = Map.of(a, HIT, b, MISS);
        screens.forEach(screen -> { screen.show(); });
        Stream.iterate(first, Screen::next);
    }

    void banned() {
        if (a) { //> IF
        } else if (a && b) { //> IF SHORT_CIRCUIT
        }
        int x = a
                || b //> SHORT_CIRCUIT
                ? 1 //> TERNARY
                : 2;
        switch (x) { case 1: break; } //> SWITCH
        int y = switch (shape) { //> SWITCH
            case Square(int side) when side > 1 -> 1;
            default -> 2;
        };
        while (true) {} //> LOOP
        do {} while (a); //> LOOP
        for (int i = 0; i < 3; i++) {} //> COUNTED_FOR
        for (;;) {} //> COUNTED_FOR
        try { go(); } catch (A | B e) {} //> TRY
        try (var in = open()) {} //> TRY
        Runnable inner = () -> new Object() { int z = a ? 1 : 2; }; //> TERNARY
        IntStream.range(0, 3); //> INDEX_RANGE
        java.util.stream.LongStream.rangeClosed(0, 3); //> INDEX_RANGE
        apply(IntStream::range); //> INDEX_RANGE
        Arrays.setAll(cells, i -> i); //> INDEX_RANGE
        Stream.iterate(0, i -> i < 3, /* next */ i -> i + 1); //> LOOP
    }

    void disguised() {
        Map<Boolean, String> table; //> BOOLEAN_KEY
        Map.of(true, "hit", false, "miss"); //> BOOLEAN_KEY
        Boolean.compare(a, b); //> BOOLEAN_KEY
        cells.collect(partitioningBy(Cell::isHit)); //> BOOLEAN_KEY
        Stream.of(shot).filter(tried::contains); //> FILTER_OF_ONE
        Optional.of(shot).filter(tried::contains); //> FILTER_OF_ONE
        Stream.ofNullable(ship).anyMatch(Ship::isSunk); //> FILTER_OF_ONE
        Stream.of(size(a, b)).filter(size -> size > 5); //> FILTER_OF_ONE
        List.of(ship).stream().takeWhile(Ship::isSunk); //> FILTER_OF_ONE
        seats.filter(seat::equals); //> SEARCH_FOR_KNOWN
        seats.filter(move.seat()::equals); //> SEARCH_FOR_KNOWN
        Map.of("dumb", DUMB).getOrDefault(term, TERMINAL); //> TABLE_OF_ONE
        Map.of(1, () -> one()).get(count); //> TABLE_OF_ONE
        Collections.singletonMap("dumb", DUMB); //> TABLE_OF_ONE
        Map<String, Supplier<Screen>> commands; //> TABLE_OF_CODE
        Map<Integer, Runnable> byCount; //> TABLE_OF_CODE
        screens.forEach(visited -> { /* nothing */ }); //> STREAM_LOOP
        answers.reduce(Boolean::logicalAnd); //> BOOLEAN_KEY
        hits.limit(1).count(); //> SIZE_TEST
        ships.skip(1).findAny(); //> SIZE_TEST
        Stream.iterate(-1, i -> i + 1); //> COUNTING
        IntStream.iterate(start, i -> i + 1); //> COUNTING
        Stream.iterate(bow, Cell::next).limit(3); //> COUNTING
        Stream.iterate(game, Game::next).takeWhile(Game::isOn); //> STREAM_LOOP
        boolean both = a & b; //> BIT_LOGIC
        both &= a | b; //> BIT_LOGIC BIT_LOGIC
        both |= a ^ b; //> BIT_LOGIC BIT_LOGIC
        both = shape instanceof Square square; //> TYPE_TEST
        assert both; //> ASSERT
    }
}
