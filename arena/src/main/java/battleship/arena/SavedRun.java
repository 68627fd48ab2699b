package battleship.arena;

import static java.util.Objects.requireNonNull;

import battleship.arena.results.Totals;
import battleship.arena.roster.Entry;
import battleship.formats.input.BadInput;
import battleship.formats.record.OwnersFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Where an unfinished run has got to. It is as large after a million games as after a thousand, and is good for the
 * build that wrote it.
 *
 * @param seed the run's seed
 * @param faults why each entrant was set aside, by its place among them
 * @param parts those that are finished
 * @param totals what they showed
 */
public record SavedRun(long seed, Map<Integer, String> faults, BitSet parts, Totals totals) implements Serializable {
    private static final ObjectInputFilter ONLY_TOTALS = ObjectInputFilter.Config.createFilter(
            "maxdepth=20;battleship.arena.**;battleship.bots.Forfeit$*;battleship.solver.review.MistakeKind;java.lang.*;java.util.*;!*");

    SavedRun(Plan plan, BitSet parts, Totals totals) {
        this(plan.seed(), new TreeMap<>(), parts, totals);
        for (int bot = 0; bot < plan.entries().size(); bot++) {
            int index = bot;
            plan.entries().get(bot).fault().ifPresent(fault -> faults.put(index, fault));
        }
    }

    /** The entrants as the run's checks left them. */
    public List<Entry> checked(List<Entry> entries) {
        List<Entry> checked = new ArrayList<>(entries);
        faults.forEach((bot, fault) -> checked.set(bot, entries.get(bot).setAside(fault)));
        return checked;
    }

    public static SavedRun read(Path file) {
        // The archive's checksum is at its end, so it is all unpacked before any of it is believed.
        try (InputStream packed = new GZIPInputStream(Files.newInputStream(file));
                ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(packed.readAllBytes()))) {
            in.setObjectInputFilter(ONLY_TOTALS);
            return (SavedRun) in.readObject();
        } catch (IOException | ClassNotFoundException | ClassCastException unreadable) {
            throw new BadInput("This saved run is damaged, or from another version. Start again, without --resume.")
                    .in(file);
        }
    }

    /** The file is whole, or as it was. */
    public void write(Path file) throws IOException {
        Path draft = Files.createTempFile(OwnersFiles.createFolder(requireNonNull(file.getParent())), "new", "");
        try {
            try (OutputStream raw = Files.newOutputStream(draft);
                    ObjectOutputStream out = new ObjectOutputStream(new GZIPOutputStream(raw))) {
                out.writeObject(this);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
