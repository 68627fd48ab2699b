package battleship.bots;

import static java.util.Objects.requireNonNull;

import battleship.formats.input.BadInput;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.game.Call;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.solver.aim.Gunner;
import battleship.solver.aim.Volley;
import battleship.solver.play.Captain;
import battleship.solver.play.Level;
import battleship.solver.sea.Sea;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A computer level, playing in this process. */
public final class BuiltInBot implements Bot {
    private final Level level;
    private final Captain captain;
    private final List<Call> incoming = new ArrayList<>();
    private Sea sea = Sea.of(Preset.CLASSIC.rules());
    private @Nullable Gunner gunner;

    public BuiltInBot(Level level, RandomGenerator random) {
        this.level = level;
        captain = new Captain(level, random);
    }

    @Override
    public String greet() {
        return level.toString();
    }

    @Override
    public void meet(String opponent) {
        captain.forget();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A hunt passes the same rules a million times.
    public void begin(Rules rules) {
        incoming.clear();
        if (gunner != null && (rules == sea.rules || rules.equals(sea.rules))) {
            gunner.reset();
        } else {
            sea = Sea.of(rules);
            gunner = captain.gunner(sea, Attribution.NAMED);
        }
    }

    @Override
    public Fleet place() {
        return captain.place(Dock.empty(sea.rules)).orElseThrow();
    }

    @Override
    public List<Cell> shoot(int shots) {
        int best = shots == 1 ? gunner().aim() : -1;
        if (best >= 0) {
            return List.of(sea.cell(best));
        }
        List<Cell> open = IntStream.range(0, sea.cells)
                .filter(gunner().tracker()::isOpen)
                .mapToObj(sea::cell)
                .toList();
        if (open.size() < shots) {
            throw new BadInput("There are only " + Text.count(open.size(), "cell") + " left to fire at.");
        }
        return Volley.choose(List.of(new Volley.Target(gunner(), Cell.TOP_LEFT)), open, shots);
    }

    @Override
    public void result(Cell cell, Answer answer) {
        gunner().told(sea.index(cell), answer);
    }

    @Override
    public void incoming(Cell cell, Answer answer) {
        incoming.add(new Call(cell, answer));
    }

    @Override
    public void reveal(Fleet fleet) {
        captain.sawFleet(sea, fleet, Cell.TOP_LEFT);
    }

    @Override
    public void end(Outcome outcome) {
        captain.sawShots(sea, incoming);
    }

    @Override
    public void close() {}

    private Gunner gunner() {
        return requireNonNull(gunner);
    }
}
