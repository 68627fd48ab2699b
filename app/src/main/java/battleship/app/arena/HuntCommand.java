package battleship.app.arena;

import static battleship.app.options.CommonOptions.require;

import battleship.arena.FleetSource;
import battleship.arena.Hunt;
import battleship.arena.TableFormat;
import battleship.rules.Rules;
import battleship.terminal.Io;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Each bot sinks the same fleets: 1000, or those of a file, or as many as --games says.")
final class HuntCommand extends Mode {
    private static final int USUAL_REVIEWS = 5;

    @Option(
            names = "--fleets",
            paramLabel = "FILE|PLACER",
            description =
                    "A file of fleets, or who hides them: uniform (default), edge-loving, never-touching or a BOT.")
    private @Nullable String fleets;

    @Option(
            names = "--review",
            paramLabel = "N",
            description = "Find the mistakes in every bot's first N games. Default: up to " + USUAL_REVIEWS
                    + ", for each command line.")
    private @Nullable Integer reviews;

    @Option(names = "--resume", description = "Go on from where the same command was stopped.")
    private boolean resume;

    @Mixin
    private Outputs outputs = new Outputs();

    private FleetSource source = FleetSource.UNIFORM;

    HuntCommand(Io io) {
        super(io);
    }

    @Override
    public Integer call() throws InterruptedException {
        require(reviews == null || reviews >= 0, "--review is a number of games, or 0 for none.");
        return play(prepare(resume), outputs, plan -> new Hunt(plan, source, reviews()));
    }

    /** A level is only a yardstick, unless it is all that a person has asked about. */
    private Hunt.Reviews reviews() {
        boolean isAlone = roster == null && bots.size() == 1 && !json;
        return reviews == null
                ? new Hunt.Reviews(entry -> isAlone || entry.isOwnCommand(), USUAL_REVIEWS, true)
                : new Hunt.Reviews(entry -> !Objects.equals(reviews, 0), reviews, false);
    }

    @Override
    void read(Rules chosen) {
        source = fleets == null ? source : FleetSource.of(fleets, chosen);
    }

    @Override
    int usualGames() {
        return source.listed().isEmpty() ? 1000 : source.listed().size();
    }

    @Override
    TableFormat format(Rules chosen) {
        return TableFormat.ALONE;
    }

    @Override
    Optional<String> hider() {
        return Optional.ofNullable(fleets);
    }
}
