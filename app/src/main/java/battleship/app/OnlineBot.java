package battleship.app;

import static java.util.function.Predicate.not;

import battleship.bots.Launch;
import battleship.bots.ProcessBot;
import battleship.bots.Protocol;
import battleship.console.draw.News;
import battleship.console.screen.Screens;
import battleship.formats.input.BadInput;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.solver.play.Level;
import battleship.table.Agent;
import battleship.terminal.online.Api;
import battleship.terminal.online.RemoteGame;
import battleship.terminal.online.Session;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A bot on this machine, in a seat of a game on a server. It waits out a lost connection, however long. */
final class OnlineBot {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(5);
    private static final Set<Integer> AGAINST_THE_RULES = Set.of(400, 413, 422);
    private static final int STALE = 409;

    private final Io io;
    private final Session session;
    private final Semaphore news = new Semaphore(0);
    private List<Message> shown = List.of();

    OnlineBot(Io io, Session session) {
        this.io = io;
        this.session = session;
        session.listen(news::release);
    }

    /** The bot is started first, so that one which cannot play takes nobody's seat. */
    int play(Api.Link link, String levelOrCommand, BotOptions options, OnlineOptions online)
            throws InterruptedException {
        Session.Preview preview = session.preview(link);
        String command =
                Level.named(levelOrCommand).map(BotCommand::commandLine).orElse(levelOrCommand);
        Launch launch = options.launch(List.of(command), Protocol.versionFor(preview.setup()));
        try (ProcessBot bot = new ProcessBot(command, new SecureRandom().nextLong(), launch, line -> {})) {
            ObjectNode request =
                    online.requestOfABot(BotSeat.greet(bot, command).orElseThrow());
            RemoteGame game = session.rejoin(link).orElseGet(() -> session.join(link, request, preview.terms()));
            if (game.seatsHere().isEmpty()) {
                throw new BadInput(Message.of("move.no-open-seat"));
            }
            Optional<Message> forfeit = playToTheEnd(game, bot);
            if (game.publicView().phase() == Phase.OVER) {
                Screens.finished(game.publicView()).show(io.display());
                game.notices().forEach(io.display()::say);
                io.out().println(Text.visible(session.farewell().text()));
            }
            forfeit.ifPresent(io::complain);
            return forfeit.isEmpty() ? 0 : Main.FAILED;
        }
    }

    /** Gives the reason, if the bot forfeited and its seat has resigned. */
    private Optional<Message> playToTheEnd(RemoteGame game, ProcessBot bot) throws InterruptedException {
        // The bot is told who is at the table, so it waits for them all.
        await(game, () -> game.publicView().phase() != Phase.WAITING);
        Agent seat =
                new BotSeat(bot, game.publicView().setup(), game.seatsHere().get(0));
        while (game.publicView().phase() != Phase.OVER && seat.notice().isEmpty()) {
            if (!game.isWaitingForOthers()) {
                seat.ask(game.publicView(), move -> send(game, move));
            }
            await(game, () -> !game.isWaitingForOthers() || seat.notice().isPresent());
        }
        seat.see(game.publicView());
        return seat.notice();
    }

    private void await(RemoteGame game, BooleanSupplier isReady) throws InterruptedException {
        long lookedAt = System.nanoTime();
        for (session.catchUp(); !isReady.getAsBoolean(); session.catchUp()) {
            List<Message> notices = new ArrayList<>(game.steadyNotices());
            if (game.publicView().phase() == Phase.WAITING) {
                notices.add(News.waitingFor(game.publicView()));
            }
            report(notices);
            news.tryAcquire(BETWEEN_LOOKS.toNanos(), TimeUnit.NANOSECONDS);
            news.drainPermits();
            if (System.nanoTime() - lookedAt > BETWEEN_LOOKS.toNanos()) {
                look(game);
                lookedAt = System.nanoTime();
            }
        }
    }

    /** A long wait may mean that the game has been deleted, or that a proxy carries no live updates. */
    private static void look(RemoteGame game) {
        try {
            game.refresh();
        } catch (Api.Declined declined) {
            if (!declined.isPassing()) {
                throw declined;
            }
        }
    }

    private Optional<Refusal> send(RemoteGame game, Move move) {
        int version = game.publicView().version();
        while (true) {
            try {
                // A server takes no forfeit from a seat, only a resignation.
                game.play(move.match(join -> join, place -> place, fire -> fire, out -> Move.Resign.by(out.seat())));
                return Optional.empty();
            } catch (Api.Declined declined) {
                if (AGAINST_THE_RULES.contains(declined.status())) {
                    return Optional.of(Reason.MEANINGLESS.because(declined.sentence()));
                }
                if (declined.status() == STALE) {
                    look(game);
                    if (game.publicView().version() != version) {
                        return Optional.empty();
                    }
                } else if (!declined.isPassing()) {
                    throw declined;
                }
                report(List.of(Message.of("online.lost")));
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
    }

    /** Says those that were not so the last time. */
    private void report(List<Message> notices) {
        notices.stream().filter(not(shown::contains)).forEach(notice -> io.err().println(Text.visible(notice.text())));
        shown = notices;
    }
}
