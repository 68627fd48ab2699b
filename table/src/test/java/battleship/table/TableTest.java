package battleship.table;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Ending;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.port.Port;
import battleship.solver.FleetGenerator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TableTest implements Journal, Listener, Time {
    private static final Fleet FLEET =
            FleetGenerator.of(Preset.CLASSIC.rules()).next(new Random(1)).orElseThrow();

    private final List<Entry> entries = new ArrayList<>();
    private final List<String> heard = new ArrayList<>();
    private long now;

    @Override
    public boolean append(Move move, HostedGame after) {
        return after.version() == entries.size() + 1 && entries.add(new Entry(move, after.movedAt()));
    }

    @Override
    public List<Entry> entriesAfter(int version) {
        return List.copyOf(entries.subList(version, entries.size()));
    }

    @Override
    public void moved(HostedGame before, HostedGame after) {
        heard.add("moved " + after.version());
    }

    @Override
    public void arrived(HostedGame after) {
        heard.add("arrived");
    }

    @Override
    public void ended(HostedGame end) {
        heard.add("ended");
    }

    @Override
    public long now() {
        return now;
    }

    private static Setup setup(String... kinds) {
        return Lineup.of(List.of(kinds))
                .then(players -> Setup.of(Preset.CLASSIC.rules(), players))
                .orElseThrow();
    }

    private static Move shot(Seat seat, int column) {
        return new Move.Fire(seat, Optional.empty(), List.of(new Cell(column, 0)));
    }

    private static Verdict<Port> local(Setup setup, Computers computers) {
        return LocalGame.open(
                HostedGame.untimed(setup, List.of()), computers, Map.of(), Journal.NONE, TableTest::local);
    }

    private Table table(int clockSeconds, Agent agent, String... kinds) {
        TimeLimits limits = new TimeLimits(Duration.ofSeconds(clockSeconds), Duration.ofMinutes(5));
        return new Table(HostedGame.start(setup(kinds), limits, now).replaying(this), seat -> agent, this, this, this);
    }

    private Table battle(int clockSeconds) {
        Table table = table(clockSeconds, null, "human", "human");
        table.play(new Move.Place(Seat.FIRST, FLEET));
        table.play(new Move.Place(Seat.SECOND, FLEET));
        return table;
    }

    private static Optional<Seat> winner(Table table) {
        return table.game().game().publicView().ending().orElseThrow().winner();
    }

    @Test
    void theComputerAnswersAMoveAndIgnoresARefusedOne() {
        Table table = table(0, new Computers(new SplittableRandom(1)), "human", "hard");
        table.play(new Move.Place(Seat.FIRST, FLEET));

        assertThat(table.play(shot(Seat.FIRST, 0)).orElseThrow().moves())
                .map(Move::seat)
                .endsWith(Seat.FIRST, Seat.SECOND);
        assertThat(table.play(shot(Seat.FIRST, 0)).refusal()).isPresent();
        assertThat(entries).hasSize(4);
    }

    @Test
    void computersPlayOnToTheEndAndSwapSeatsForARematch() {
        Port game = local(setup("easy", "hard"), new Computers(new SplittableRandom(1)))
                .orElseThrow();

        assertThat(game.seatsHere()).isEmpty();
        assertThat(game.publicView().ending().flatMap(Ending::winner)).contains(Seat.SECOND);
        assertThat(game.rematch().orElseThrow().publicView().ending().flatMap(Ending::winner))
                .contains(Seat.FIRST);
    }

    @Test
    void anAgentMayReplyLaterButNotForAnOldViewOrAnotherSeat() {
        List<Agent.Reply> replies = new ArrayList<>();
        Table table = table(0, (view, reply) -> replies.add(reply), "human", "hard");
        table.advance();
        table.play(new Move.Place(Seat.FIRST, FLEET));

        replies.get(0).play(new Move.Place(Seat.SECOND, FLEET));
        assertThat(replies.get(1).play(Move.Resign.by(Seat.FIRST))).isPresent();
        assertThat(table.game().version()).isEqualTo(1);
        assertThat(replies.get(1).play(new Move.Place(Seat.SECOND, FLEET))).isEmpty();
        assertThat(table.game().phase()).isEqualTo(Phase.BATTLE);
    }

    @Test
    void aHostThatLosesARaceCatchesUpAndJudgesTheMoveAgain() {
        Table one = battle(0);
        Table other = table(0, null, "human", "human");
        one.play(shot(Seat.FIRST, 0));

        assertThat(other.play(shot(Seat.FIRST, 1)).refusal().map(Refusal::reason))
                .contains(Reason.OUT_OF_TURN);
        assertThat(other.game().moves()).isEqualTo(one.game().moves());
    }

    @Test
    void aMoveAfterItsClockHasRunOutDoesNotCount() {
        Table table = battle(10);
        now += 9_999;
        table.play(shot(Seat.FIRST, 0)).orElseThrow();
        now += 10_000;

        assertThat(table.play(shot(Seat.SECOND, 0)).refusal()).isPresent();
        assertThat(winner(table)).contains(Seat.FIRST);
        assertThat(heard).endsWith("moved 3", "moved 4", "ended");
    }

    @Test
    void ofThoseWhoPlaceAgainstAClockOnlyOneWhoDidCanWin() {
        for (boolean placing : List.of(true, false)) {
            entries.clear();
            Table table = table(10, null, "human", "human", "human");
            table.game().absent().forEach(table::arrive);
            if (placing) {
                table.play(new Move.Place(Seat.SECOND, FLEET));
            }
            now += 60_000;
            table.advance();

            assertThat(winner(table)).isEqualTo(Optional.of(Seat.SECOND).filter(seat -> placing));
        }
    }

    @Test
    void aClaimWaitsForItsTimeAndIsOnlyForWhoeverIsKeptWaiting() {
        Table table = battle(0);
        now += 299_999;
        assertThat(table.game().claim(Seat.SECOND, this).refusal().orElseThrow().message())
                .contains("in 1 minute");
        now++;

        assertThat(table.game().claim(Seat.FIRST, this).refusal()).isPresent();
        assertThat(table.game().claim(Seat.SECOND, this).value()).contains(new Move.Resign(Seat.FIRST, Exit.ABANDONED));
    }
}
