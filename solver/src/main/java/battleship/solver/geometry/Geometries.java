package battleship.solver.geometry;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The geometries that have been made. One that is in use is never made again, and the latest are kept while they fit. */
final class Geometries {
    private final long mostBytes;
    private final Map<Object, WeakReference<Geometry>> inUse = new HashMap<>();

    /** The least recently used first. */
    private final Set<Geometry> kept = new LinkedHashSet<>();

    private long bytes;

    Geometries(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    synchronized @Nullable Geometry find(Object key) {
        WeakReference<Geometry> reference = inUse.get(key);
        Geometry known = reference == null ? null : reference.get();
        if (known != null) {
            keep(known);
        }
        return known;
    }

    /** Gives the one to use, which is another's if two threads made it at once. */
    synchronized Geometry add(Geometry made) {
        Geometry known = find(made.cost.key);
        if (known != null) {
            return known;
        }
        inUse.values().removeIf(reference -> reference.get() == null);
        inUse.put(made.cost.key, new WeakReference<>(made));
        keep(made);
        return made;
    }

    synchronized long bytesKept() {
        return bytes;
    }

    /** The last one stays whatever its size, or a game by its rules would make it for every move. */
    private void keep(Geometry geometry) {
        bytes += kept.remove(geometry) ? 0 : geometry.cost.bytes();
        kept.add(geometry);
        while (bytes > mostBytes && kept.size() > 1) {
            Geometry oldest = kept.iterator().next();
            kept.remove(oldest);
            bytes -= oldest.cost.bytes();
        }
    }
}
