package battleship.arena;

import battleship.arena.results.BotResult;
import battleship.arena.roster.Entry;
import battleship.bots.Bot;
import battleship.bots.BotAgent;
import battleship.bots.BuiltInBot;
import battleship.bots.Forfeit;
import battleship.bots.ProcessBot;
import battleship.formats.input.BadInput;
import battleship.solver.play.Level;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** One bot through one match or block of games, restarted whenever it has forfeited. */
final class Entrant implements AutoCloseable {
    final Bot bot;
    private final Plan plan;
    private final Entry entry;

    private volatile String name;
    private volatile long game;
    private boolean introduced;

    Entrant(Plan plan, Entry entry, long seed) {
        this.plan = plan;
        this.entry = entry;
        name = entry.label();
        Consumer<String> transcript = plan.observer()
                .transcript()
                .<Consumer<String>>map(listener -> line -> {
                    if (plan.counts(game)) {
                        listener.accept(name + " " + line);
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

    /** For one game. */
    BotAgent agent() {
        return new BotAgent(bot);
    }

    void wake(long nextGame) {
        game = nextGame;
        if (!introduced) {
            String own = greet();
            name = entry.name().orElse(own);
        }
    }

    void meet(String opponent) {
        if (!introduced) {
            bot.meet(opponent);
            introduced = true;
        }
    }

    BotResult.Fault forfeit(Forfeit forfeit) {
        String why = forfeit.dismissBot();
        introduced = false;
        if (plan.counts(game)) {
            plan.observer().forfeited(game, name, why);
        }
        return new BotResult.Fault(forfeit.kind(), why);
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
