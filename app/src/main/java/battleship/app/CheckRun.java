package battleship.app;

import static java.util.stream.Collectors.joining;

import battleship.arena.Check;
import battleship.arena.Plan;
import battleship.bots.Processes;
import battleship.formats.Shell;
import battleship.formats.json.Json;
import battleship.solver.play.Level;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Prints a check of one bot, a line for each duty. */
record CheckRun(Io io, boolean json) {
    int run(Plan plan) {
        String bot = plan.bots().get(0);
        ArrayNode checks = JsonNodeFactory.instance.arrayNode();
        Check check = new Check(plan, Level.named(bot).map(CheckRun::ownBot).orElse(bot), finding -> {
            checks.addObject()
                    .put("duty", finding.duty())
                    .put("fault", finding.fault().orElse(null));
            if (!json) {
                print(finding);
            }
        });
        Interrupt interrupt = Interrupt.runs(Processes::shutDown);
        try (interrupt) {
            boolean passed = check.run();
            io.display()
                    .print(List.of(
                            json
                                    ? Json.write(
                                            Json.object().put("passed", passed).set("checks", checks))
                                    : passed
                                            ? "The bot keeps the protocol."
                                            : "The bot breaks the protocol. --verbose shows the whole conversation."));
            return passed ? 0 : Main.FAILED;
        }
    }

    private void print(Check.Finding finding) {
        io.display().print(List.of((finding.fault().isEmpty() ? "ok    " : "FAIL  ") + finding.duty()));
        io.display()
                .print(Stream.concat(finding.conversation().stream(), finding.fault().stream())
                        .map("        "::concat)
                        .toList());
        io.out().flush();
    }

    /** A level is checked as others would run it, in a process of its own. */
    private static String ownBot(Level level) {
        return Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "bot",
                        level.toString())
                .map(Shell::quote)
                .collect(joining(" "));
    }
}
