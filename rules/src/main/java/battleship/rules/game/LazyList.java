package battleship.rules.game;

import static java.util.Objects.requireNonNullElseGet;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list that is made when it is first read. Most views are asked only whose turn it is. */
final class LazyList<T> extends AbstractList<T> {
    private final Supplier<List<T>> source;
    private volatile @Nullable List<T> made;

    LazyList(Supplier<List<T>> source) {
        this.source = source;
    }

    @Override
    public T get(int index) {
        return list().get(index);
    }

    @Override
    public int size() {
        return list().size();
    }

    private List<T> list() {
        List<T> list = requireNonNullElseGet(made, source);
        made = list;
        return list;
    }
}
