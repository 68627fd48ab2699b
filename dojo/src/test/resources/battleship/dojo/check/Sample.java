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
        try (var in = open()) {}
        Map<String, UnaryOperator<Cell>> ways = Map.of("across", Cell::right, "down", Cell::below);
        Map<Cell, Boolean> tried = Map.of(cell, true);
        tried.put(cell, true);
        marks.getOrDefault(cell, false);
        List<Boolean> answers = List.of(true, false);
        System.out.println("sunk: " + String.valueOf(ship.isSunk()) + "-".repeat(3));
        int[] counts = new int[10];
        counts[mask & 1]++;
        for (int count : counts) {}
        Stream.of(line.split(" ")).filter(not(String::isEmpty));
        lines.flatMap(words -> Stream.of(words).filter(known::contains));
        List.of(carrier).stream().flatMap(Ship::cells).filter(tried::contains);
        answers.indexOf(false);
        Stream.generate(this::anyFleet).limit(attempts);
        events.handle(event);
    }

    void varargs(Ship... fleet, String[] argv, int hit) {
        Stream.of(fleet).filter(Ship::isSunk);
        Arrays.asList(argv).stream().anyMatch(known::contains);
        names.get(hit);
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
        try (var in = open()) {} catch (A e) {} finally {} //> TRY
        Runnable inner = () -> new Object() { int z = a ? 1 : 2; }; //> TERNARY
        IntStream.range(0, 3); //> INDEX_RANGE
        java.util.stream.LongStream.rangeClosed(0, 3); //> INDEX_RANGE
        apply(IntStream::range); //> INDEX_RANGE
        Arrays.setAll(cells, i -> i); //> INDEX_RANGE
        Stream.iterate(0, i -> i < 3, /* next */ i -> i + 1); //> LOOP INDEX_RANGE
    }

    void disguised() {
        Map<Boolean, String> table; //> BOOLEAN_KEY
        Map.of(true, "hit", false, "miss"); //> BOOLEAN_KEY
        m.put(true, "hit"); //> BOOLEAN_KEY
        m.put(Boolean.TRUE, "hit"); //> BOOLEAN_KEY
        Map.ofEntries(entry(false, "miss")); //> BOOLEAN_KEY
        m.get(ships.contains(c)); //> BOOLEAN_KEY
        m.get("" + (a > b)); //> BOOLEAN_KEY
        var hit = !ships.isEmpty();
        m.get(String.valueOf(hit)); //> BOOLEAN_KEY
        m.get(afloat()); //> BOOLEAN_KEY
        Answer.valueOf(Boolean.toString(hit).toUpperCase()); //> BOOLEAN_KEY
        x = words[Boolean.compare(hit, false)]; //> BOOLEAN_KEY
        Boolean.compare(a, b); //> BOOLEAN_NUMBER
        cells.collect(partitioningBy(Cell::isHit)); //> BOOLEAN_KEY
        Collections.singleton(c).stream().filter(tried::contains); //> FILTER_OF_ONE
        Arrays.asList(c).stream().map(Cell::row).filter(rows::contains); //> FILTER_OF_ONE
        Arrays.stream(new Cell[] {c}).filter(tried::contains); //> FILTER_OF_ONE
        java.util.stream.Stream.of(c).filter(tried::contains); //> FILTER_OF_ONE
        var only = Set.of(c);
        only.stream().filter(tried::contains); //> FILTER_OF_ONE
        for (int i : new int[n]) {} //> INDEX_RANGE
        for (char c : "x".repeat(n).toCharArray()) {} //> INDEX_RANGE
        Collections.nCopies(n, 0).forEach(this::step); //> INDEX_RANGE
        Arrays.stream(new int[n]).map(this::step); //> INDEX_RANGE
        var blanks = new Object[n];
        for (Object blank : blanks) {} //> INDEX_RANGE
        Stream.generate(() -> 0).limit(n); //> INDEX_RANGE
        new ArrayList<>(List.of(c)).removeIf(tried::contains); //> FILTER_OF_ONE
        Map.of("true", "hit", "false", "miss"); //> BOOLEAN_KEY
        List.of(false, true).indexOf(ships.contains(c)); //> BOOLEAN_KEY
        future.exceptionally(failure -> "miss"); //> HIDDEN_TRY
        future.handle((value, failure) -> "miss"); //> HIDDEN_TRY
        supplyAsync(this::parse).handle(this::either); //> HIDDEN_TRY
        Stream.of(shot).filter(tried::contains); //> FILTER_OF_ONE
        Optional.of(shot).filter(tried::contains); //> FILTER_OF_ONE
        Stream.ofNullable(ship).anyMatch(Ship::isSunk); //> FILTER_OF_ONE
        Stream.of(size(a, b)).filter(size -> size > 5); //> FILTER_OF_ONE
        List.of(ship).stream().takeWhile(Ship::isSunk); //> FILTER_OF_ONE
        seats.filter(seat::equals); //> SEARCH_FOR_KNOWN
        seats.filter(move.seat()::equals); //> SEARCH_FOR_KNOWN
        Map.of("dumb", DUMB).getOrDefault(term, TERMINAL); //> TABLE_OF_ONE
        Collections.singletonMap("dumb", DUMB).getOrDefault(term, TERMINAL); //> TABLE_OF_ONE
        screens.forEach(visited -> { /* nothing */ }); //> STREAM_LOOP
        answers.reduce(Boolean::logicalAnd); //> BIT_LOGIC
        hits.limit(1).count(); //> SIZE_TEST
        ships.skip(1).findAny(); //> SIZE_TEST
        Stream.iterate(-1, i -> i + 1); //> INDEX_RANGE
        IntStream.iterate(start, i -> i + 1); //> INDEX_RANGE
        Stream.iterate(bow, Cell::next).limit(3); //> COUNTING
        Stream.iterate(game, Game::next).takeWhile(Game::isOn); //> STREAM_LOOP
        boolean both = a & b; //> BIT_LOGIC
        both &= a | b; //> BIT_LOGIC
        both |= a ^ b; //> BIT_LOGIC
        both = shape instanceof Square square; //> TYPE_TEST
        assert both; //> ASSERT
    }

    abstract boolean afloat();

    String answer(boolean struck) {
        return words.get(struck); //> BOOLEAN_KEY
    }
}
