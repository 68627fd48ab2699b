package battleship.benchmarks;

import battleship.rules.Answer;
import battleship.rules.Preset;
import battleship.rules.game.Clue;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Exact odds of classic openings of three misses: the whole process of {@code battleship odds} for 300 of them, beside a
 * plain enumerator, already warm, that must give the same counts. Run it under {@code taskset -c 0} for one core.
 */
public final class Openings {
    private static final Geometry GEOMETRY = Geometry.of(Preset.CLASSIC.rules());
    private static final int POSITIONS = 300;
    private static final int ROUNDS = 6;

    private Openings() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Path.of("dev/benchmarks/target"), "openings");
        List<String> command = new ArrayList<>(List.of("./battleship", "odds", "--exact", "--json"));
        List<Evidence> positions = new ArrayList<>();
        Random random = new Random(1);
        while (positions.size() < POSITIONS) {
            List<Clue> clues = random.ints(0, GEOMETRY.cells)
                    .distinct()
                    .limit(3)
                    .mapToObj(cell -> new Clue(GEOMETRY.cell(cell), Answer.MISS))
                    .toList();
            Path log = folder.resolve(positions.size() + ".txt");
            Files.write(
                    log,
                    clues.stream()
                            .map(clue -> clue.text(GEOMETRY.rules.cellNames()))
                            .toList());
            command.add(log.toString());
            positions.add(Evidence.of(GEOMETRY, clues));
        }

        PlainEnumerator.count(positions.get(ROUNDS));
        Sample plain = new Sample();
        Sample ours = new Sample();
        Sample ratio = new Sample();
        Path output = folder.resolve("odds.jsonl");
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            long[] expected = PlainEnumerator.count(positions.get(round));
            long middle = System.nanoTime();
            new ProcessBuilder(command)
                    .inheritIO()
                    .redirectOutput(output.toFile())
                    .start()
                    .waitFor();
            double ourMillis = (System.nanoTime() - middle) / 1e6 / POSITIONS;
            check(Files.readAllLines(output), round, expected);
            plain.add((middle - start) / 1e6);
            ours.add(ourMillis);
            ratio.add((middle - start) / 1e6 / ourMillis);
        }
        System.out.println("Plain enumerator " + plain.text(0) + " ms; exact odds " + ours.text(1) + " ms; ratio "
                + ratio.text(0));
    }

    private static void check(List<String> lines, int position, long[] expected) {
        JsonNode cells = Client.parse(lines.get(position)).get("cells");
        for (int cell = 0; cell < expected.length; cell++) {
            if (lines.size() != POSITIONS
                    || cells.path(GEOMETRY.rules.cellNames().name(GEOMETRY.cell(cell)))
                                    .asLong()
                            != expected[cell]) {
                throw new IllegalStateException("The counts differ in position " + position);
            }
        }
    }
}
