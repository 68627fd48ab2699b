package battleship.questions;

import battleship.formats.input.BadInput;
import battleship.formats.record.GameRecord;
import battleship.formats.record.RecordLines;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import battleship.table.Agent;
import battleship.table.Computers;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Lineup;
import battleship.table.Table;
import java.util.Optional;

/** A game that is played in the page. Its journal is the text of its record, which the browser stores. */
final class PageGame {
    private static final int TURNS_AT_A_TIME = 100;

    private final StringBuilder record;
    private final Table table;
    private final Computers computers;
    private Optional<Runnable> computersTurn = Optional.empty();

    /** Fleets that computers still have to place are placed now, and one that cannot be is refused. */
    PageGame(String text, Computers computers) {
        this.computers = computers;
        GameRecord read = GameRecord.read(text);
        Setup setup = read.games().get(0).setup();
        RecordLines lines = new RecordLines(read.tail().check());
        // Written again, in case a file came with a torn last line or other line ends.
        record = new StringBuilder(RecordLines.of(setup, read.moves()));
        Journal journal = (move, after) -> {
            record.append(lines.move(move, setup.rules().cellNames()));
            return true;
        };
        table = new Table(HostedGame.untimed(setup, read.moves()), seat -> this::ask, journal);
        table.advance();
    }

    String record() {
        return record.toString();
    }

    Game game() {
        return table.game().game();
    }

    void play(Table.Request request) {
        table.play(request).orElseThrow();
    }

    boolean isComputersTurn() {
        return computersTurn.isPresent() && table.game().agentDue().isPresent();
    }

    /** Once every person is out nobody is waiting to see each shot, so many are fired at a time. */
    void letComputerFire() {
        boolean isWatched = game().publicView().playing().stream()
                        .anyMatch(seat -> game().setup().player(seat).isHuman())
                || game().setup().players().stream().noneMatch(Player::isHuman);
        for (int turns = isWatched ? 1 : TURNS_AT_A_TIME; turns > 0 && computersTurn.isPresent(); turns--) {
            Runnable turn = computersTurn.get();
            computersTurn = Optional.empty();
            turn.run();
        }
    }

    /** A computer's shot waits to be asked for, so that the page can first show the shot before it. */
    private void ask(View view, Agent.Reply reply) {
        Seat seat = view.you().orElseThrow();
        if (seat != Seat.NOBODY && !Lineup.knows(view.setup().player(seat))) {
            throw new BadInput(
                    Message.of("record.needs-bot").with("player", view.setup().displayName(seat)));
        }
        if (view.phase() == Phase.BATTLE) {
            computersTurn = Optional.of(() -> computers.ask(view, reply));
        } else {
            computers.ask(view, reply);
        }
    }
}
