package battleship.terminal.dialogue;

import battleship.console.screen.Input;
import battleship.rules.words.Message;
import battleship.terminal.Echo;
import battleship.terminal.Io;
import battleship.terminal.Keyboard;
import battleship.terminal.online.RemoteGame;
import battleship.terminal.online.Session;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Supplier;

/** Typed lines and a server's news, as one stream of inputs. */
final class OnlineInputs implements Supplier<Input> {
    private final Session session;
    private final Io io;
    private final BlockingQueue<Input> typed = new ArrayBlockingQueue<>(1);
    private boolean hasAskedForPassword;

    OnlineInputs(Session session, Keyboard keyboard, Io io) {
        this.session = session;
        this.io = io;
        session.accounts().usePasswordPrompt(this::askForPassword);
        Thread reader = new Thread(() -> read(keyboard), "keyboard");
        reader.setDaemon(true);
        reader.start();
    }

    @Override
    public Input get() {
        while (true) {
            if (session.catchUp()) {
                return Input.CHANGE;
            }
            if (hasAskedForPassword) {
                hasAskedForPassword = false;
                return Input.alert(Message.of("connection.password-accepted"));
            }
            List<Message> alerts = session.takeAlerts();
            if (!alerts.isEmpty()) {
                return Input.alert(Message.sentences(alerts));
            }
            Input next = typed.peek();
            if (next != null
                    && session.current().map(game -> isWanted(next, game)).orElse(true)) {
                return session.intercept(typed.remove());
            }
            session.inbox().await();
        }
    }

    /** A script's lines are its moves, so it is not asked. */
    private Optional<String> askForPassword(Message why) {
        if (!io.isTerminal()) {
            return Optional.empty();
        }
        hasAskedForPassword = true;
        try {
            return Echo.off(() -> {
                io.display().skipLine();
                io.display().say(why);
                io.display().prompt(Message.of("connection.password-prompt"));
                while (typed.isEmpty()) {
                    session.inbox().await();
                }
                return typed.remove().line();
            });
        } catch (IOException cannotHide) {
            // The player is told how else to give the password.
            return Optional.empty();
        }
    }

    /** A script's moves keep until their turn, and a spectator with no input watches to the end. */
    private boolean isWanted(Input next, RemoteGame game) {
        return io.isTerminal()
                || !game.isWaitingForOthers()
                || (next.isForAnyPrompt()
                        && !(next.equals(Input.END_OF_INPUT) && game.seatsHere().isEmpty()));
    }

    private void read(Keyboard keyboard) {
        try {
            Input input;
            do {
                input = keyboard.get();
                typed.put(input);
                session.inbox().signal();
            } while (!input.equals(Input.END_OF_INPUT));
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }
}
