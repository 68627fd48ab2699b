package battleship.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.fleets.FleetFile;
import battleship.formats.input.BadInput;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.Spacing;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Random fleets and logs, written in each form and read back. */
class WrittenFormsTest {
    private static final List<String> NAMED = List.of(
            "{name} {first} {way}",
            "{name} {first}-{last}",
            "{name}: {last} to {first}",
            "{name} ({size}) {first} {w}",
            "{size} {name} {cells}",
            "{first},{last},{name}",
            "{name},{first},{w},{size}",
            "{name} {first} {last} {size}");
    private static final List<String> NAMELESS = List.of(
            "{first} {last}",
            "{first}:{last}",
            "{cells}",
            "{size} {first} {w}",
            "{first} {w} {size}",
            "{size}:{first}:{last}",
            "{first},{last},{size}",
            "{first}\t{size}\t{w}");

    /** A fleet, and the rules that it is legal by. */
    record Sample(Rules rules, Fleet fleet, Random random) {
        Fleet read(String text) {
            return FleetFile.parse(text, Dock.empty(rules));
        }

        String written(String form, String between) {
            List<Ship> ships = new ArrayList<>(fleet.ships());
            Collections.shuffle(ships, random);
            return ships.stream().map(ship -> written(ship, form)).collect(joining(between));
        }

        private String written(Ship ship, String form) {
            CellNames labels = rules.cellNames();
            Cell first = ship.cells().get(0);
            Cell last = Collections.max(ship.cells());
            boolean across = first.row() == last.row();
            return form.replace("{name}", ship.name())
                    .replace("{size}", Integer.toString(ship.cells().size()))
                    .replace("{first}", labels.name(first))
                    .replace("{apart}", labels.name(first).replaceFirst("\\d+", ",$0"))
                    .replace("{last}", labels.name(last))
                    .replace("{cells}", ship.cells().stream().map(labels::name).collect(joining(" ")))
                    .replace("{way}", across ? "right" : "down")
                    .replace("{w}", across ? "H" : "V");
        }

        String drawn(Function<Ship, String> ink, String water, String between, boolean labelled) {
            CellNames labels = rules.cellNames();
            List<List<Cell>> rows = rules.board().rowsFrom(Cell.TOP_LEFT);
            String head = rows.get(0).stream().map(labels::column).collect(joining(between, between, "\n"));
            return (labelled ? head : "")
                    + rows.stream()
                            .map(row -> (labelled ? labels.row(row.get(0)) + between : "")
                                    + row.stream()
                                            .map(cell ->
                                                    fleet.shipAt(cell).map(ink).orElse(water))
                                            .collect(joining(between)))
                            .collect(joining("\n"));
        }
    }

    private static Arbitrary<Sample> samples(Preset... presets) {
        return Arbitraries.of(presets)
                .flatMap(preset -> Arbitraries.longs().map(seed -> {
                    Random random = new Random(seed);
                    Dock dock = Dock.empty(preset.rules());
                    while (!dock.waiting().isEmpty()) {
                        List<Ship> free = dock.waiting().get(0).placements(dock.freeCells());
                        dock = free.isEmpty()
                                ? Dock.empty(preset.rules())
                                : dock.place(free.get(random.nextInt(free.size())))
                                        .orElseThrow();
                    }
                    return new Sample(preset.rules(), dock.placed(), random);
                }));
    }

    @Provide
    Arbitrary<Sample> straight() {
        return samples(Preset.CLASSIC, Preset.TABLETOP, Preset.RUSSIAN, Preset.SOLO_4, Preset.SOLO_6);
    }

    @Provide
    Arbitrary<Sample> classic() {
        return samples(Preset.CLASSIC, Preset.TABLETOP);
    }

    @Provide
    Arbitrary<Sample> any() {
        return samples(Preset.values());
    }

    private static List<List<Cell>> places(Fleet fleet) {
        return fleet.ships().stream().map(Ship::cells).toList();
    }

    @Property(seed = "1", tries = 40)
    void namedShipsAreReadBack(@ForAll("straight") Sample sample) {
        for (String form : NAMED) {
            for (String between : List.of("\n", "; ")) {
                String text = sample.written(form, between);
                assertThat(sample.read(text).ships())
                        .as(text)
                        .hasSameElementsAs(sample.fleet().ships());
            }
        }
    }

    @Property(seed = "2", tries = 40)
    void namelessShipsAreReadBack(@ForAll("straight") Sample sample) {
        List<String> texts = new ArrayList<>();
        NAMELESS.forEach(form -> texts.add(sample.written(form, "\n")));
        texts.add(sample.written("{first}-{last}", ", "));
        texts.add(sample.written("{size} {first} {w}", ";"));
        texts.add("size,letter,number,way\n" + sample.written("{size},{apart},{w}", "\n"));
        texts.add("letter,number,way,length\n" + sample.written("{apart},{w},{size}", "\n"));
        for (String text : texts) {
            assertThat(places(sample.read(text))).as(text).hasSameElementsAs(places(sample.fleet()));
        }
    }

    @Property(seed = "3", tries = 30)
    void anotherEditionsNamesAreReadBack(@ForAll("classic") Sample sample) {
        for (String form : NAMED) {
            String text = sample.written(form, "\n")
                    .replace("Destroyer", "Patrol Boat")
                    .replace("Cruiser", "Destroyer")
                    .replace("Carrier", "Aircraft Carrier");
            assertThat(sample.read(text).ships())
                    .as(text)
                    .hasSameElementsAs(sample.fleet().ships());
        }
    }

    @Property(seed = "4", tries = 40)
    void ourOwnOutputIsReadBack(@ForAll("any") Sample sample) {
        CellNames labels = sample.rules().cellNames();
        String json = Json.write(Json.object().set("ships", FleetJson.ships(sample.fleet(), labels)));
        String page = sample.drawn(ship -> "■", "·", " ", true) + "\n"
                + String.join("\n", FleetFile.print(sample.fleet(), labels));
        for (String text : List.of(json, json.replace(",", ",\n  "), "Pasted:\n" + json, page)) {
            assertThat(sample.read(text)).as(text).isEqualTo(sample.fleet());
        }
    }

    @Property(seed = "5", tries = 60)
    void aPictureIsReadBackOrSaysThatShipsTouch(@ForAll("any") Sample sample, @ForAll boolean labelled) {
        for (String text : List.of(
                sample.drawn(ship -> "X", "O", "", labelled),
                sample.drawn(ship -> "O", "X", " ", labelled),
                sample.drawn(ship -> "x", "", ",", labelled))) {
            try {
                assertThat(places(sample.read(text))).as(text).hasSameElementsAs(places(sample.fleet()));
            } catch (BadInput doubt) {
                assertThat(doubt).as(text).hasMessageContaining("more than one way");
                assertThat(sample.rules().spacing()).isEqualTo(Spacing.MAY_TOUCH);
            }
        }
    }

    @Property(seed = "6", tries = 40)
    void aPictureWithALetterForEachShipIsReadBackWithItsNames(@ForAll("classic") Sample sample) {
        Map<String, String> letters =
                Map.of("Carrier", "A", "Battleship", "B", "Cruiser", "C", "Submarine", "S", "Destroyer", "D");
        String text = sample.drawn(ship -> letters.get(ship.name()), ".", " ", true);
        assertThat(sample.read(text).ships())
                .as(text)
                .hasSameElementsAs(sample.fleet().ships());
    }

    @Property(seed = "7", tries = 12)
    void aNumberedLogIsReadBack(@ForAll("any") Sample sample) {
        Rules rules = sample.rules();
        List<Cell> order = new ArrayList<>(rules.board().cells().stream().toList());
        Collections.shuffle(order, sample.random());
        List<Clue> clues = new ArrayList<>();
        Cells tried = Cells.NONE;
        for (Cell cell : order) {
            clues.add(new Clue(cell, sample.fleet().answer(cell, tried, rules.disclosure())));
            tried = tried.with(cell);
        }
        for (String form : List.of("$1 $2$3 ", "$1 $3$2 ", "$1,$2$3,", "$1,$2,$3,", "Shot $1: $2$3 - ")) {
            String text = clues.stream()
                    .map(clue -> (clues.indexOf(clue) + 1 + " " + clue.text(rules.cellNames()))
                            .replaceFirst("(\\d+) ([A-Z])(\\d+) ", form)
                            .replace("sunk", "hit and sunk"))
                    .collect(joining("\n"));
            assertThat(ShotLogFile.parse(text, rules).clues()).as(form).isEqualTo(clues);
        }
    }
}
