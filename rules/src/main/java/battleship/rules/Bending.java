package battleship.rules;

import static java.util.function.Predicate.not;

import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/** Whether a ship keeps its shape. */
public enum Bending {
    RIGID {
        @Override
        public Message rule() {
            return Message.of("place.may-turn");
        }

        @Override
        List<List<Cell>> outlines(Shape shape) {
            return shape.rotations();
        }

        @Override
        Stream<Refusal> objections(ShipType ship) {
            return Stream.empty();
        }
    },
    /** Its owner may give it any shape of as many cells, joined along their edges. */
    BENDS {
        @Override
        public Message rule() {
            return Message.of("place.may-bend");
        }

        @Override
        List<List<Cell>> outlines(Shape shape) {
            return Polyominoes.of(shape.size());
        }

        @Override
        Stream<Refusal> objections(ShipType ship) {
            return Stream.concat(
                    Limit.Range.atMost(Polyominoes.LARGEST)
                            .outside(ship.shape().size())
                            .map(size -> Reason.LIMIT.because(Message.of("rules.too-long-to-bend")
                                    .with("ship", ship.name())
                                    .with("size", size)
                                    .with("most", Polyominoes.LARGEST))),
                    ship.shape().cells().stream()
                            .filter(not(Direction.DOWN
                                    .walk(Cell.TOP_LEFT, ship.shape().size())
                                    .toList()::contains))
                            .map(aside -> Reason.MEANINGLESS.because(
                                    Message.of("rules.drawn-ship-bends").with("ship", ship.name()))));
        }
    };

    /** What its owner may do with it, in words. */
    public abstract Message rule();

    abstract List<List<Cell>> outlines(Shape shape);

    abstract Stream<Refusal> objections(ShipType ship);
}
