package battleship.terminal.dialogue;

import battleship.console.draw.Display;
import battleship.console.draw.Medium;
import battleship.console.screen.Dialogue;
import battleship.console.screen.Input;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.record.GameRecord;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import battleship.terminal.Keyboard;
import battleship.terminal.Warnings;
import battleship.terminal.online.Session;
import battleship.terminal.review.GradedGame;
import battleship.terminal.review.Readers;
import battleship.terminal.screen.FullScreen;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Holds a dialogue on the best screen there is, and then says where the game is kept: after Ctrl-C too.
 *
 * @param io the terminal or the pipes
 * @param warnings to show before a prompt
 * @param plain whether to keep off the full screen
 * @param online the source of news, where a game may be online
 * @param farewell the last words
 */
public record ScreenSession(
        Io io, Warnings warnings, boolean plain, Optional<Session> online, Supplier<Optional<Message>> farewell)
        implements FullScreen.Surroundings {
    /** Steps through a game on the full screen, and says whether there is one. */
    public static boolean review(GameRecord record, Io io) {
        ScreenSession session = new ScreenSession(io, new Warnings(io), false, Optional.empty(), Optional::empty);
        Optional<FullScreen> full = session.fullScreen(io.display());
        if (full.isPresent()) {
            session.hold(
                    Screens.review(new GradedGame(
                            record.games(), Readers.of(record.last().setup()), accuracy -> {})),
                    io.display(),
                    full);
        }
        return full.isPresent();
    }

    public void hold(Screen first) {
        Display lines = warnings.before(io.display());
        hold(first, lines, fullScreen(lines));
    }

    private Optional<FullScreen> fullScreen(Display lines) {
        return plain || io.medium() != Medium.TERMINAL ? Optional.empty() : FullScreen.open(lines, this);
    }

    private void hold(Screen first, Display lines, Optional<FullScreen> full) {
        AtomicBoolean said = new AtomicBoolean();
        Interrupt interrupt = Interrupt.runs(() -> {
            full.ifPresent(FullScreen::close);
            say(io.isTerminal() ? "\n" : "", said);
        });
        try (interrupt) {
            if (full.isPresent()) {
                online.ifPresent(session -> session.accounts().usePasswordPrompt(full.get()::askForPassword));
                Dialogue.hold(first, full.get().display(), () -> {
                    Input input = full.get().get();
                    return online.map(session -> session.intercept(input)).orElse(input);
                });
            } else {
                Keyboard keyboard = new Keyboard(io.in());
                Dialogue.hold(
                        first,
                        lines,
                        online.<Supplier<Input>>map(session -> new OnlineInputs(session, keyboard, io))
                                .orElse(keyboard));
            }
        } finally {
            full.ifPresent(FullScreen::close);
        }
        warnings.show();
        say("", said);
    }

    @Override
    public boolean catchUp() {
        return online.isPresent() && online.get().catchUp();
    }

    @Override
    public List<Message> takeWarnings() {
        return warnings.take();
    }

    @Override
    public Supplier<Input> keyboard(InputStream in) {
        return new Keyboard(in);
    }

    /** A signal ends the dialogue too, so two threads may come here. */
    private void say(String lead, AtomicBoolean said) {
        if (said.getAndSet(true)) {
            return;
        }
        // The keyboard has been let go of.
        online.ifPresent(session -> session.accounts().usePasswordPrompt(why -> Optional.empty()));
        io.out()
                .print(lead
                        + farewell.get()
                                .map(words -> Text.visible(words.text()) + "\n")
                                .orElse(""));
        io.out().flush();
    }
}
