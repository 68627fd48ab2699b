package battleship.rules.game;

import battleship.rules.Cells;
import battleship.rules.Seat;
import battleship.rules.words.Message;

/**
 * What a scan found.
 *
 * @param owner whose waters it searched
 * @param cells those that it covered, tried or not
 * @param echo whether a ship's cell that had not been hit was among them
 */
public record Scan(Seat owner, Cells cells, Echo echo) {
    /** The answer to a scan. */
    public enum Echo {
        CLEAR {
            @Override
            public Message word() {
                return Message.of("answer.clear");
            }

            @Override
            public Cells provenEmpty(Cells untried) {
                return untried;
            }
        },
        CONTACT {
            @Override
            public Message word() {
                return Message.of("answer.contact");
            }

            @Override
            public Cells provenEmpty(Cells untried) {
                return Cells.NONE;
            }
        };

        public abstract Message word();

        /** Those of the untried cells that it covered which are now known to be water. */
        public abstract Cells provenEmpty(Cells untried);
    }
}
