package battleship.console.draw;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import battleship.rules.Answers;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Exit;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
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

    private static final Map<Exit, Message> EXITS = Map.of(
            Exit.SUNK, Message.of("board.out.sunk"),
            Exit.RESIGNED, Message.of("board.out.resigned"),
            Exit.FORFEITED, Message.of("board.out.forfeited"),
            Exit.TIMED_OUT, Message.of("board.out.timed-out"),
            Exit.ABANDONED, Message.of("board.out.abandoned"));

    /** The room that a cell takes, without the gap before it. A volley's number may fill the gap too. */
    private static final Map<Answers, Integer> FACE_WIDTHS = Map.of(Answers.EACH_SHOT, 1, Answers.TOTALS, 2);

    private final View view;
    private final Setup setup;
    private final Palette palette;
    private final Guesses guesses;

    public Boards(View view, Guesses guesses, Palette palette) {
        this.guesses = guesses;
        this.view = view;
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
        Function<Cell, String> face = faces(owner)::at;
        Map<Cell, String> latest =
                latestVolleyAt(owner).collect(toMap(identity(), cell -> palette.paint(Ink.LATEST, face.apply(cell))));
        return Grid.of(
                setup.waters(owner),
                setup.rules().cellNames(),
                requireNonNull(FACE_WIDTHS.get(view.rules().answers())),
                cell -> latest.getOrDefault(cell, face.apply(cell)));
    }

    public Stream<Cell> latestVolleyAt(Seat owner) {
        List<Shot> taken = view.shots().stream()
                .filter(shot -> shot.reached().contains(owner))
                .toList();
        int latest = taken.stream().mapToInt(Shot::move).max().orElse(0);
        return taken.stream().filter(shot -> shot.move() == latest).map(Shot::cell);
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
        Message state = view.departures().stream()
                .filter(departure -> departure.seat() == owner)
                .findAny()
                .map(departure -> EXITS.get(departure.exit()))
                .or(() -> view.shipsAfloat(owner)
                        .map(ships -> Message.of("board.afloat").with("ships", list(ships))))
                .or(() -> view.countAfloat(owner)
                        .map(count -> Message.of("board.afloat")
                                .with("ships", Message.of("count.ships").with("count", count))))
                .orElse(Message.of("board.afloat-unknown"));
        return owner.player().map(player -> Stream.of(state)).orElseGet(() -> Stream.of(state, points()));
    }

    private Message points() {
        List<Message> scores = setup.seats().stream()
                .map(seat -> Message.of("board.score")
                        .with("player", setup.displayName(seat))
                        .with("hits", view.tally(seat).hits()))
                .toList();
        return Message.of("board.scores").with("scores", scores);
    }

    public Faces faces(Seat owner) {
        return new Faces(view, owner, guesses, palette);
    }

    public List<String> legend() {
        List<Faces> faces = setup.owners().stream().map(this::faces).toList();
        return Stream.concat(
                        Stream.of(Symbol.legend(faces.stream().flatMap(Faces::symbols), palette)),
                        faces.stream().flatMap(Faces::legend).distinct().flatMap(line -> Layout.wrap(line).stream()))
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
