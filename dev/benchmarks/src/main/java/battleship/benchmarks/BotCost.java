package battleship.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;

/** What the arena adds to a move of an external bot: the same trivial bot, in a hunt and over a bare pipe. */
public final class BotCost {
    private static final String BOT = """
            python3 -c '
            import sys
            cells = [c + str(r) for c in "ABCDEFGHIJ" for r in range(1, 11)]
            for line in sys.stdin:
                if line[:3] == "sho": print("fire", cells[shot], flush=True); shot += 1
                elif line[:2] == "ga": shot = 0
                elif line[:2] == "he": print("ready", flush=True)
            '""";
    private static final int ROUNDS = 8;
    private static final int GAMES = 500;

    private BotCost() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Sample bare = new Sample();
        Sample arena = new Sample();
        Sample ratio = new Sample();
        inTheArena();
        overABarePipe();
        for (int round = 0; round < ROUNDS; round++) {
            double bareMicros = overABarePipe();
            double arenaMicros = inTheArena();
            bare.add(bareMicros);
            arena.add(arenaMicros);
            ratio.add(arenaMicros / bareMicros);
        }
        System.out.println("Bare " + bare.text(1) + " µs; arena " + arena.text(1) + " µs; ratio " + ratio.text(2));
    }

    private static double inTheArena() throws InterruptedException {
        return Hunts.run(BOT, GAMES, 1).microsPerMove();
    }

    private static double overABarePipe() throws IOException {
        Process bot = new ProcessBuilder("sh", "-c", BOT).start();
        try (OutputStream in = bot.getOutputStream();
                BufferedReader out = bot.inputReader(UTF_8)) {
            ask("hello 1\n", in, out);
            long start = System.nanoTime();
            for (int move = 0; move < GAMES * 100; move++) {
                ask(move % 100 == 0 ? "game\nshoot 1\n" : "shoot 1\n", in, out);
            }
            return (System.nanoTime() - start) / 1e3 / (GAMES * 100);
        }
    }

    private static void ask(String question, OutputStream in, BufferedReader out) throws IOException {
        in.write(question.getBytes(UTF_8));
        in.flush();
        requireNonNull(out.readLine(), "an answer");
    }
}
