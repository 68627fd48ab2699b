package battleship.rules.game;

import static java.util.Objects.requireNonNullElseGet;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A list that is made when it is first read. Most views are asked only whose turn it is, or for the latest shots. */
final class LazyList<T> extends AbstractList<T> {
    private final int size;
    private final IntFunction<List<T>> source;
    private volatile @Nullable List<T> made;

    /** The source gives the elements from an index on. */
    LazyList(int size, IntFunction<List<T>> source) {
        this.size = size;
        this.source = source;
    }

    @Override
    public T get(int index) {
        return list().get(index);
    }

    @Override
    public int size() {
        return size;
    }

    /** It makes nothing that comes before the part. */
    @Override
    public List<T> subList(int from, int to) {
        int length = super.subList(from, to).size();
        return source.apply(from).subList(0, length);
    }

    private List<T> list() {
        List<T> list = requireNonNullElseGet(made, () -> source.apply(0));
        made = list;
        return list;
    }
}
