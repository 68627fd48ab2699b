package battleship.arena;

import battleship.arena.roster.BotNames;
import battleship.arena.roster.Entry;
import battleship.bots.Bot;
import battleship.bots.BotAgent;
import battleship.bots.BuiltInBot;
import battleship.bots.Forfeit;
import battleship.bots.ProcessBot;
import battleship.formats.input.BadInput;
import battleship.solver.play.Level;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One bot through one match or block of games, restarted whenever it has forfeited. */
final class Entrant implements AutoCloseable {
    final Bot bot;

    /** Its place among the entrants. */
    final int index;

    private final Plan plan;
    private final Entry entry;
    private final BotNames names;
    private String name;
    private volatile long game;
    private boolean introduced;
    private @Nullable Forfeit unwoken;

    /** One that is not among the plan's entrants, or is its only one. */
    Entrant(Plan plan, Entry entry, long seed) {
        this(plan, entry, BotNames.of(List.of(entry)), 0, seed);
    }

    Entrant(Plan plan, BotNames names, int index, long seed) {
        this(plan, plan.entries().get(index), names, index, seed);
    }

    private Entrant(Plan plan, Entry entry, BotNames names, int index, long seed) {
        this.plan = plan;
        this.entry = entry;
        this.names = names;
        this.index = index;
        name = entry.label();
        Consumer<String> transcript = plan.observer()
                .transcript()
                .<Consumer<String>>map(listener -> line -> {
                    if (plan.counts(game)) {
                        listener.accept(names.label(index) + " " + line);
                    }
                })
                .orElse(line -> {});
        bot = Level.named(entry.command())
                .<Bot>map(known -> new BuiltInBot(known, new SplittableRandom(seed)))
                .orElseGet(() -> new ProcessBot(entry.command(), seed, plan.launch(), transcript));
    }

    String name() {
        return name;
    }

    /** Its name, told apart from any namesake's that has been heard. */
    String label() {
        return names.label(index);
    }

    /** For one game. */
    BotAgent agent() {
        return new BotAgent(bot);
    }

    void wake(long nextGame) {
        game = nextGame;
        Forfeit early = unwoken;
        unwoken = null;
        if (early != null) {
            throw early;
        }
        if (!introduced) {
            String own = greet();
            name = entry.name().orElse(own);
            names.heard(index, name);
        }
    }

    /** So that its name is known before anything is said of the others. A forfeit waits for its game. */
    void wakeEarly(long firstGame) {
        try {
            wake(firstGame);
        } catch (Forfeit forfeit) {
            unwoken = forfeit;
        }
    }

    void meet(String opponent) {
        if (!introduced) {
            meetAnother(opponent);
        }
    }

    void meetAnother(String opponent) {
        bot.meet(opponent);
        introduced = true;
    }

    Forfeit.Account forfeit(Forfeit forfeit) {
        Forfeit.Account account = forfeit.dismissBot();
        introduced = false;
        if (plan.counts(game)) {
            plan.observer().forfeited(game, label(), account);
        }
        return account;
    }

    @Override
    public void close() {
        bot.close();
    }

    /** A roster's entrant has passed its check, and nothing that it does later may stop the contest. */
    private String greet() {
        try {
            return bot.greet();
        } catch (BadInput unfit) {
            throw entry.name().isPresent()
                    ? new Forfeit(bot, Forfeit.Cause.CRASH, unfit.sentence().english())
                    : unfit;
        }
    }
}
