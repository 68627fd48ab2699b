package battleship.app.play;

import static java.util.function.Predicate.not;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.app.options.PlainOption;
import battleship.formats.input.BadInput;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import battleship.solver.play.Level;
import battleship.terminal.Io;
import battleship.terminal.local.LocalBots;
import battleship.terminal.local.LocalHost;
import battleship.terminal.local.ReadyFleet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Play a game on this machine.")
public final class PlayCommand implements Runnable {
    private static final String RANDOM = "random";

    private final Io io;

    @Option(names = "--rules", paramLabel = "R", description = CommonOptions.RULES_HELP)
    private @Nullable String rules;

    @Option(
            names = "--players",
            paramLabel = "P",
            split = ",",
            description =
                    "Up to eight of human, human:NAME, bot:COMMAND or a level (easy, medium, hard, expert, master), in the order they fire. Default: human,hard.")
    private List<String> players = new ArrayList<>();

    @Option(names = "--seas", paramLabel = "S", description = CommonOptions.SEAS_HELP)
    private @Nullable Seas seas;

    @Option(names = "--teams", paramLabel = "N", description = CommonOptions.TEAMS_HELP)
    private @Nullable Integer teams;

    @Option(names = "--anonymous-hits", description = CommonOptions.ANONYMOUS_HELP)
    private boolean anonymous;

    @Option(
            names = "--fleet",
            paramLabel = "random|FILE",
            description = "Skip placing. Give it once for each person; anyone left over gets a random fleet.")
    private List<String> fleets = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = CommonOptions.SEED_HELP)
    private @Nullable Long seed;

    @Option(names = "--save", paramLabel = "FILE", description = "Where to keep the record. Default: the data folder.")
    private @Nullable Path save;

    @Option(
            names = "--resume",
            paramLabel = "FILE",
            arity = "0..1",
            description = "Go on with a saved game. Default: the latest.")
    private @Nullable String resume;

    @Mixin
    private PlainOption plain = new PlainOption();

    @Mixin
    private BotOptions bots = new BotOptions();

    public PlayCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        LocalHost host = new LocalHost(io, CommonOptions.random(seed), bots);
        if (resume == null) {
            Setup setup = setup();
            host.hold(
                    host.screenFor(host.start(setup, fleetsByPerson(setup, host), Optional.ofNullable(save))
                            .orElseThrow()),
                    plain.isGiven());
        } else if (rules != null
                || !players.isEmpty()
                || seas != null
                || teams != null
                || anonymous
                || !fleets.isEmpty()
                || save != null) {
            throw new BadInput(Message.of("flag.resume-alone"));
        } else {
            host.hold(host.resume(resume.isEmpty() ? Optional.empty() : Optional.of(Path.of(resume))), plain.isGiven());
        }
    }

    private Setup setup() {
        Rules chosen = rules == null ? Preset.CLASSIC.rules() : CommonOptions.rules(rules);
        List<String> usual = List.of(Player.HUMAN, Level.HARD.toString())
                .subList(0, chosen.contest().fewestPlayers());
        return LocalBots.lineup(players.isEmpty() ? usual : players)
                .then(lineup -> Setup.of(
                        chosen,
                        lineup,
                        seas == null ? Seas.SEPARATE : seas,
                        anonymous ? Attribution.ANONYMOUS : Attribution.NAMED))
                .then(alone -> teams == null ? Verdict.accept(alone) : alone.inTeams(teams))
                .orElseThrow();
    }

    private Map<Player, ReadyFleet> fleetsByPerson(Setup setup, LocalHost host) {
        List<Seat> people = setup.seats().stream()
                .filter(setup.owners()::contains)
                .filter(seat -> setup.player(seat).isHuman())
                .toList();
        if (fleets.stream().skip(people.size()).anyMatch(not(RANDOM::equalsIgnoreCase))) {
            throw new BadInput(Message.of("flag.too-many-fleets").with("count", people.size()));
        }
        Map<Player, ReadyFleet> ready = new HashMap<>();
        for (int person = 0; !fleets.isEmpty() && person < people.size(); person++) {
            String source = person < fleets.size() ? fleets.get(person) : RANDOM;
            Dock dock = setup.dock(people.get(person));
            ready.put(setup.player(people.get(person)), ReadyFleet.named(source, dock, host::warn));
        }
        return ready;
    }
}
