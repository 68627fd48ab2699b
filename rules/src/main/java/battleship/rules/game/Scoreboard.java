package battleship.rules.game;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import battleship.rules.Answer;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import battleship.rules.Weapon;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * What everyone at the table knows. Whose turn it is, which shots are legal and when the game ends are all decided
 * from here, so none of them can give a ship away.
 *
 * @param setup what was agreed
 * @param order the players still in, starting with the next to fire
 * @param trackings a grid for each fleet that has been placed
 * @param departures who is out, in the order they went
 * @param tallies how each player has shot, once they have
 * @param used the weapons that each player has used, one for each use
 */
public record Scoreboard(
        Setup setup,
        List<Seat> order,
        BySeat<Tracking> trackings,
        List<Event.Left> departures,
        BySeat<Tally> tallies,
        BySeat<List<Weapon>> used) {
    private static final Map<Result, BiFunction<Turn, List<Seat>, List<Seat>>> NEXT_TURN =
            Map.of(Result.MISS, Turn::afterMiss, Result.HIT, Turn::afterHit, Result.SUNK, Turn::afterHit);

    static Scoreboard blank(Setup setup) {
        return new Scoreboard(setup, setup.seats(), BySeat.none(), List.of(), BySeat.none(), BySeat.none());
    }

    /** Made again from what a viewer has been told, as the client of a server must. */
    public static Scoreboard retold(Setup setup, List<Event> events) {
        Scoreboard told = blank(setup);
        for (Event event : events) {
            told = told.after(setup.attribution().heard(event, List.of()));
        }
        return told;
    }

    /** For a bot, which is told when to fire and not how turns pass. */
    public Scoreboard withOrder(List<Seat> next) {
        return new Scoreboard(setup, next, trackings, departures, tallies, used);
    }

    public Tracking tracking(Seat owner) {
        return Optional.ofNullable(trackings.get(owner)).orElseGet(() -> Tracking.blank(owner, setup));
    }

    Tally tally(Seat seat) {
        return tallies.getOrDefault(seat, Tally.NONE);
    }

    /** A player who has no fleet has no ship to lose a weapon with. */
    List<Stock> stocks(Seat seat) {
        List<Answer> sinkings =
                Optional.ofNullable(trackings.get(seat)).map(Tracking::sinkings).orElse(List.of());
        return setup.rules().weapons().stream()
                .map(weapon ->
                        Stock.of(weapon, usedBy(seat), Afloat.names(Tracking.notNamedSunk(setup.rules(), sinkings))))
                .toList();
    }

    /** A player's stock of a weapon, or why they cannot use it. */
    public Verdict<Stock> ready(Seat seat, Weapon weapon) {
        return Verdict.found(
                        stocks(seat).stream()
                                .filter(stock -> stock.weapon().equals(weapon))
                                .findAny(),
                        () -> Use.unknown(weapon.name(), setup.rules()))
                .check(Stock::objections);
    }

    /** The seats that have a player in them who is not out. */
    List<Seat> playing() {
        return order.stream().filter(not(setup.openSeats()::contains)).toList();
    }

    /** How many teams are still in. Where there are no teams, each player is one. */
    int teamsLeft() {
        Set<Seat> firstSeats = EnumSet.noneOf(Seat.class);
        order.forEach(seat -> firstSeats.add(setup.teams().of(seat).get(0)));
        return firstSeats.size();
    }

    List<Seat> stillPlacing() {
        return setup.rules().contest().owners(playing()).stream()
                .filter(not(trackings::containsKey))
                .toList();
    }

    List<TargetArea> targetAreas(Seat shooter) {
        Rules rules = setup.rules();
        int salvo = rules.shots()
                .orElseGet(() -> Optional.ofNullable(trackings.get(shooter))
                        .map(Tracking::shots)
                        .orElse(0));
        List<Seat> spared = new ArrayList<>(setup.teams().of(shooter));
        departures.forEach(departure -> spared.add(departure.seat()));
        return setup.seas().targetAreas(trackings.allBut(spared), rules.turn().shots(salvo));
    }

    Scoreboard after(Event event) {
        return event.match(this::joined, this::placed, this::fired, this::left);
    }

    private Scoreboard joined(Event.Joined joined) {
        return new Scoreboard(
                setup.joinedBy(joined.seat(), joined.name()), order, trackings, departures, tallies, used);
    }

    private Scoreboard placed(Event.Placed placed) {
        return new Scoreboard(
                setup, order, trackings.with(placed.seat(), tracking(placed.seat())), departures, tallies, used);
    }

    private Scoreboard fired(Event.Fired fired) {
        BySeat<Tracking> grids = fired.scan()
                .map(scan -> trackings.changing(List.of(scan.owner()), grid -> grid.scanned(scan)))
                .orElse(trackings);
        for (Announcement said : fired.announcements()) {
            for (Shot shot : said.shots()) {
                grids = grids.changing(shot.reached(), grid -> grid.firedOn(shot.cell()));
            }
            for (Hit hit : said.hits()) {
                grids = struck(grids, said, hit);
            }
            for (Hit sinking : said.sinkings()) {
                grids = grids.changing(
                        sinking.owner().stream().toList(), grid -> grid.sunk(sinking.answer(), setup.rules()));
            }
        }
        List<Seat> next = requireNonNull(NEXT_TURN.get(fired.result()))
                .apply(setup.rules().turn(), order);
        BySeat<List<Weapon>> spent =
                fired.use().map(use -> using(fired.seat(), use.weapon())).orElse(used);
        return new Scoreboard(
                setup,
                next,
                grids,
                departures,
                tallies.with(fired.seat(), tally(fired.seat()).after(fired)),
                spent);
    }

    private BySeat<List<Weapon>> using(Seat seat, Weapon weapon) {
        return used.with(
                seat, Stream.concat(usedBy(seat).stream(), Stream.of(weapon)).toList());
    }

    private List<Weapon> usedBy(Seat seat) {
        return used.getOrDefault(seat, List.of());
    }

    /** A hit whose owner is withheld is a rumour on every fleet that the shots reached. */
    private BySeat<Tracking> struck(BySeat<Tracking> grids, Announcement said, Hit hit) {
        return hit.owner()
                .map(owner -> grids.changing(List.of(owner), grid -> grid.struck(said, hit.answer())))
                .orElseGet(() -> grids.changing(said.reached(), grid -> grid.rumoured(said)));
    }

    private Scoreboard left(Event.Left left) {
        return new Scoreboard(
                setup,
                order.stream().filter(not(left.seat()::equals)).toList(),
                trackings,
                Stream.concat(departures.stream(), Stream.of(left)).toList(),
                tallies,
                used);
    }
}
