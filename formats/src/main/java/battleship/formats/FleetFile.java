package battleship.formats;

import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.notation.PlacementNotation;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A fleet as a list of ships, as a picture of the board, or as the JSON that {@code fleet --json} prints. */
public final class FleetFile {
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"");
    private static final Pattern ONE_CELL = Pattern.compile("[^\\p{L}\\w]*+\\p{L}\\d++\\W*+");

    private FleetFile() {}

    public static Fleet parse(String text, Dock empty) {
        if (JSON.matcher(text).lookingAt()) {
            return fromJson(text.strip(), empty);
        }
        Optional<Picture> picture = Picture.find(text, empty.rules());
        return picture.isPresent() ? withPicture(text, picture.get(), empty) : listed(text, empty);
    }

    public static List<String> print(Fleet fleet, CellNames labels) {
        return fleet.ships().stream()
                .map(ship -> ship.name() + " "
                        + ship.cells().stream().map(labels::name).collect(joining(" ")))
                .toList();
    }

    private static Fleet withPicture(String text, Picture picture, Dock empty) {
        Fleet fleet;
        try {
            // On a small board, a list can look like a picture.
            fleet = listed(text, empty);
        } catch (BadInput notAList) {
            if (Listing.of(picture.otherLines(), key -> false).lines().isEmpty()) {
                return PicturedFleet.read(picture.marks(empty), empty);
            }
            fleet = listed(picture.otherLines(), empty);
        }
        checkAgainst(picture, fleet, empty);
        return fleet;
    }

    private static Fleet listed(String text, Dock empty) {
        Listing listing = Listing.of(text, key -> false);
        List<String> keys = listing.lines().stream().map(Listing.Line::key).toList();
        String file = String.join("\n", keys);
        Optional<SizeColumn> sizes = SizeColumn.shownBy(keys);
        Dock dock = empty;
        for (Listing.Line line : listing.lines()) {
            PlacementNotation notation = new PlacementNotation(dock, file);
            boolean dotsWait =
                    dock.waiting().stream().anyMatch(type -> type.shape().size() == 1);
            dock = line.read(key -> {
                String unnumbered = key.replaceFirst("^#\\d+ ", "");
                String ships = sizes.map(column -> column.explain(unnumbered)).orElse(unnumbered);
                // A file asks for no ship in particular, so a cell by itself may be any ship of that size.
                return notation.place(dotsWait && ONE_CELL.matcher(ships).matches() ? ships + " SIZE 1" : ships);
            });
        }
        return dock.launch().match(fleet -> fleet, missing -> {
            throw new BadInput(listing.withTitle(missing.sentence()));
        });
    }

    /** {@code fleet} prints a picture and a list. If only one of them was edited, nobody can say which is meant. */
    private static void checkAgainst(Picture picture, Fleet listed, Dock empty) {
        Cells drawn;
        try {
            drawn = PicturedFleet.shipCells(picture.marks(empty), empty).orElse(listed.cells());
        } catch (BadInput onlyAnOrnament) {
            return;
        }
        Optional<Cell> stray = drawn.without(listed.cells()).stream().findFirst();
        if (stray.isPresent()) {
            throw new BadInput(Message.of("fleet-file.picture-and-list")
                    .with("cell", empty.rules().cellNames().name(stray.get())));
        }
    }

    private static Fleet fromJson(String text, Dock empty) {
        long fleets = text.lines().filter(line -> line.startsWith("{\"ships\"")).count();
        if (fleets > 1) {
            throw new BadInput(Message.of("fleet-file.several-fleets").with("count", fleets));
        }
        Fields fields = new Fields(Json.readObject(text.startsWith("[") ? "{\"ships\":" + text + "}" : text));
        // No ship's name holds a colon, so none of a name can be taken for a cell.
        List<String> ships = fields.objects("ships", Message.of("expected.ships")).stream()
                .map(ship -> ship.text("name") + ": " + String.join(" ", ship.texts("cells")))
                .toList();
        String file = Text.key(String.join(" ", ships));
        Dock dock = empty;
        for (String ship : ships) {
            dock = fields.accepted("ships", new PlacementNotation(dock, file).place(ship));
        }
        return fields.accepted("ships", dock.launch());
    }
}
