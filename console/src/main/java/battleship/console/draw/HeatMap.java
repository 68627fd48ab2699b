package battleship.console.draw;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Seat;
import battleship.rules.game.Mark;
import battleship.rules.game.Setup;
import battleship.rules.placing.Waters;
import battleship.rules.port.Heat;
import battleship.rules.port.Hint;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.UseWords;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The chance of a hit on each cell, in per cent, on a colour that is warmer for the likelier cells. */
public final class HeatMap {
    /** By the share of the best cell's chance. */
    private static final NavigableMap<Double, Ink> WARMTH =
            new TreeMap<>(Map.of(0.0, Ink.COLD, 0.35, Ink.COOL, 0.6, Ink.WARM, 0.8, Ink.HOT, 0.95, Ink.HOTTEST));

    private static final Map<String, String> CERTAINTIES = Map.of("0", ".", "100", "!!");

    private HeatMap() {}

    public static List<String> of(
            Waters chart, CellNames labels, Heat heat, Function<Cell, Mark> marks, Palette palette) {
        Map<Cell, String> faces = faces(heat, palette);
        List<String> grid = Grid.of(
                chart,
                labels,
                2,
                cell -> Optional.ofNullable(faces.get(cell))
                        .orElseGet(() -> Symbol.of(marks.apply(cell)).painted(palette)),
                cell -> " ");
        Stream<String> legend = Stream.concat(Stream.of(Message.of("hint.legend")), heat.margin().stream())
                .flatMap(sentence -> palette.paragraph(Ink.ASIDE, sentence).stream());
        return Stream.concat(grid.stream(), legend).toList();
    }

    /** Two columns for each cell that has a chance. */
    public static Map<Cell, String> faces(Heat heat, Palette palette) {
        double best = heat.ranking().stream().findFirst().map(heat::chance).orElse(1.0);
        return heat.chances().keySet().stream()
                .collect(toMap(
                        identity(),
                        cell -> palette.paint(
                                WARMTH.floorEntry(heat.chance(cell) / best).getValue(),
                                Layout.padLeft(face(heat.percent(heat.chance(cell))), 2))));
    }

    /** A hint on the board of the fleet that it is for. */
    public static List<String> of(Hint hint, Presentation shown, Palette palette) {
        Setup setup = shown.view().setup();
        List<Seat> owners = shown.view().targetAreas(hint.fire().seat()).stream()
                .filter(area -> area.target().equals(hint.fire().target()))
                .flatMap(area -> area.owners().stream())
                .toList();
        return of(setup.chart(), setup.rules().cellNames(), hint.heat(), shown.marks(owners)::at, palette);
    }

    /** As in "Try E5 (21%) at Bo." or "Try Bomb E5." */
    public static Message advice(Hint hint, Setup setup) {
        List<Message> shots = hint.fire()
                .use()
                .map(use -> List.of(UseWords.of(use, setup.rules())))
                .orElseGet(() -> hint.fire().cells().stream()
                        .map(cell -> shot(cell, hint.heat(), setup.rules().cellNames()))
                        .toList());
        return hint.fire()
                .target()
                .map(target -> Message.of("hint.try-at").with("shots", shots).with("target", setup.displayName(target)))
                .orElseGet(() -> Message.of("hint.try").with("shots", shots));
    }

    /** As in "E5 (21%)". */
    public static Message shot(Cell cell, Heat heat, CellNames labels) {
        return Message.of("hint.shot").with("cell", labels.name(cell)).with("percent", heat.percent(heat.chance(cell)));
    }

    private static String face(String percent) {
        return CERTAINTIES.getOrDefault(percent, percent);
    }
}
