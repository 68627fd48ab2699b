package battleship.terminal.bot;

import battleship.bots.BotAgent;
import battleship.bots.Forfeit;
import battleship.bots.ProcessBot;
import battleship.formats.input.BadInput;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.table.Agent;
import java.util.List;
import java.util.Optional;

/** A bot in a game with people, who are told why if it forfeits. */
public final class BotSeat implements Agent {
    private final BotAgent agent;
    private Optional<Message> notice = Optional.empty();

    public BotSeat(ProcessBot bot, Setup setup, Seat seat) {
        agent = new BotAgent(bot);
        List<String> opponents = setup.seats().stream()
                .filter(other -> other != seat)
                .map(setup::name)
                .toList();
        // Through a rematch it keeps what it has learnt.
        if (!opponents.isEmpty() && !bot.hasMet()) {
            bot.meet(String.join(", ", opponents));
        }
    }

    /** Starts a bot unless it is running, and gives its name. One that does not start costs nobody a game. */
    public static Verdict<String> greet(ProcessBot bot, String command) {
        Message fault;
        try {
            return Verdict.accept(bot.greet());
        } catch (Forfeit forfeit) {
            fault = Message.of("bot.not-started")
                    .with("command", Text.quote(command))
                    .with("fault", forfeit.dismissBot().brief());
        } catch (BadInput unfit) {
            fault = unfit.sentence();
        }
        return Verdict.refuse(Reason.NOT_NOW.because(fault));
    }

    @Override
    public void ask(View view, Reply reply) {
        agent.ask(view, reply);
        notice = notice.or(() -> agent.forfeit()
                .map(forfeit -> Message.of("bot.forfeit")
                        .with("player", view.setup().displayName(view.you().orElseThrow()))
                        .with("fault", forfeit.dismissBot().brief())));
    }

    @Override
    public void see(View view) {
        agent.see(view);
    }

    @Override
    public Optional<Message> notice() {
        return notice;
    }
}
