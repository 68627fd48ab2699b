package battleship.formats.fleets;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.lines.Edition;
import battleship.formats.lines.LineFault;
import battleship.formats.lines.Listing;
import battleship.formats.lines.Vocabulary;
import battleship.formats.pictures.Picture;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A fleet as a list of ships, as a picture of the board, or as the JSON that {@code fleet --json} prints. */
public final class FleetFile {
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"");

    private FleetFile() {}

    /** For a text whose titles and comments nobody needs to hear of. */
    public static Fleet parse(String text, Dock empty) {
        return parse(text, empty, skipped -> {});
    }

    /** Hands over a sentence for each title, comment or note that it skips. */
    public static Fleet parse(String text, Dock empty, Consumer<Message> skipped) {
        if (JSON.matcher(text).lookingAt()) {
            return fromJson(text.strip(), empty);
        }
        List<String> lines = text.lines().toList();
        try {
            Optional<Picture> picture = Picture.find(lines, empty.rules());
            return picture.isPresent()
                    ? withPicture(lines, picture.get(), empty, skipped)
                    : listed(Listing.of(lines, empty), empty, skipped);
        } catch (LineFault fault) {
            throw new BadInput(fault.refusal().sentence());
        }
    }

    /** The dock with the ships of a line that was typed at the prompt, where the screen has given them names. */
    public static Verdict<Dock> place(String line, Dock dock) {
        Set<String> shown = dock.rules().shipTypes().stream()
                .map(ship -> Vocabulary.nameIn(Language.ofReader(), ship))
                .collect(toSet());
        return placed(List.of(line), shown, dock);
    }

    public static List<String> print(Fleet fleet, CellNames labels) {
        return fleet.ships().stream()
                .map(ship -> ship.name() + " "
                        + ship.cells().stream().map(labels::name).collect(joining(" ")))
                .toList();
    }

    private static Verdict<Dock> placed(List<String> typed, Set<String> shown, Dock dock) {
        try {
            return Verdict.accept(placed(Listing.typed(typed, dock), shown, dock));
        } catch (LineFault fault) {
            return Verdict.refuse(fault.refusal());
        }
    }

    private static Dock placed(Listing listing, Set<String> shown, Dock dock) {
        return Edition.settle(listing, shown, edition -> new ShipList(listing, edition, dock).placed(), any -> true);
    }

    private static Fleet listed(Listing listing, Dock empty, Consumer<Message> skipped) {
        Fleet fleet = placed(listing, Set.of(), empty).launch().match(whole -> whole, missing -> {
            throw new BadInput(listing.withTitle(missing.sentence()));
        });
        listing.skipped().forEach(skipped);
        return fleet;
    }

    private static Fleet withPicture(List<String> lines, Picture picture, Dock empty, Consumer<Message> skipped) {
        Listing around = Listing.of(picture.otherLines(), empty);
        try {
            Fleet fleet = around.lines.isEmpty()
                    ? PicturedFleet.read(picture.marks(empty), empty)
                    : listed(around, empty, told -> {});
            checkAgainst(picture, fleet, empty, skipped);
            around.skipped().forEach(skipped);
            return fleet;
        } catch (BadInput | LineFault fault) {
            try {
                // On a small board, a list can look like a picture.
                Listing whole = Listing.of(lines, empty);
                if (whole.lines.size() > around.lines.size()) {
                    return listed(whole, empty, skipped);
                }
            } catch (BadInput | LineFault notAList) {
                fault.addSuppressed(notAList);
            }
            throw fault;
        }
    }

    /** {@code fleet} prints a picture and a list. If only one of them was edited, nobody can say which is meant. */
    private static void checkAgainst(Picture picture, Fleet listed, Dock empty, Consumer<Message> skipped) {
        Optional<Cells> drawn;
        try {
            drawn = PicturedFleet.shipCells(picture.marks(empty), empty);
        } catch (BadInput onlyAnOrnament) {
            drawn = Optional.empty();
        }
        if (drawn.isEmpty()) {
            skipped.accept(Message.of("fleet-file.picture-skipped"));
        }
        Optional<Cell> stray =
                drawn.flatMap(cells -> cells.without(listed.cells()).stream().findFirst());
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
        return fields.accepted("ships", placed(ships, Set.of(), empty).then(Dock::launch));
    }
}
