package battleship.terminal.screen;

import battleship.rules.Cell;
import battleship.rules.game.TargetArea;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The cells that have been picked for a volley. */
final class PickedVolley {
    private final List<Cell> picked = new ArrayList<>();

    List<Cell> cells() {
        return picked;
    }

    void clear() {
        picked.clear();
    }

    /** Picks the cell or takes it back, or else gives the shots that the key fires. */
    Optional<List<Cell>> pull(Cell cell, TargetArea area, Key key) {
        boolean isFull = picked.size() == area.volleySize();
        if (area.volleySize() == 1) {
            return Optional.of(List.of(cell));
        }
        if (isFull && (key.kind() == Key.Kind.ENTER || (key.kind() == Key.Kind.CLICK && !picked.contains(cell)))) {
            return Optional.of(picked);
        }
        if (!picked.remove(cell) && !isFull && area.open().contains(cell)) {
            picked.add(cell);
        }
        return Optional.empty();
    }

    /** The volley, if this cell completes it. */
    Optional<List<Cell>> completedBy(Cell cell, TargetArea area) {
        return Optional.of(Stream.concat(picked.stream(), Stream.of(cell))
                        .distinct()
                        .toList())
                .filter(volley -> volley.size() >= area.volleySize());
    }

    /** What to do next, where a turn has several shots. */
    Optional<Message> remark(TargetArea area) {
        if (area.volleySize() <= 1) {
            return Optional.empty();
        }
        return Optional.of(
                picked.size() < area.volleySize()
                        ? Message.of("volley.pick").with("count", area.volleySize() - picked.size())
                        : Message.of("volley.ready"));
    }
}
