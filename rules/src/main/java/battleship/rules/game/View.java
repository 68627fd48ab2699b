package battleship.rules.game;

import battleship.rules.Answer;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one seat, or a spectator, has been told. It has room for the fleets of the viewer's team, and for the others
 * only in an ending.
 *
 * @param version the number of moves so far
 * @param phase how far the game has come
 * @param turn who is to fire, during the battle
 * @param you the viewer, unless a spectator
 * @param teamFleets the fleets of the viewer and any partners, once placed
 * @param scoreboard what everyone knows
 * @param events all that has happened, as the viewer heard it
 * @param ending the result, once there is one
 */
public record View(
        int version,
        Phase phase,
        Optional<Seat> turn,
        Optional<Seat> you,
        Map<Seat, Fleet> teamFleets,
        Scoreboard scoreboard,
        History events,
        Optional<Ending> ending) {
    public Setup setup() {
        return scoreboard.setup();
    }

    public Rules rules() {
        return setup().rules();
    }

    /** Each shot, volley and weapon that was fired, in order. */
    public List<Event.Fired> turns() {
        return events.stream().flatMap(event -> event.turn().stream()).toList();
    }

    /** Each shot's answer and each volley's total, in order. */
    public List<Announcement> announcements() {
        return events.stream().flatMap(event -> event.announcements().stream()).toList();
    }

    public List<Shot> shots() {
        return announcements().stream().flatMap(said -> said.shots().stream()).toList();
    }

    /** The viewer's fleet, once placed. */
    public Optional<Fleet> ownFleet() {
        return you.map(teamFleets::get);
    }

    /** The winner and any partners, whether they are still in or not. */
    public List<Seat> winners() {
        return ending.flatMap(Ending::winner).map(setup().teams()::of).orElse(List.of());
    }

    /** Those who share first place in a drawn race. */
    public List<Seat> tied() {
        return Finish.of(scoreboard).map(finish -> finish.tied(scoreboard)).orElse(List.of());
    }

    /** The owners of the fleets that have been placed. */
    public Set<Seat> placed() {
        return scoreboard.trackings().keySet();
    }

    /** The players still in, starting with the next to fire. */
    public List<Seat> playing() {
        return scoreboard.playing();
    }

    /** The seats that the game is waiting for, to fire or to place a fleet. */
    public List<Seat> toMove() {
        return ending.map(over -> List.<Seat>of()).or(() -> turn.map(List::of)).orElseGet(scoreboard::stillPlacing);
    }

    /** This moment of a game with the fleets that its end revealed, for a replay. */
    public View knowing(Optional<Ending> hindsight) {
        return new View(version, phase, turn, you, teamFleets, scoreboard, events, hindsight);
    }

    public List<Event.Left> departures() {
        return scoreboard.departures();
    }

    /** Where a seat could send its next volley. */
    public List<TargetArea> targetAreas(Seat shooter) {
        return scoreboard.targetAreas(shooter);
    }

    /** A fleet that the viewer may see. */
    public Optional<Fleet> fleet(Seat owner) {
        return Optional.ofNullable(fleetsOnShow().get(owner));
    }

    /** The names of an owner's ships that are not sunk, unless the rules withhold them. */
    public Optional<List<String>> shipsAfloat(Seat owner) {
        Tracking told = scoreboard.tracking(owner);
        return fleet(owner)
                .map(fleet -> afloatIn(fleet, told))
                .or(() -> trusted(told).flatMap(this::namedAfloat));
    }

    /** How many of an owner's ships are not sunk, unless the rules withhold it. */
    public Optional<Integer> countAfloat(Seat owner) {
        return shipsAfloat(owner)
                .map(List::size)
                .or(() -> trusted(scoreboard.tracking(owner)).map(told -> told.afloat(rules())));
    }

    /** The answers that one fleet is known to have given, on a board of its own. */
    public List<Clue> cluesAbout(Seat owner) {
        return turns().stream().flatMap(turn -> cluesIn(turn, owner)).toList();
    }

    /** Scans go only with separate seas, where each fleet has the whole chart. */
    private Stream<Clue> cluesIn(Event.Fired turn, Seat owner) {
        return Stream.concat(
                turn.scan().stream().filter(scan -> scan.owner() == owner).map(Clue::new),
                turn.announcements().stream()
                        .filter(said -> said.reached().contains(owner))
                        .map(said ->
                                said.clueAbout(owner).from(setup().waters(owner).corner())));
    }

    /** The fleets that a player means by naming this opponent, or by naming none. */
    public Verdict<TargetArea> meant(Move.Fire fire) {
        return new Aim(scoreboard, fire).meant();
    }

    /** What a player has left of each of the rules' weapons. */
    public List<Stock> stocks(Seat seat) {
        return scoreboard.stocks(seat);
    }

    public Tally tally(Seat seat) {
        return scoreboard.tally(seat);
    }

    /** The turn, when it is legal and wastes nothing on proven water. */
    public Verdict<Move.Fire> worthFiring(Move.Fire fire) {
        Aim aim = new Aim(scoreboard, fire);
        return aim.area().check(aim::wasted).map(area -> fire);
    }

    /** Those of the viewer's team, and all that an ending has revealed. */
    private Map<Seat, Fleet> fleetsOnShow() {
        Map<Seat, Fleet> fleets = new EnumMap<>(Seat.class);
        fleets.putAll(teamFleets);
        ending.map(Ending::fleets).ifPresent(fleets::putAll);
        return fleets;
    }

    /** The tracking of a fleet, where the table has heard of all its sinkings. */
    private Optional<Tracking> trusted(Tracking told) {
        return setup().attribution().trusted(told).flatMap(rules().disclosure()::fromSinkings);
    }

    /** The names hold until a ship sinks without one. */
    private Optional<List<String>> namedAfloat(Tracking told) {
        Optional<Stream<String>> sunk = Optional.of(Stream.empty());
        for (Answer sinking : told.sinkings()) {
            sunk = sunk.flatMap(names -> sinking.ship().map(name -> Stream.concat(names, Stream.of(name))));
        }
        return sunk.map(names -> Afloat.names(Afloat.after(names, rules())));
    }

    private List<String> afloatIn(Fleet fleet, Tracking told) {
        return Afloat.names(Afloat.after(
                fleet.ships().stream().filter(ship -> ship.isSunk(told.tried())).map(Ship::name), rules()));
    }
}
