package battleship.arena;

import battleship.arena.roster.Entry;
import battleship.bots.BotAgent;
import battleship.bots.Forfeit;
import battleship.bots.ProcessBot;
import battleship.formats.input.BadInput;
import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.game.Use;
import battleship.rules.text.Text;
import battleship.solver.FleetGenerator;
import battleship.solver.play.Level;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.apache.commons.lang3.StringUtils;

/** Takes one bot through each part of the protocol, and says where it breaks it. */
public final class BotCheck {
    private static final int CONTEXT = 6;

    private final Plan plan;
    private final Consumer<Finding> findings;
    private final Deque<String> lastLines = new ArrayDeque<>();
    private final ProcessBot bot;
    private final Set<String> used = new TreeSet<>();
    private boolean passed = true;

    /**
     * One part of the protocol.
     *
     * @param duty what a bot must do
     * @param fault how this one failed to
     * @param conversation the lines that led to the fault
     */
    public record Finding(String duty, Optional<String> fault, List<String> conversation) {}

    public BotCheck(Plan plan, String command, Consumer<Finding> findings) {
        this.plan = plan;
        this.findings = findings;
        bot = new ProcessBot(command, plan.seedOfTheCheck(0, 0), plan.launch(), this::hear);
    }

    /** The plan's entrants, with those set aside that cannot get through two games of the kind that it plays. */
    public static List<Entry> admit(Plan plan, int threads) throws InterruptedException {
        List<Entry> entries = Collections.synchronizedList(new ArrayList<>(plan.entries()));
        List<Integer> playing = plan.playing();
        new Workers().run(threads, playing.size(), job -> {
            int index = playing.get((int) job);
            Entry entry = entries.get(index);
            if (Level.named(entry.command()).isEmpty()) {
                new BotCheck(plan, entry.command(), finding -> {})
                        .firstFault()
                        .ifPresent(fault -> entries.set(index, entry.setAside(fault)));
            }
            plan.observer().played();
        });
        return List.copyOf(entries);
    }

    /** Says whether the bot passed. */
    public boolean run() {
        try (bot) {
            bot.beStrict();
            if (!check("answers hello with ready and its name", () -> {})) {
                return false;
            }
            int seats = plan.format().seats();
            if (seats > 1) {
                String game = plan.rules().contest() == Contest.RACE
                        ? "plays a race"
                        : "places a legal fleet and plays " + (seats == 2 ? "a duel" : "a game of " + seats);
                check(game + ", firing first", () -> play(0));
                check("plays another, firing " + (seats == 2 ? "second" : "last"), () -> play(seats - 1));
            }
            check("plays a hunt, in which it is not asked to place", () -> hunt(0));
            if (!plan.rules().weapons().isEmpty()) {
                checkWeapons();
            }
            check("ignores a line that it does not know", () -> {
                bot.tell("weather fair");
                hunt(1);
            });
            check("exits on quit", () -> {
                if (!bot.quit()) {
                    throw new Forfeit(bot, Forfeit.Cause.TIME_OUT, "It was still running a second after quit.");
                }
            });
            return passed;
        }
    }

    /** The games above have tested each use. A bot need not make any, but its author should know if it did not. */
    private void checkWeapons() {
        if (passed) {
            String duty = used.isEmpty()
                    ? "fires only plain shots, and leaves its weapons unused"
                    : "uses weapons legally: " + Text.visible(String.join(", ", used));
            findings.accept(new Finding(duty, Optional.empty(), List.of()));
        }
    }

    private void noteWeapons(List<? extends Move> moves, Seat seat) {
        for (Move move : moves) {
            move.<Optional<Use>>match(
                            join -> Optional.empty(),
                            place -> Optional.empty(),
                            Move.Fire::use,
                            resign -> Optional.empty())
                    .filter(use -> move.seat() == seat)
                    .ifPresent(use -> used.add(use.weapon().name()));
        }
    }

    private Optional<String> firstFault() {
        try {
            bot.greet();
            for (int game = 0; game < 2; game++) {
                if (plan.format().equals(TableFormat.ALONE)) {
                    hunt(game);
                } else {
                    play(game);
                }
            }
            return Optional.empty();
        } catch (Forfeit forfeit) {
            return Optional.of(forfeit.dismissBot().full());
        } catch (BadInput unfit) {
            return Optional.of(unfit.sentence().english());
        } finally {
            bot.close();
        }
    }

    private void play(int seat) {
        List<BotAgent> agents = new ArrayList<>();
        while (agents.size() < plan.format().seats() - 1) {
            agents.add(
                    new Entrant(plan, Entry.of(Level.MEDIUM.toString()), plan.seedOfTheCheck(seat, 1 + agents.size()))
                            .agent());
        }
        agents.add(seat, new BotAgent(bot));
        bot.meet(Level.MEDIUM.toString());
        Setup setup = TableFormat.seated(plan.format().setup(plan.rules()), Collections.nCopies(agents.size(), "bot"));
        BotGame game = BotGame.play(setup, agents, List.of(), plan.seedOfTheCheck(seat, -2));
        noteWeapons(game.end().moves(), setup.seats().get(seat));
        agents.get(seat).forfeit().ifPresent(forfeit -> {
            throw forfeit;
        });
    }

    private void hunt(int game) {
        RandomGenerator random = new SplittableRandom(plan.seedOfTheCheck(game, 2));
        Hunted hunted = new HuntReferee(plan.rules())
                .hunt(bot, FleetGenerator.of(plan.rules()).next(random).orElseThrow());
        noteWeapons(hunted.turns().get(), Seat.FIRST);
    }

    private boolean check(String duty, Runnable trial) {
        try {
            bot.greet();
            trial.run();
            findings.accept(new Finding(duty, Optional.empty(), List.of()));
            return true;
        } catch (Forfeit forfeit) {
            findings.accept(new Finding(duty, Optional.of(forfeit.dismissBot().full()), context()));
            passed = false;
            return false;
        }
    }

    private synchronized void hear(String line) {
        plan.observer().transcript().ifPresent(listener -> listener.accept(line));
        if (line.startsWith(">") || line.startsWith("<")) {
            lastLines.add(Text.visible(StringUtils.abbreviate(line, 200)));
        }
        if (lastLines.size() > CONTEXT) {
            lastLines.remove();
        }
    }

    private synchronized List<String> context() {
        List<String> lines = List.copyOf(lastLines);
        lastLines.clear();
        return lines;
    }
}
