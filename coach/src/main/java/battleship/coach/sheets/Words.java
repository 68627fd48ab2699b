package battleship.coach.sheets;

import battleship.coach.proof.Position;
import battleship.rules.Cell;
import battleship.rules.Ship;
import battleship.rules.game.AnswerWords;
import battleship.rules.words.Message;
import java.util.List;

/** The parts of sentences that the coach's sheets share. */
public final class Words {
    private Words() {}

    /** A number that is not negative, to one place, with the reader's decimal sign. */
    public static Message tenths(double number) {
        return decimal(number, 10);
    }

    public static Message hundredths(double number) {
        return decimal(number, 100);
    }

    public static Message number(long number) {
        return Message.verbatim(Long.toString(number));
    }

    public static Message percent(double share) {
        return Message.of("percent").with("number", Math.round(100 * share));
    }

    public static Message facts(List<Message> facts) {
        return Message.of("facts").with("facts", facts);
    }

    public static String ends(Ship ship) {
        return Position.name(ship.cells().get(0)) + "–"
                + Position.name(ship.cells().get(ship.cells().size() - 1));
    }

    public static Message afloat(Position position) {
        return Message.of("board.afloat")
                .with(
                        "ships",
                        position.afloat().stream()
                                .map(ship -> Message.of("board.with-length")
                                        .withTexts("ships", List.of(ship.name()))
                                        .with("length", ship.cells().size()))
                                .toList());
    }

    /** The last shot and its answer. */
    public static Message answered(Position position) {
        return Message.of("coach.answered")
                .with("cell", Position.name(position.last().cell()))
                .with("answer", AnswerWords.of(position.last().answer()));
    }

    public static Message tried(Cell cell) {
        return Message.of("battle.nothing-there").with("cell", Position.name(cell));
    }

    public static Message empty(Cell cell) {
        return Message.of("why.empty").with("cell", Position.name(cell));
    }

    private static Message decimal(double number, int scale) {
        long scaled = Math.round(number * scale);
        return Message.of("coach.decimal")
                .with("whole", scaled / scale)
                .with("fraction", Long.toString(scale + scaled % scale).substring(1));
    }
}
