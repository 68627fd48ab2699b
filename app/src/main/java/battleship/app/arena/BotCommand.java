package battleship.app.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.app.options.CommonOptions;
import battleship.bots.ProtocolPlayer;
import battleship.formats.input.BadInput;
import battleship.solver.play.Level;
import battleship.terminal.Io;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Be a built-in player that speaks the bot protocol.")
public final class BotCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(paramLabel = "LEVEL", description = "${COMPLETION-CANDIDATES}.")
    private Level level = Level.HARD;

    @Option(names = "--seed", paramLabel = "N", description = CommonOptions.SEED_HELP)
    private @Nullable Long seed;

    public BotCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        RandomGenerator random = CommonOptions.random(seed == null ? seedFromTheHost() : seed);
        // Start-up has a longer allowance than a move, so the classes are loaded now.
        new ProtocolPlayer(level, new SplittableRandom(0))
                .play(
                        new ByteArrayInputStream(
                                "game classic\nplace\nshoot 1\nresult A1 hit\nshoot 1\n".getBytes(UTF_8)),
                        new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        new ProtocolPlayer(level, random).play(io.in(), io.out());
        return 0;
    }

    static @Nullable Long seedFromTheHost() {
        String text = System.getenv("BATTLESHIP_SEED");
        try {
            return text == null ? null : Long.valueOf(text);
        } catch (NumberFormatException malformed) {
            throw new BadInput("BATTLESHIP_SEED is a whole number, not " + text + ".");
        }
    }
}
