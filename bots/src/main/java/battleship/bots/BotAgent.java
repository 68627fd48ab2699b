package battleship.bots;

import battleship.rules.Seat;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.table.Agent;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A bot in one seat of one game. It has been greeted. If it breaks the protocol, its seat forfeits. */
public final class BotAgent implements Agent {
    private final Bot bot;
    private @Nullable Conversation conversation;
    private Optional<Forfeit> forfeit = Optional.empty();
    private long shootingNanos;
    private int toldUpTo;

    public BotAgent(Bot bot) {
        this.bot = bot;
    }

    public Optional<Forfeit> forfeit() {
        return forfeit;
    }

    /** The time that it has taken to choose its shots. */
    public long shootingNanos() {
        return shootingNanos;
    }

    /** See {@link Bot#slowestAnswer}. */
    public long slowestAnswer() {
        return conversation == null ? 0 : bot.slowestAnswer();
    }

    @Override
    public void ask(View view, Reply reply) {
        talk(view, with -> {
            long start = System.nanoTime();
            Move move = with.ask(view);
            shootingNanos += view.phase() == Phase.BATTLE ? System.nanoTime() - start : 0;
            reply.play(move).ifPresent(refusal -> {
                throw Forfeit.illegal(bot, refusal);
            });
        });
        if (forfeit.isPresent()) {
            reply.play(new Move.Resign(seat(view), Exit.FORFEITED));
        }
    }

    /** What happens before the end can wait for the bot's next move. */
    @Override
    public void see(View view) {
        if (view.phase() == Phase.OVER && conversation != null) {
            talk(view, with -> {});
        }
    }

    private Conversation open(View view) {
        if (Protocol.versionFor(view.setup()) == 1) {
            return new DuelConversation(bot, seat(view), view);
        }
        return bot instanceof BuiltInBot level
                ? new LevelConversation(level.computerIn(seat(view)))
                : new TableConversation((ProcessBot) bot, seat(view), view);
    }

    /** Tells the bot what is new, and then goes on. One that has forfeited is told nothing more. */
    private void talk(View view, Consumer<Conversation> then) {
        try {
            if (forfeit.isEmpty()) {
                conversation = conversation == null ? open(view) : conversation;
                conversation.tell(view.events().after(toldUpTo), view);
                toldUpTo = view.version();
                then.accept(conversation);
            }
        } catch (Forfeit broken) {
            forfeit = Optional.of(broken);
        }
    }

    private static Seat seat(View view) {
        return view.you().orElseThrow();
    }
}
