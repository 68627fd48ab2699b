package battleship.console.draw;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.presentation.GameSize;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.Tallies;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Everyone's waters side by side, the viewer's team first, each with its owner's name and the ships they have left. */
public final class Boards {
    private static final int NARROWEST = 20;

    /** A longer title is cut, so that two boards still fit side by side. */
    private static final int WIDEST_TITLE = 38;

    private final Presentation shown;
    private final View view;
    private final Setup setup;
    private final Palette palette;
    private final Guesses guesses;

    public Boards(Presentation shown, Guesses guesses, Palette palette) {
        this.shown = shown;
        this.guesses = guesses;
        this.view = shown.view();
        this.setup = view.setup();
        this.palette = palette;
    }

    public List<String> lines() {
        List<Seat> owners = Stream.of(
                        view.you().stream(),
                        view.you().stream().flatMap(you -> setup.teams().of(you).stream()),
                        setup.owners().stream())
                .flatMap(identity())
                .filter(setup.owners()::contains)
                .distinct()
                .toList();
        Map<Seat, List<String>> grids = owners.stream().collect(toMap(identity(), this::grid));
        int gridWidth = grids.values().stream().mapToInt(Layout::width).max().orElseThrow();
        int titleWidth =
                Layout.width(owners.stream().map(owner -> title(owner).text()).toList());
        int wanted = Math.max(NARROWEST, Math.min(WIDEST_TITLE, titleWidth));
        int width = Math.max(gridWidth, Layout.share(owners.size(), Math.max(wanted, gridWidth)));
        List<List<String>> panels = owners.stream()
                .map(owner -> panel(owner, requireNonNull(grids.get(owner)), width))
                .toList();
        return Stream.concat(Layout.flow(panels, width).stream(), legend().stream())
                .toList();
    }

    private List<String> panel(Seat owner, List<String> grid, int width) {
        List<String> panel = new ArrayList<>();
        panel.add(palette.paint(Ink.HEADING, Layout.cut(title(owner).text(), width)));
        panel.addAll(grid);
        captions(owner).forEach(caption -> panel.addAll(Layout.wrap(caption, width)));
        return panel;
    }

    private List<String> grid(Seat owner) {
        Function<Cell, String> face = symbols(owner)::at;
        Map<Cell, String> latest = shown.marks(owner).latest().stream()
                .collect(toMap(identity(), cell -> palette.paint(Ink.LATEST, face.apply(cell))));
        return Grid.of(
                setup.waters(owner),
                setup.rules().cellNames(),
                setup.rules().answers().notesInACell(),
                cell -> latest.getOrDefault(cell, face.apply(cell)));
    }

    public Message title(Seat owner) {
        GameSize size = GameSize.of(setup);
        Map<Seat, Message> titles = new EnumMap<>(Seat.class);
        setup.seats().forEach(player -> titles.put(player, size.title(player, setup.displayName(player))));
        setup.seats()
                .forEach(player -> setup.teams()
                        .numberOf(player)
                        .ifPresent(team -> titles.computeIfPresent(
                                player,
                                (seat, title) -> Message.of("player.of-team")
                                        .with("player", title)
                                        .with("team", team))));
        view.you()
                .ifPresent(you -> titles.computeIfPresent(
                        you, (seat, title) -> Message.of("player.you").with("player", title)));
        return titles.getOrDefault(owner, Message.of("board.hidden-fleet"));
    }

    /** What the fleet has left, or why it is out. */
    public Stream<Message> captions(Seat owner) {
        Message state = shown.out(owner)
                .or(() -> view.shipsAfloat(owner)
                        .map(ships -> Message.of("board.afloat").with("ships", list(ships))))
                .or(() -> view.countAfloat(owner)
                        .map(count -> Message.of("board.afloat")
                                .with("ships", Message.of("count.ships").with("count", count))))
                .orElse(Message.of("board.afloat-unknown"));
        Stream<Message> points = setup.rules().contest().hider().stream()
                .map(hiddenFleet ->
                        Message.of("board.scores").with("scores", Tallies.points(view, setup::displayName)));
        return Stream.concat(Stream.of(state), points);
    }

    public CellSymbols symbols(Seat owner) {
        return new CellSymbols(shown, owner, guesses, palette);
    }

    public List<String> legend() {
        List<CellSymbols> boards = setup.owners().stream().map(this::symbols).toList();
        return Stream.concat(
                        Stream.of(Symbol.legend(boards.stream().flatMap(CellSymbols::symbols), palette)),
                        boards.stream()
                                .flatMap(CellSymbols::legend)
                                .distinct()
                                .flatMap(line -> Layout.wrap(line).stream()))
                .toList();
    }

    /** As in "Carrier, 2 × Tug". */
    public static List<Message> list(List<String> ships) {
        return ships.stream()
                .distinct()
                .map(ship -> Message.of("board.ships")
                        .with("count", Collections.frequency(ships, ship))
                        .with("ship", ship))
                .toList();
    }
}
