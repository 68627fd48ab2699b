package battleship.terminal.bot;

import static java.util.function.Predicate.not;

import battleship.bots.ProcessBot;
import battleship.console.screen.Screens;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.presentation.Status;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.table.Agent;
import battleship.terminal.Io;
import battleship.terminal.online.Api;
import battleship.terminal.online.RemoteGame;
import battleship.terminal.online.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A bot on this machine, in a seat of a game on a server. It waits out a lost connection, however long. */
final class RemoteSeat {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(5);
    private static final Set<Integer> AGAINST_THE_RULES = Set.of(400, 413, 422);
    private static final int STALE = 409;

    private final Io io;
    private final Session session;
    private List<Message> shown = List.of();

    RemoteSeat(Io io, Session session) {
        this.io = io;
        this.session = session;
    }

    /** Plays the game and tells its end. It says whether the bot kept to the protocol. */
    boolean play(RemoteGame game, ProcessBot bot) throws InterruptedException {
        Optional<Message> forfeit = playToTheEnd(game, bot);
        if (game.publicView().phase() == Phase.OVER) {
            Screens.finished(game.publicView()).show(io.display());
            game.notices().forEach(io.display()::say);
            session.farewell().ifPresent(words -> io.out().println(Text.visible(words.text())));
            io.out().flush();
        }
        forfeit.ifPresent(io::complain);
        return forfeit.isEmpty();
    }

    /** Until something is so. A long wait may mean that a proxy carries no live updates, so it also looks for itself. */
    void await(BooleanSupplier isReady, Supplier<List<Message>> notices, Runnable looking) throws InterruptedException {
        long lookedAt = System.nanoTime();
        for (session.catchUp(); !isReady.getAsBoolean(); session.catchUp()) {
            report(notices.get());
            session.inbox().await(BETWEEN_LOOKS);
            if (System.nanoTime() - lookedAt > BETWEEN_LOOKS.toNanos()) {
                look(looking);
                lookedAt = System.nanoTime();
            }
        }
    }

    /** Sends a request until the server answers it. */
    <T> T insist(Supplier<T> request) {
        while (true) {
            try {
                return request.get();
            } catch (Api.Declined declined) {
                if (!declined.isPassing()) {
                    throw declined;
                }
                report(List.of(Message.of("online.lost")));
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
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
        await(isReady, () -> notices(game), () -> {
            game.refresh();
            // Nobody watches over a bot that is paired, so it claims a game that its opponent has left.
            if (game.isPaired() && game.isWaitingForOthers()) {
                game.claim();
            }
        });
    }

    private static List<Message> notices(RemoteGame game) {
        List<Message> notices = new ArrayList<>(game.steadyNotices());
        if (game.publicView().phase() == Phase.WAITING) {
            notices.add(Status.waitingFor(game.publicView()));
        }
        return notices;
    }

    private static void look(Runnable looking) {
        try {
            looking.run();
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
                    look(game::refresh);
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
