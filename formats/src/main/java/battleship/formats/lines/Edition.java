package battleship.formats.lines;

import battleship.formats.lines.Word.Kind;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.ShipType;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a file's names for ships mean, if it follows one edition of the game. A Croiseur has 3 cells on our screens, and
 * 4 in a French box.
 */
public final class Edition {
    public static final String PATROL_BOAT = "PATROL BOAT";
    private static final Map<String, Integer> OURS = Map.of();
    private static final Map<String, Integer> WITH_A_PATROL_BOAT = sizes("DESTROYER=3");
    private static final Map<String, Integer> FRENCH =
            sizes("PORTE-AVIONS=5,CROISEUR=4,CONTRE-TORPILLEUR=3,SOUS-MARIN=3,TORPILLEUR=2");
    private static final List<Map<String, Integer>> FOREIGN = List.of(
            FRENCH,
            sizes("SCHLACHTSCHIFF=5,KREUZER=4,ZERSTÖRER=3,U-BOOT=2"),
            sizes("FLUGZEUGTRÄGER=5,SCHLACHTSCHIFF=4,ZERSTÖRER=3,U-BOOT=3,PATROUILLENBOOT=2,SCHNELLBOOT=2"));

    private final Vocabulary vocabulary;

    /** The first line of each name in the file. */
    private final Map<String, Integer> named;

    /** One table of sizes; or every one, for a file that follows none and says the sizes itself. */
    private final List<Map<String, Integer>> tables;

    private Edition(Vocabulary vocabulary, Map<String, Integer> named, List<Map<String, Integer>> tables) {
        this.vocabulary = vocabulary;
        this.named = named;
        this.tables = tables;
    }

    static void teachEnglish(Vocabulary vocabulary) {
        alias(vocabulary, "AIRCRAFT CARRIER", "CARRIER", "CARRIER", 5);
        alias(vocabulary, "BATTLE SHIP", "BATTLESHIP", "BATTLESHIP", 4);
        alias(vocabulary, "SUB", "SUBMARINE", "SUBMARINE", 3);
        for (String spelling : List.of(PATROL_BOAT, "PATROL", "PT BOAT")) {
            alias(vocabulary, spelling, PATROL_BOAT, "DESTROYER", 2);
        }
    }

    static void teachOthers(Vocabulary vocabulary) {
        for (Map<String, Integer> table : foreignTables(vocabulary)) {
            for (String name : table.keySet()) {
                vocabulary.learnName(name, name, null, table.equals(FRENCH) ? "fr" : "de");
            }
        }
    }

    /**
     * Reads a file by the edition that its names and cells allow, and asks for a size if two allow it.
     *
     * @param shown names that mean our ships whatever other editions say, because a screen has just shown them
     * @param isPossible whether a reading could be true. If none could, the first is given, for its fault to be told
     */
    public static <T> T settle(
            Listing listing, Set<String> shown, Function<Edition, T> reader, Predicate<T> isPossible) {
        Map<String, Integer> named = new LinkedHashMap<>();
        for (Listing.Line line : listing.lines) {
            for (Word word : line.words()) {
                if (word.is(Kind.SHIP)) {
                    named.putIfAbsent(word.meaning(), line.number());
                }
            }
        }
        List<Edition> editions = allowedBy(named, shown, listing.vocabulary);
        List<T> readings = new ArrayList<>();
        Edition chosen = null;
        LineFault furthest = null;
        for (Edition edition : editions) {
            if (edition.tables.size() > 1 && !readings.isEmpty()) {
                break;
            }
            T reading;
            try {
                reading = reader.apply(edition);
            } catch (LineFault fault) {
                furthest = furthest == null || fault.line > furthest.line ? fault : furthest;
                continue;
            }
            boolean possible = editions.size() <= 2 || isPossible.test(reading);
            if (possible && chosen != null) {
                chosen.requireSameSizes(edition);
            }
            readings.add(possible && chosen == null ? 0 : readings.size(), reading);
            chosen = possible && chosen == null ? edition : chosen;
        }
        if (readings.isEmpty() && furthest != null) {
            throw furthest;
        }
        return readings.get(0);
    }

    /**
     * The ships that a name may mean, the likeliest first.
     *
     * @param sized whether the line itself tells the ship's size, by a number or by its cells
     */
    public List<ShipType> ships(String name, boolean sized) {
        List<ShipType> ships = new ArrayList<>();
        for (Map<String, Integer> table : !sized && vocabulary.isOwn(name) ? tables.subList(0, 1) : tables) {
            ships.addAll(ships(name, table));
            if (tables.size() > 1 && differs(name, table)) {
                ships.addAll(straight(vocabulary, table.getOrDefault(name, 0)));
            }
        }
        for (ShipType other : ships) {
            if (!sized && size(other) != size(ships.get(0))) {
                throw Word.unreadable(whichSize(name, ships.get(0), other));
            }
        }
        return ships;
    }

    /** Those of a name's ships that have the size that was written beside it. There must be one. */
    public static List<ShipType> ofSize(int size, List<ShipType> named) {
        List<ShipType> ships = named.stream().filter(ship -> size(ship) == size).toList();
        if (ships.isEmpty()) {
            throw new RefusedException(Reason.WRONG_SHAPE.because(Message.of("place.wrong-size")
                    .with("ship", named.get(0).name())
                    .with("size", size(named.get(0)))
                    .with("given", size)));
        }
        return ships;
    }

    public static int size(ShipType ship) {
        return ship.shape().size();
    }

    private List<ShipType> ships(String name, Map<String, Integer> table) {
        List<ShipType> ships = new ArrayList<>();
        if (differs(name, table)) {
            ships.addAll(straight(vocabulary, table.getOrDefault(name, 0)));
            for (String other : named.keySet()) {
                if (!differs(other, table)) {
                    ships.remove(vocabulary.ships.get(other));
                }
            }
        }
        ShipType usual = vocabulary.ships.get(name);
        if (ships.isEmpty() && usual != null) {
            return List.of(usual);
        }
        return ships.isEmpty() ? straight(vocabulary, table.getOrDefault(name, 0)) : ships;
    }

    /** The rule set's own names mean its own ships, but for the Destroyer of 3 that sails with a Patrol Boat. */
    private boolean differs(String name, Map<String, Integer> table) {
        Integer size = table.get(name);
        ShipType usual = vocabulary.ships.get(name);
        return size != null
                && (usual == null || size(usual) != size)
                && (!vocabulary.isOwn(name) || table.equals(WITH_A_PATROL_BOAT));
    }

    private void requireSameSizes(Edition other) {
        named.forEach((name, line) -> {
            ShipType mine = ships(name, true).get(0);
            ShipType theirs = other.ships(name, true).get(0);
            if (size(mine) != size(theirs)) {
                throw LineFault.unreadable(line, whichSize(name, mine, theirs));
            }
        });
    }

    private static Message whichSize(String name, ShipType one, ShipType other) {
        return Message.of("file.which-size")
                .with("name", Text.shortened(name))
                .with("one", size(one))
                .with("other", size(other));
    }

    /** The editions that have all of these names, and last the mixture of all. */
    private static List<Edition> allowedBy(Map<String, Integer> named, Set<String> shown, Vocabulary vocabulary) {
        boolean patrols = vocabulary.ships.containsKey(PATROL_BOAT) && !vocabulary.isOwn(PATROL_BOAT);
        List<Map<String, Integer>> tables = new ArrayList<>();
        tables.add(patrols && named.containsKey(PATROL_BOAT) ? WITH_A_PATROL_BOAT : OURS);
        tables.addAll(foreignTables(vocabulary));
        List<Edition> editions = new ArrayList<>();
        if (vocabulary.ships.keySet().containsAll(named.keySet())) {
            editions.add(new Edition(vocabulary, named, List.of(tables.get(0))));
        }
        List<String> foreign = new ArrayList<>(named.keySet());
        foreign.removeIf(vocabulary::isOwn);
        for (Map<String, Integer> table : tables) {
            if (!shown.containsAll(foreign) && table.keySet().containsAll(foreign)) {
                editions.add(new Edition(vocabulary, named, List.of(table)));
            }
        }
        tables.add(patrols ? WITH_A_PATROL_BOAT : OURS);
        editions.add(new Edition(vocabulary, named, tables));
        return editions;
    }

    /** They say nothing of a fleet that lacks one of their sizes. */
    private static List<Map<String, Integer>> foreignTables(Vocabulary vocabulary) {
        for (int size : FRENCH.values()) {
            if (straight(vocabulary, size).isEmpty()) {
                return List.of();
            }
        }
        return FOREIGN;
    }

    private static List<ShipType> straight(Vocabulary vocabulary, int size) {
        List<ShipType> ships = new ArrayList<>(vocabulary.rules.shipTypes());
        ships.removeIf(ship -> size(ship) != size || ship.shape().bounds().columns() > 1);
        return ships;
    }

    private static void alias(Vocabulary vocabulary, String spelling, String name, String ownName, int size) {
        ShipType ship = vocabulary.ships.get(ownName);
        if (straight(vocabulary, size).contains(ship) && Collections.frequency(vocabulary.rules.fleet(), ship) == 1) {
            vocabulary.learnName(spelling, name, ship, "");
        }
    }

    private static Map<String, Integer> sizes(String table) {
        Map<String, Integer> sizes = new HashMap<>();
        for (String entry : table.split(",", -1)) {
            sizes.put(entry.substring(0, entry.length() - 2), entry.charAt(entry.length() - 1) - '0');
        }
        return sizes;
    }
}
