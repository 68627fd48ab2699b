package battleship.arena.gym;

import battleship.formats.input.BadInput;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.notation.ShotLog;
import battleship.solver.FleetGenerator;
import battleship.solver.aim.Targeting;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import battleship.solver.review.PaperOdds;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Several hunts, stepped together by another program. It first writes the {@linkplain Observations#header header}, and then
 * answers requests until its input ends. A request is a letter and any numbers, which are big-endian and one for each hunt.
 *
 * <ul>
 *   <li>{@code S} and seeds of 64 bits starts each hunt's fleets afresh. It has no answer.
 *   <li>{@code R} hides new fleets, and {@code F} and cells of 16 bits fires. A hunt that has ended ignores its cell and
 *       starts again. Both are answered with the {@link Observations}, and then for each hunt its shots in 16 bits, and a byte
 *       each for whether it took a step, repeated a shot, sank the fleet and was cut short.
 *   <li>{@code C} is answered with each cell's chance, in 32 bits.
 *   <li>{@code E} is answered with the expert's cell, in 16 bits.
 * </ul>
 */
public final class Gym {
    /** An agent that repeats itself would never finish. One that fires blindly all but always has by then. */
    private static final int MOST_STEPS_FOR_A_CELL = 10;

    private static final int STATUS_BYTES = 6;

    private final Rules rules;
    private final int fleetCells;
    private final Observations boards;
    private final Geometry geometry;
    private final Function<RandomGenerator, Supplier<Fleet>> hider;
    private final List<Episode> episodes = new ArrayList<>();

    private final class Episode {
        final int board = episodes.size();
        Supplier<Fleet> fleets = () -> Fleet.NONE;
        Fleet fleet = Fleet.NONE;
        Cells tried = Cells.NONE;
        int intact;
        int steps;
        boolean isRepeat;

        void begin() {
            boards.clear(board);
            fleet = fleets.get();
            tried = Cells.NONE;
            intact = fleetCells;
            steps = 0;
            isRepeat = false;
        }

        void fire(Cell cell) {
            steps++;
            isRepeat = tried.contains(cell);
            if (!isRepeat) {
                Answer answer = fleet.answer(cell, tried, rules.disclosure());
                tried = tried.with(cell);
                intact -= answer.result() == Result.MISS ? 0 : 1;
                boards.mark(board, cell, answer);
            }
        }

        boolean isCutShort() {
            return intact > 0 && steps >= MOST_STEPS_FOR_A_CELL * geometry.cells;
        }
    }

    /** The fleets are those of a way to draw them, or of a level. */
    public Gym(Rules rules, String fleets, int count) {
        this.rules = rules;
        fleetCells = rules.fleetCells();
        boards = new Observations(rules, count);
        geometry = boards.geometry;
        hider = FleetSupply.named(fleets, rules);
        // Rules whose fleet cannot be placed are refused now.
        FleetGenerator.of(rules).next(new SplittableRandom(0)).orElseThrow();
        while (episodes.size() < count) {
            episodes.add(new Episode());
        }
    }

    public void serve(InputStream requests, PrintStream answers) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(requests));
        answers.print(boards.header());
        // Checking flushes, and tells when the reader has gone.
        while (!answers.checkError()) {
            int request = in.read();
            switch (request) {
                case -1 -> {
                    return;
                }
                case 'S' -> seed(in);
                case 'R' -> {
                    episodes.forEach(Episode::begin);
                    report(answers);
                }
                case 'F' -> {
                    fire(in);
                    report(answers);
                }
                case 'C' -> forEachHunt(this::chances, answers);
                case 'E' -> forEachHunt(this::expertsCell, answers);
                default -> throw new BadInput("This command is for the Python package battleship_gym alone.");
            }
        }
    }

    private void seed(DataInputStream in) throws IOException {
        for (Episode episode : episodes) {
            episode.fleets = hider.apply(new SplittableRandom(in.readLong()));
        }
    }

    private void fire(DataInputStream in) throws IOException {
        for (Episode episode : episodes) {
            int cell = in.readUnsignedShort();
            if (episode.intact == 0 || episode.isCutShort()) {
                episode.begin();
            } else {
                episode.fire(geometry.cell(cell));
            }
        }
    }

    private void report(PrintStream out) {
        ByteBuffer status = ByteBuffer.allocate(STATUS_BYTES * episodes.size());
        for (Episode episode : episodes) {
            status.putShort((short) boards.clues(episode.board).size())
                    .put(flag(episode.steps > 0))
                    .put(flag(episode.isRepeat))
                    .put(flag(episode.intact == 0))
                    .put(flag(episode.isCutShort()));
        }
        out.writeBytes(boards.bytes);
        out.writeBytes(status.array());
    }

    private static byte flag(boolean isSet) {
        return (byte) (isSet ? 1 : 0);
    }

    /** A whole batch can take minutes, so it looks now and then whether anyone still waits for it. */
    private void forEachHunt(Function<Episode, ByteBuffer> question, PrintStream out) {
        long looked = System.nanoTime();
        for (Episode episode : episodes) {
            out.writeBytes(question.apply(episode).array());
            if (System.nanoTime() - looked > 100_000_000) {
                looked = System.nanoTime();
                if (out.checkError()) {
                    return;
                }
            }
        }
    }

    private ByteBuffer chances(Episode episode) {
        Odds odds = PaperOdds.of(new ShotLog(rules, boards.clues(episode.board)), Oddsmaker.Patience.USUAL)
                .orElseThrow()
                .odds();
        ByteBuffer chances = ByteBuffer.allocate(Float.BYTES * geometry.cells);
        for (int cell = 0; cell < geometry.cells; cell++) {
            chances.putFloat((float) odds.chance(cell));
        }
        return chances;
    }

    /** As with a hint, a position always gets the same one. */
    private ByteBuffer expertsCell(Episode episode) {
        Targeting expert = new Strategy(Level.EXPERT, new SplittableRandom(1)).targeting(geometry, Attribution.NAMED);
        boards.clues(episode.board).forEach(expert::told);
        return ByteBuffer.allocate(Short.BYTES).putShort((short) (episode.intact == 0 ? 0 : expert.aim()));
    }
}
