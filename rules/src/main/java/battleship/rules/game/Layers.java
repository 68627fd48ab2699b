package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Cells;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sets of cells that lie on top of each other. A cell shows the topmost that covers it.
 *
 * @param <T> what a layer shows
 */
public final class Layers<T> {
    private final List<Layer<T>> topFirst;
    private final T background;

    private record Layer<T>(Cells cells, T shows) {}

    private Layers(List<Layer<T>> topFirst, T background) {
        this.topFirst = topFirst;
        this.background = background;
    }

    /** Starts with what shows where no layer lies. */
    public static <T> Layers<T> on(T background) {
        return new Layers<>(List.of(), background);
    }

    /** These layers, with another on top. */
    public Layers<T> cover(Cells cells, T shows) {
        return new Layers<>(
                Stream.concat(Stream.of(new Layer<>(cells, shows)), topFirst.stream())
                        .toList(),
                background);
    }

    public T at(Cell cell) {
        return topFirst.stream()
                .filter(layer -> layer.cells().contains(cell))
                .map(Layer::shows)
                .findFirst()
                .orElse(background);
    }
}
