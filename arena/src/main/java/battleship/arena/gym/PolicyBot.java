package battleship.arena.gym;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import battleship.bots.Bot;
import battleship.bots.ProtocolPlayer;
import battleship.formats.input.BadInput;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.game.Clue;
import battleship.rules.presentation.Outcome;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A bot whose shots are chosen by the program that passes it the protocol's lines. After each {@code shoot} it writes a
 * {@linkplain Observations#header header} and one board, and reads a cell of 16 bits, before it answers as any bot does.
 */
public final class PolicyBot implements Bot {
    private final String hider;
    private final RandomGenerator random;
    private final DataInputStream in;
    private final PrintStream out;
    private @Nullable Supplier<Fleet> fleets;
    private @Nullable Observations board;

    private PolicyBot(String hider, RandomGenerator random, InputStream in, PrintStream out) {
        this.hider = hider;
        this.random = random;
        this.in = new DataInputStream(in);
        this.out = out;
    }

    /** Plays until the host quits. The other program sends nothing after a {@code shoot} until it has the board. */
    public static void play(String hider, RandomGenerator random, InputStream in, PrintStream out) throws IOException {
        // Start-up has a longer allowance than a move, so the classes are loaded now.
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        new ProtocolPlayer(
                        new PolicyBot(hider, new SplittableRandom(0), new ByteArrayInputStream(new byte[2]), nowhere))
                .play(
                        new ByteArrayInputStream("game classic\nplace\nshoot 1\nresult A1 hit\n".getBytes(UTF_8)),
                        nowhere);
        new ProtocolPlayer(new PolicyBot(hider, random, in, out)).play(in, out);
    }

    @Override
    public String greet() {
        return "policy";
    }

    @Override
    public void begin(Rules rules) {
        if (board == null || !board.geometry.rules.equals(rules)) {
            board = new Observations(rules, 1);
            fleets = FleetSupply.named(hider, rules).apply(random);
        }
        board.clear(0);
    }

    @Override
    public Fleet place() {
        return requireNonNull(fleets).get();
    }

    @Override
    public List<Cell> shoot(int shots) {
        Observations known = requireNonNull(board);
        out.print(known.header());
        out.writeBytes(known.bytes);
        out.flush();
        try {
            return List.of(known.geometry.cell(in.readUnsignedShort()));
        } catch (IOException gone) {
            throw new BadInput("The policy chose no cell.");
        }
    }

    @Override
    public void result(Cell cell, Answer answer) {
        requireNonNull(board).mark(0, cell, answer);
    }

    /** It uses no weapon, but may take over a seat that has scanned. */
    @Override
    public void answered(Clue clue) {
        clue.cells().forEach(cell -> result(cell, clue.answer()));
    }

    @Override
    public void meet(String opponent) {}

    @Override
    public void incoming(Clue clue) {}

    @Override
    public void reveal(Fleet fleet) {}

    @Override
    public void end(Outcome outcome) {}

    @Override
    public void close() {}
}
