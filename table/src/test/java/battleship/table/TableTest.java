package battleship.table;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Ending;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.port.Port;
import battleship.solver.FleetGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TableTest implements Table.Room {
    private final List<Move> record = new ArrayList<>();

    @Override
    public void record(Move move, Game after) {
        record.add(move);
    }

    @Override
    public Verdict<Port> rematch(Setup setup, Crew crew) {
        return Table.open(Game.start(setup), List.of(), crew, this);
    }

    private Port open(String... kinds) {
        Setup setup = Lineup.of(List.of(kinds))
                .then(players -> Setup.of(Preset.CLASSIC.rules(), players))
                .orElseThrow();
        return rematch(setup, new Crew(new SplittableRandom(1))).orElseThrow();
    }

    @Test
    void theComputerAnswersAMoveAndIgnoresARefusedOne() {
        Port table = open("human", "hard");
        Move shot = new Move.Fire(Seat.FIRST, Optional.empty(), List.of(Cell.TOP_LEFT));
        table.send(new Move.Place(
                Seat.FIRST,
                FleetGenerator.of(Preset.CLASSIC.rules()).next(new Random(1)).orElseThrow()));

        assertThat(table.seatsHere()).containsExactly(Seat.FIRST);
        assertThat(table.send(shot).orElseThrow().shots()).map(Shot::seat).containsExactly(Seat.FIRST, Seat.SECOND);
        assertThat(table.send(shot).refusal()).isPresent();
        assertThat(record).hasSize(4);
    }

    @Test
    void computersPlayOnToTheEndAndSwapSeatsForARematch() {
        Port table = open("easy", "hard");

        assertThat(table.publicView().ending().flatMap(Ending::winner)).contains(Seat.SECOND);
        assertThat(table.rematch().orElseThrow().publicView().ending().flatMap(Ending::winner))
                .contains(Seat.FIRST);
    }
}
