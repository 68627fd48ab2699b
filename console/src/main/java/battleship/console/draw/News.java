package battleship.console.draw;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import battleship.rules.Seat;
import battleship.rules.game.Departure;
import battleship.rules.game.Ending;
import battleship.rules.game.Exit;
import battleship.rules.game.Hit;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.Tally;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What has happened, in words. */
public final class News {
    private static final Map<Exit, String> EXITS = Map.of(
            Exit.SUNK,
            "%s has no ships left.",
            Exit.RESIGNED,
            "%s resigned.",
            Exit.FORFEITED,
            "%s forfeited.",
            Exit.TIMED_OUT,
            "%s ran out of time.",
            Exit.ABANDONED,
            "%s abandoned the game.");

    private final View view;
    private final Setup setup;
    private final Palette palette;

    private record Item(int move, List<String> lines) {}

    public News(View view, Palette palette) {
        this.view = view;
        this.setup = view.setup();
        this.palette = palette;
    }

    /** The move of a player's latest volley: the news for them starts there. */
    public static int latestTurnOf(Seat seat, View view) {
        return view.shots().stream()
                .filter(shot -> shot.seat() == seat)
                .mapToInt(Shot::move)
                .max()
                .orElse(0);
    }

    /** Whom an unfinished game is waiting for. */
    public static String waitingFor(View view) {
        Setup setup = view.setup();
        return setup.openSeats().stream()
                .findAny()
                .map(open -> "Waiting for " + Text.count(setup.openSeats().size(), "more player") + " to join.")
                .or(() -> view.turn().map(turn -> "Waiting for " + setup.name(turn) + " to fire."))
                .orElseGet(() -> view.toMove().stream()
                        .map(setup::name)
                        .collect(joining(", ", "Waiting for ", " to place a fleet.")));
    }

    /** Every move from this one on. */
    public List<String> since(int move) {
        Stream<Item> volleys =
                view.shots().stream()
                        .filter(shot -> shot.move() >= move)
                        .collect(groupingBy(Shot::move))
                        .values()
                        .stream()
                        .flatMap(this::volley);
        Stream<Item> departures = view.departures().stream()
                .filter(departure -> departure.move() >= move)
                .filter(departure -> setup.seats().contains(departure.seat()))
                .map(departure -> new Item(
                        departure.move(),
                        palette.paragraph(
                                Ink.HEADING,
                                requireNonNull(EXITS.get(departure.exit())).formatted(setup.name(departure.seat())))));
        return Stream.concat(volleys, departures)
                .sorted(comparingInt(Item::move))
                .flatMap(item -> item.lines().stream())
                .toList();
    }

    /** Who won, and how everyone shot. */
    public List<String> result(Ending ending) {
        String headline = ending.winner()
                .map(winner -> "%s wins!".formatted(setup.name(winner)))
                .or(() -> tooLateToPlace(ending).map(late -> "Nobody placed a fleet in time, so nobody wins."))
                .orElse("Nobody wins.");
        Stream<String> tallies = setup.seats().stream().map(this::tally).flatMap(line -> Layout.wrap(line).stream());
        return Stream.concat(palette.paragraph(Ink.HEADING, headline).stream(), tallies)
                .toList();
    }

    /** A player whose time ran out with their fleet still to place. */
    private Optional<Seat> tooLateToPlace(Ending ending) {
        return view.departures().stream()
                .filter(departure -> departure.exit() == Exit.TIMED_OUT)
                .map(Departure::seat)
                .filter(setup.owners()::contains)
                .filter(not(ending.fleets()::containsKey))
                .findAny();
    }

    private Stream<Item> volley(List<Shot> shots) {
        Shot first = shots.get(0);
        String shooter = setup.name(first.seat());
        String call = shooter + " fired"
                + first.target().map(target -> " at " + setup.name(target)).orElse("") + ": "
                + shots.stream().map(this::shot).collect(joining("; ")) + ".";
        Stream<List<String>> sinkings = shots.stream()
                .flatMap(shot -> shot.hits().stream())
                .flatMap(hit ->
                        hit
                                .answer()
                                .sunkShip()
                                .map(ship -> shooter + " sank " + whose(hit) + " " + ship + "!")
                                .stream())
                .map(sinking -> palette.paragraph(Ink.HIT, sinking));
        return Stream.concat(Stream.of(Layout.wrap(call)), sinkings).map(lines -> new Item(first.move(), lines));
    }

    private String shot(Shot shot) {
        String answers = shot.hits().stream()
                .map(hit -> hit.answer() + victim(hit, shot))
                .reduce((one, other) -> one + ", " + other)
                .orElse("miss");
        return setup.rules().labels().name(shot.cell()) + " " + answers;
    }

    /** The owner of the ship that was hit, unless the call has named them already. */
    private String victim(Hit hit, Shot shot) {
        Map<Seat, String> unnamed = new EnumMap<>(Seat.class);
        setup.seats().forEach(player -> unnamed.put(player, " (" + setup.name(player) + ")"));
        shot.target().ifPresent(unnamed::remove);
        return hit.owner().map(unnamed::get).orElse("");
    }

    private String whose(Hit hit) {
        return hit.owner().map(this::possessive).orElse("someone's");
    }

    private String possessive(Seat owner) {
        return owner.player().map(player -> setup.name(player) + "'s").orElse("the");
    }

    private String tally(Seat seat) {
        Tally tally = view.tally(seat);
        return setup.name(seat) + ": " + Text.count(tally.shots(), "shot") + ", " + Text.count(tally.hits(), "hit")
                + ", " + tally.accuracyPercent() + "% accuracy";
    }
}
