package battleship.console.draw;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import battleship.rules.Cell;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.presentation.GameSize;
import battleship.rules.presentation.Presentation;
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
    private final Scene scene;

    public Boards(Scene scene) {
        this.scene = scene;
        this.shown = scene.shown();
        this.view = shown.view();
        this.setup = view.setup();
        this.palette = scene.palette();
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
        List<String> boards = scene.style()
                .fitted(
                        flow(owners, grids, this::captions),
                        () -> flow(owners, withWeapons(grids), owner -> ships(owner, this::named)));
        return Stream.concat(boards.stream(), legend().stream()).toList();
    }

    private Map<Seat, List<String>> withWeapons(Map<Seat, List<String>> grids) {
        return grids.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, grid -> beside(grid.getValue(), grid.getKey())));
    }

    /** The column starts level with the first row of cells. */
    private List<String> beside(List<String> grid, Seat owner) {
        Stream<String> weapons =
                shown.weaponsInAColumn(owner, scene.names()).stream().flatMap(line -> Layout.wrap(line).stream());
        return Layout.sideBySide(
                List.of(grid, Stream.concat(Stream.of(""), weapons).toList()), Layout.width(grid));
    }

    private List<String> flow(
            List<Seat> owners, Map<Seat, List<String>> grids, Function<Seat, Stream<Message>> captions) {
        int gridWidth = grids.values().stream().mapToInt(Layout::width).max().orElseThrow();
        int titleWidth =
                Layout.width(owners.stream().map(owner -> title(owner).text()).toList());
        int wanted = Math.max(NARROWEST, Math.min(WIDEST_TITLE, titleWidth));
        int width = Math.max(gridWidth, Layout.share(owners.size(), Math.max(wanted, gridWidth)));
        List<List<String>> panels = owners.stream()
                .map(owner -> panel(owner, requireNonNull(grids.get(owner)), captions.apply(owner), width))
                .toList();
        return Layout.flow(panels, width);
    }

    private List<String> panel(Seat owner, List<String> grid, Stream<Message> captions, int width) {
        List<String> panel = new ArrayList<>();
        panel.add(palette.paint(Ink.HEADING, Layout.cut(title(owner).text(), width)));
        panel.addAll(grid);
        captions.forEach(caption -> panel.addAll(Layout.wrap(caption, width)));
        return panel;
    }

    private List<String> grid(Seat owner) {
        CellSymbols symbols = new CellSymbols(scene, owner);
        Function<Cell, String> face = symbols::at;
        Map<Cell, String> latest = shown.marks(owner).latest().stream()
                .collect(toMap(identity(), cell -> palette.paint(Ink.LATEST, face.apply(cell))));
        return Grid.of(
                setup.waters(owner),
                setup.rules().cellNames(),
                setup.rules().answers().notesInACell(),
                cell -> latest.getOrDefault(cell, face.apply(cell)),
                symbols.faces()::before);
    }

    public Message title(Seat owner) {
        GameSize size = GameSize.of(setup);
        Map<Seat, Message> titles = new EnumMap<>(Seat.class);
        setup.seats()
                .forEach(player ->
                        titles.put(player, size.title(player, scene.names().full(player))));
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
                        you, (seat, title) -> scene.names().ownBoard(you, title)));
        return titles.getOrDefault(owner, Message.of("board.hidden-fleet"));
    }

    /** The ships and weapons that the fleet has left, or why it is out. */
    public Stream<Message> captions(Seat owner) {
        return Stream.concat(ships(owner, this::named), shown.weapons(owner, scene.names()).stream());
    }

    /** The same where there is no room for the ships' names: only their lengths. */
    public Stream<Message> briefCaptions(Seat owner) {
        return Stream.concat(ships(owner, this::lengths), shown.weapons(owner, scene.names()).stream());
    }

    /** With still less room, the weapons go without the ships that carry them. */
    public Stream<Message> briefestCaptions(Seat owner) {
        return Stream.concat(ships(owner, this::lengths), shown.weaponsInBrief(owner, scene.names()).stream());
    }

    private List<Message> named(List<String> ships) {
        return scene.style().afloat(ships, setup.rules());
    }

    private List<Message> lengths(List<String> ships) {
        return ships.stream()
                .map(ship -> Message.verbatim(Integer.toString(length(ship, setup.rules()))))
                .toList();
    }

    private Stream<Message> ships(Seat owner, Function<List<String>, List<Message>> listed) {
        Message state = shown.out(owner)
                .or(() -> view.shipsAfloat(owner)
                        .map(ships -> Message.of("board.afloat").with("ships", listed.apply(ships))))
                .or(() -> view.countAfloat(owner)
                        .map(count -> Message.of("board.afloat")
                                .with("ships", Message.of("count.ships").with("count", count))))
                .or(() -> shown.damage(owner))
                .orElse(Message.of("board.afloat-unknown"));
        Stream<Message> points = Scoring.of(setup.rules()).scores(view, scene.names());
        return Stream.concat(Stream.of(state), points);
    }

    public List<String> legend() {
        List<CellSymbols> boards = setup.owners().stream()
                .map(owner -> new CellSymbols(scene, owner))
                .toList();
        return Stream.concat(
                        Stream.of(Symbol.legend(boards.stream().flatMap(CellSymbols::symbols), scene.style(), palette)),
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

    static int length(String ship, Rules rules) {
        return rules.shipTypes().stream()
                .filter(type -> type.name().equals(ship))
                .findAny()
                .orElseThrow()
                .shape()
                .size();
    }
}
