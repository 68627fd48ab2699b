package battleship.arena;

import battleship.bots.Bot;
import battleship.bots.BuiltInBot;
import battleship.bots.Forfeit;
import battleship.bots.ProcessBot;
import battleship.rules.Contest;
import battleship.rules.text.Text;
import battleship.solver.FleetGenerator;
import battleship.solver.play.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.apache.commons.lang3.StringUtils;

/** Takes one bot through each part of the protocol, and says where it breaks it. */
public final class Check {
    private static final int CONTEXT = 6;

    private final Plan plan;
    private final Consumer<Finding> findings;
    private final Deque<String> lastLines = new ArrayDeque<>();
    private final ProcessBot bot;
    private boolean passed = true;

    /**
     * One part of the protocol.
     *
     * @param duty what a bot must do
     * @param fault how this one failed to
     * @param conversation the lines that led to the fault
     */
    public record Finding(String duty, Optional<String> fault, List<String> conversation) {}

    public Check(Plan plan, String command, Consumer<Finding> findings) {
        this.plan = plan;
        this.findings = findings;
        bot = new ProcessBot(command, plan.seed(0, 0), plan.moveTime(), this::hear);
    }

    /** Says whether the bot passed. */
    public boolean run() {
        try (bot) {
            bot.beStrict();
            if (!check("answers hello with ready and its name", () -> {})) {
                return false;
            }
            if (plan.rules().contest() == Contest.BATTLE) {
                check("places a legal fleet and plays a duel, firing first", () -> duel(0));
                check("plays another, firing second", () -> duel(1));
            }
            check("plays a hunt, in which it is not asked to place", () -> hunt(0));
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

    private void duel(int seat) {
        Bot partner = new BuiltInBot(Level.MEDIUM, new SplittableRandom(plan.seed(seat, 1)));
        bot.meet(partner.greet());
        new DuelGame(plan.rules(), seat == 0 ? List.of(bot, partner) : List.of(partner, bot))
                .play()
                .ifPresent(forfeit -> {
                    throw forfeit;
                });
    }

    private void hunt(int game) {
        RandomGenerator random = new SplittableRandom(plan.seed(game, 2));
        new HuntReferee(plan.rules())
                .hunt(bot, FleetGenerator.of(plan.rules()).next(random).orElseThrow());
    }

    private boolean check(String duty, Runnable trial) {
        try {
            bot.greet();
            trial.run();
            findings.accept(new Finding(duty, Optional.empty(), List.of()));
            return true;
        } catch (Forfeit forfeit) {
            String fault = Entrant.explain(forfeit, bot.dismiss());
            findings.accept(new Finding(duty, Optional.of(fault), context()));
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
