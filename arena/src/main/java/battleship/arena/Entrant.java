package battleship.arena;

import battleship.bots.Bot;
import battleship.bots.BuiltInBot;
import battleship.bots.Forfeit;
import battleship.bots.ProcessBot;
import battleship.rules.text.Text;
import battleship.solver.play.Level;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** One bot through one match or block of games, restarted whenever it has forfeited. */
final class Entrant implements AutoCloseable {
    final Bot bot;
    private final Plan plan;
    private volatile String name;
    private volatile long game;
    private boolean introduced;

    Entrant(Plan plan, String levelOrCommand, long seed) {
        this.plan = plan;
        name = Text.shortened(levelOrCommand);
        Consumer<String> transcript = plan.observer()
                .transcript()
                .<Consumer<String>>map(listener -> line -> {
                    if (plan.counts(game)) {
                        listener.accept(name + " " + line);
                    }
                })
                .orElse(line -> {});
        bot = Level.named(levelOrCommand)
                .<Bot>map(level -> new BuiltInBot(level, new SplittableRandom(seed)))
                .orElseGet(() -> new ProcessBot(levelOrCommand, seed, plan.moveTime(), transcript));
    }

    String name() {
        return name;
    }

    void wake(long nextGame) {
        game = nextGame;
        if (!introduced) {
            name = bot.greet();
        }
    }

    void meet(String opponent) {
        if (!introduced) {
            bot.meet(opponent);
            introduced = true;
        }
    }

    void forfeit(Forfeit forfeit) {
        String lastWords = bot.dismiss();
        introduced = false;
        if (plan.counts(game)) {
            plan.observer().forfeited(game, name, explain(forfeit, lastWords));
        }
    }

    static String explain(Forfeit forfeit, String lastWords) {
        return forfeit.getMessage()
                + (lastWords.isEmpty()
                        ? ""
                        : " Its last error: " + Text.visible(StringUtils.abbreviate(lastWords, 200)));
    }

    @Override
    public void close() {
        bot.close();
    }
}
