package battleship.rules;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Optional;

/**
 * The names of a board's cells, as {@link Rules#cellNames} gives them.
 *
 * @param labels which axis has the letters, and where the numbers start
 * @param letters the letters
 */
public record CellNames(Labels labels, Letters letters) {

    public String column(Cell cell) {
        return labels.column(cell, letters);
    }

    public String row(Cell cell) {
        return labels.row(cell, letters);
    }

    public String name(Cell cell) {
        return labels.name(cell, letters);
    }

    /** The cell of the largest board that has exactly this name. */
    public Optional<Cell> cell(String name) {
        String letter = Text.cut(name, 1);
        return labels.cell(Letters.LATIN.at(letters.each().indexOf(letter)) + name.substring(letter.length()));
    }

    /** These names, when there is a letter for every cell of the board. */
    public Verdict<CellNames> covering(Board board) {
        return Verdict.accept(this)
                .check(names -> Limit.Range.atMost(letters.each().size())
                        .outside(labels.lettered(board))
                        .map(needed -> Reason.LIMIT.because(Message.of("rules.too-few-letters")
                                .with("board", board.toString())
                                .with("needed", needed)
                                .with("given", letters.each().size()))));
    }
}
