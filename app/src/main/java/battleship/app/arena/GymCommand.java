package battleship.app.arena;

import battleship.app.options.CommonOptions;
import battleship.arena.FleetSource;
import battleship.arena.gym.Gym;
import battleship.arena.gym.PolicyBot;
import battleship.terminal.Io;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(hidden = true, description = "The engine of the Python package battleship_gym, and of no use without it.")
final class GymCommand implements Callable<Integer> {
    private final Io io;

    @Option(names = "--rules", paramLabel = "R", description = CommonOptions.RULES_HELP)
    private String rules = "classic";

    @Option(names = "--fleets", paramLabel = "PLACER", description = "Who hides the fleets. Default: uniform.")
    private String fleets = FleetSource.UNIFORM.name();

    @Option(names = "--count", paramLabel = "N", description = "How many hunts at once. Default: 1.")
    private int count = 1;

    @Option(names = "--bot", description = "Speak the bot protocol for a policy, by the rules that the host announces.")
    private boolean isBot;

    GymCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        if (isBot) {
            PolicyBot.play(fleets, CommonOptions.random(BotCommand.seedFromTheHost()), io.in(), io.out());
        } else {
            new Gym(CommonOptions.rules(rules), fleets, count).serve(io.in(), io.out());
        }
        return 0;
    }
}
