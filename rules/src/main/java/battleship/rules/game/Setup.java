package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Limit;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Waters;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that is agreed before a game starts. Make one with {@link #of}.
 *
 * @param rules the rule set
 * @param players in seat order
 * @param seas where the fleets lie
 * @param attribution whether hits are anonymous
 * @param teams who plays with whom
 * @param waters each fleet's waters
 * @param chart the board that holds all the waters
 */
public record Setup(
        Rules rules,
        List<Player> players,
        Seas seas,
        Attribution attribution,
        Teams teams,
        Map<Seat, Waters> waters,
        Waters chart) {
    public static Verdict<Setup> of(Rules rules, List<Player> players) {
        return of(rules, players, Seas.SEPARATE, Attribution.NAMED);
    }

    public static Verdict<Setup> of(Rules rules, List<Player> players, Seas seas, Attribution attribution) {
        return rules.checked()
                .check(playable -> playerLimit(playable).exceededBy(players.size()))
                .check(playable -> players.stream()
                        .flatMap(player -> player.name().stream())
                        .flatMap(Limit::faultsInName))
                .check(playable ->
                        playable.contest().hider().stream().flatMap(nobody -> seas.objectionsToAFleetOwnedByNobody()))
                .check(playable -> playable.weapons().stream().flatMap(weapon -> seas.objectionsToWeapons()))
                .check(playable -> attribution.objections(playable, seas))
                .map(playable -> chartFor(playable, players.size(), seas))
                .check(chart -> oversize(chart, players.size()))
                .map(chart -> charted(rules, List.copyOf(players), seas, attribution, chart))
                .check(setup -> rules.cellNames().covering(setup.chart.board()).refusal().stream());
    }

    /** The same players in so many teams. */
    public Verdict<Setup> inTeams(int count) {
        return Verdict.accept(count)
                .check(teams -> rules.contest().hider().stream()
                        .map(nobody -> Reason.MEANINGLESS.because(Message.of("rules.teams-without-fleets"))))
                .then(teams -> Teams.of(teams, players.size()))
                .map(dealt -> new Setup(rules, players, seas, attribution, dealt, waters, chart));
    }

    public List<Seat> seats() {
        return Seat.forPlayers(players.size());
    }

    /** The seats that have a fleet. */
    public List<Seat> owners() {
        return rules.contest().owners(seats());
    }

    public List<Seat> openSeats() {
        return seats().stream().filter(seat -> player(seat).name().isEmpty()).toList();
    }

    public Player player(Seat seat) {
        return players.get(seat.index());
    }

    public String name(Seat seat) {
        return seated(seat)
                .flatMap(Player::name)
                .orElseGet(() -> GivenName.person(seat.number()).stored());
    }

    /** The seat's name for a screen. {@link #name} is the one for files and JSON. */
    public Message displayName(Seat seat) {
        return seated(seat)
                .flatMap(Player::displayName)
                .orElseGet(() -> GivenName.person(seat.number()).shown());
    }

    /** The name for a possessive, which leaves out a computer's level. */
    public Message shortName(Seat seat) {
        return seated(seat).flatMap(Player::given).map(GivenName::shortened).orElseGet(() -> displayName(seat));
    }

    private Optional<Player> seated(Seat seat) {
        return Optional.ofNullable(BySeat.of(seats(), this::player).get(seat));
    }

    public Waters waters(Seat owner) {
        return requireNonNull(waters.get(owner));
    }

    public Dock dock(Seat owner) {
        return new Dock(rules, waters(owner), Fleet.NONE);
    }

    /** The same game again, with the next player starting. */
    public Setup rematch() {
        return seating(Turn.ONE_SHOT.afterMiss(players));
    }

    public Seat seatInRematch(Seat seat) {
        return seats().get(Turn.ONE_SHOT.afterMiss(seats()).indexOf(seat));
    }

    Setup joinedBy(Seat seat, String name) {
        List<Player> seated = new ArrayList<>(players);
        seated.set(seat.index(), new Player(player(seat).kind(), Optional.of(name)));
        return seating(List.copyOf(seated));
    }

    /** The same game with other players, as many as before. */
    public Setup seating(List<Player> others) {
        return new Setup(rules, others, seas, attribution, teams, waters, chart);
    }

    private static Limit playerLimit(Rules rules) {
        int most = rules.contest().mostPlayers();
        return new Limit(
                rules.contest().fewestPlayers(),
                most,
                (range, number) -> Message.of("limit.players")
                        .with("rules", rules.name())
                        .with("range", range)
                        .with("count", most)
                        .with("number", number));
    }

    private static Setup charted(Rules rules, List<Player> players, Seas seas, Attribution attribution, Board chart) {
        List<Seat> owners = rules.contest().owners(Seat.forPlayers(players.size()));
        List<Cell> corners = seas.corners(rules.board(), owners.size());
        Map<Seat, Waters> waters =
                BySeat.of(owners, owner -> Waters.at(corners.get(owners.indexOf(owner)), rules.board()));
        return new Setup(
                rules, players, seas, attribution, Teams.none(players.size()), waters, Waters.at(Cell.TOP_LEFT, chart));
    }

    private static Board chartFor(Rules rules, int players, Seas seas) {
        List<Cell> corners = seas.corners(
                rules.board(), rules.contest().owners(Seat.forPlayers(players)).size());
        return new Board(
                corners.stream().mapToInt(Cell::column).max().orElseThrow()
                        + rules.board().columns(),
                corners.stream().mapToInt(Cell::row).max().orElseThrow()
                        + rules.board().rows());
    }

    private static Stream<Refusal> oversize(Board chart, int players) {
        return Stream.concat(Limit.COLUMNS.exceededBy(chart.columns()), Limit.ROWS.exceededBy(chart.rows()))
                .map(excess -> Reason.LIMIT.because(
                        Message.of("rules.chart-too-big").with("count", players).with("chart", chart.toString())));
    }
}
