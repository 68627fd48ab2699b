package battleship.formats.fleets;

import static battleship.formats.lines.Word.unreadable;

import battleship.formats.lines.Edition;
import battleship.formats.lines.LineFault;
import battleship.formats.lines.Listing;
import battleship.formats.lines.Word;
import battleship.formats.lines.Word.Kind;
import battleship.rules.Limit;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Places the ships of a list, by one edition's names. A line may hold several. */
final class ShipList {
    private static final int MOST_NAMES_TRIED = 4;

    /** What may part two ships, given the words on either side. Each may also lie within one. */
    private static final List<BiPredicate<Word, Word>> BETWEEN_SHIPS = List.of(
            (last, next) -> next.follows(";"),
            (last, next) -> next.follows("}|/"),
            (last, next) -> next.gap().contains(", ") || next.text().equals("AND"),
            (last, next) -> next.follows(","),
            (last, next) -> next.gap().contains(". "),
            (last, next) -> next.is(Kind.SHIP, Kind.ORDINAL) || !next.name().isEmpty(),
            (last, next) -> last.is(Kind.DIRECTION),
            (last, next) -> next.gap().equals(" "));

    private final Listing listing;
    private final Edition edition;
    private final Initials initials;
    private final Dock start;
    private final boolean sizesAreUsual;

    ShipList(Listing listing, Edition edition, Dock start) {
        this.listing = listing;
        this.edition = edition;
        this.start = start;
        initials = new Initials(listing);
        sizesAreUsual = listing.lines.stream().limit(Limit.SHIPS.most()).anyMatch(this::surelyHasSizeAndInitial);
    }

    Dock placed() {
        Dock dock = start;
        for (Listing.Line line : listing.lines) {
            Dock soFar = dock;
            dock = LineFault.at(line.number(), () -> place(line, soFar));
        }
        return dock;
    }

    private boolean surelyHasSizeAndInitial(Listing.Line line) {
        try {
            List<WrittenShip> fitting = WrittenShip.readings(line.words(), initials, start).stream()
                    .filter(this::fits)
                    .toList();
            return !fitting.isEmpty() && fitting.stream().allMatch(WrittenShip::hasSizeAndInitial);
        } catch (RefusedException toldLater) {
            return false;
        }
    }

    private boolean fits(WrittenShip reading) {
        try {
            new ShipFinder(reading, start).ship(edition, reading.directions(initials));
            return true;
        } catch (RefusedException no) {
            return false;
        }
    }

    private Dock place(Listing.Line line, Dock dock) {
        List<Word> words = new ArrayList<>(line.words());
        if (words.size() >= 5
                && Word.count(words, Kind.LETTER, Kind.UNKNOWN) >= words.size() - 1
                && words.stream().skip(1).allMatch(word -> word.text().length() == 1)) {
            throw unreadable(Message.of("place.row-of-picture"));
        }
        // A file asks for no ship in particular, so a cell by itself may be any ship of that size.
        if (line.number() > 0
                && Word.count(words, Kind.CELL) == 1
                && Word.count(words, Kind.CELL, Kind.ORDINAL) == words.size()
                && dock.waiting().stream().anyMatch(type -> Edition.size(type) == 1)) {
            words.add(new Word(Kind.SIZE, "1", "", "1"));
        }
        return first(divisions(words), ships -> {
            Dock soFar = dock;
            for (List<Word> ship : ships) {
                soFar = add(ship(ship, soFar), soFar);
            }
            return soFar;
        });
    }

    /** The ways to divide a line, the likeliest first. A ship of one word is less likely than the line whole. */
    private static List<List<List<Word>>> divisions(List<Word> words) {
        List<List<List<Word>>> divisions = new ArrayList<>(List.of(List.of(words)));
        int whole = 0;
        for (BiPredicate<Word, Word> between : BETWEEN_SHIPS) {
            List<List<Word>> ships = new ArrayList<>();
            int start = 0;
            for (int at = 1; at < words.size() && ships.size() <= Limit.SHIPS.most(); at++) {
                if (between.test(words.get(at - 1), words.get(at))
                        && Word.holdACell(words.subList(Math.max(start, at - 8), at))) {
                    ships.add(words.subList(start, at));
                    start = at;
                }
            }
            ships.add(words.subList(start, words.size()));
            if (ships.size() > 1 && ships.stream().allMatch(Word::holdACell)) {
                boolean likely = ships.stream().allMatch(ship -> ship.size() > 1)
                        && !between.equals(BETWEEN_SHIPS.get(BETWEEN_SHIPS.size() - 1));
                divisions.add(likely ? whole++ : divisions.size(), ships);
            }
        }
        return divisions;
    }

    /** A doubtful name at the start is a name. Elsewhere it is one only if the words make no sense without it. */
    private Ship ship(List<Word> words, Dock dock) {
        List<List<Word>> ways = new ArrayList<>(List.of(words));
        for (int at = 0; at < words.size() && ways.size() <= MOST_NAMES_TRIED; at++) {
            if (!words.get(at).name().isEmpty()) {
                boolean leads =
                        words.subList(0, at).stream().allMatch(word -> word.is(Kind.ORDINAL) || word.isFiller());
                ways.add(leads ? 0 : ways.size(), Word.withName(words, at));
            }
        }
        return first(ways, way -> weighed(WrittenShip.readings(way, initials, dock), dock));
    }

    private Ship weighed(List<WrittenShip> readings, Dock dock) {
        TreeMap<Integer, Set<Ship>> byWeight = new TreeMap<>();
        List<RefusedException> faults = new ArrayList<>();
        for (WrittenShip reading : readings) {
            try {
                Ship ship = new ShipFinder(reading, dock).ship(edition, reading.directions(initials));
                byWeight.computeIfAbsent(reading.weight(ship.cells().size(), sizesAreUsual), weight -> new HashSet<>())
                        .add(ship);
            } catch (RefusedException fault) {
                // A letter that stands apart from its number was more likely meant as a direction.
                faults.add(reading.hasSizeAndInitial() ? 0 : faults.size(), fault);
            }
        }
        if (byWeight.isEmpty()) {
            throw faults.get(0);
        }
        if (byWeight.lastEntry().getValue().size() > 1) {
            throw unreadable(Message.of("place.two-readings"));
        }
        return byWeight.lastEntry().getValue().iterator().next();
    }

    /** A second Destroyer is most likely another edition's, which only its length could have shown. */
    private Dock add(Ship ship, Dock dock) {
        List<String> waiting = dock.waiting().stream().map(ShipType::name).toList();
        if (ship.name().equals("Destroyer")
                && !waiting.contains(ship.name())
                && listing.vocabulary.ships.containsKey(Edition.PATROL_BOAT)
                && !Collections.disjoint(waiting, List.of("Cruiser", "Submarine"))) {
            throw new RefusedException(Reason.NO_SUCH_SHIP.because(Message.of("place.second-destroyer")
                    .with("ship", waiting.contains("Cruiser") ? "Cruiser" : "Submarine")));
        }
        return dock.place(ship).orElseThrow();
    }

    /** The first way that makes sense, or else what is wrong with the first of all. */
    private static <W, T> T first(List<W> ways, Function<W, T> reader) {
        List<RefusedException> faults = new ArrayList<>();
        for (W way : ways) {
            try {
                return reader.apply(way);
            } catch (RefusedException fault) {
                faults.add(fault);
            }
        }
        throw faults.get(0);
    }
}
