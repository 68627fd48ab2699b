package battleship.formats.shots;

import battleship.formats.input.BadInput;
import battleship.formats.lines.LineFault;
import battleship.formats.lines.Listing;
import battleship.formats.pictures.Picture;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Shots drawn on a picture of the board. It has no order and no sinkings, so it is clear only while none could have been told. */
final class ShotGrid {
    private static final Map<String, Answer> ANSWERS =
            Map.of("X", Answer.HIT, "H", Answer.HIT, "O", Answer.MISS, "M", Answer.MISS);

    private ShotGrid() {}

    static Verdict<ShotLog> read(Picture picture, Rules rules) {
        try {
            Dock dock = Dock.empty(rules);
            Listing around = Listing.of(picture.otherLines(), dock);
            if (!around.lines.isEmpty()) {
                throw LineFault.unreadable(around.lines.get(0).number(), Message.of("grid.and-list"));
            }
            return Verdict.accept(new ShotLog(rules, clues(picture.marks(dock), rules), around.skipped()));
        } catch (LineFault fault) {
            return Verdict.refuse(fault.refusal());
        } catch (BadInput fault) {
            return Verdict.refuse(Reason.UNREADABLE.because(fault.sentence()));
        }
    }

    private static List<Clue> clues(Map<Cell, String> marks, Rules rules) {
        List<Clue> clues = new ArrayList<>();
        List<Cell> hits = new ArrayList<>();
        marks.forEach((cell, mark) -> {
            Answer answer = ANSWERS.get(mark);
            // Where X or O is the only mark, or nothing is blank, either may stand for a miss or for no shot at all.
            boolean doubtful = (mark.equals("X") && !marks.containsValue("O")) || !marks.containsValue(Picture.WATER);
            if (!mark.equals(Picture.WATER) && (answer == null || doubtful)) {
                throw new BadInput(Message.of("grid.doubtful-mark").with("mark", Text.shortened(mark)));
            }
            if (answer != null) {
                clues.add(new Clue(cell, answer));
            }
            if (Answer.HIT.equals(answer)) {
                hits.add(cell);
            }
        });
        for (ShipType ship : rules.shipTypes()) {
            if (rules.disclosure() != Disclosure.UNTOLD
                    && !ship.placements(Cells.of(hits)).isEmpty()) {
                throw new BadInput(Message.of("grid.may-have-sunk").with("ship", ship.name()));
            }
        }
        return clues;
    }
}
