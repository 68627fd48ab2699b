package battleship.rules;

import battleship.rules.words.Message;

/** Whether the ships of a fleet may touch. Later releases may add more. */
public enum Spacing {
    MAY_TOUCH {
        @Override
        public Message rule() {
            return Message.of("rule.may-touch");
        }

        @Override
        public Cells margin(Cells ship) {
            return Cells.NONE;
        }

        @Override
        public Cells wreck(Cell sinking, Cells hits) {
            return Cells.NONE.with(sinking);
        }
    },
    /** No touching, not even at a corner. */
    APART {
        @Override
        public Message rule() {
            return Message.of("place.keep-apart");
        }

        @Override
        public Cells margin(Cells ship) {
            return Cells.clipped(ship.stream().flatMap(Cell::surroundings)).without(ship);
        }

        @Override
        public Cells wreck(Cell sinking, Cells hits) {
            return hits.joinedTo(sinking, Cell::surroundings);
        }
    },
    /** Ships may meet at a corner, but never along an edge. */
    CORNERS {
        @Override
        public Message rule() {
            return Message.of("place.keep-to-corners");
        }

        @Override
        public Cells margin(Cells ship) {
            return Cells.clipped(ship.stream().flatMap(Cell::neighbours)).without(ship);
        }

        @Override
        public Cells wreck(Cell sinking, Cells hits) {
            return hits.joinedTo(sinking, Cell::neighbours);
        }
    };

    /** In words, for someone who is placing ships. */
    public abstract Message rule();

    /** The cells around a ship where no other may lie. */
    public abstract Cells margin(Cells ship);

    /** The hits that are plainly part of a ship that has just sunk. */
    public abstract Cells wreck(Cell sinking, Cells hits);
}
