package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Verdict;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tells a player what they should know before they go into a game, and goes in only on a yes. */
record Confirmation(Setup setup, Consumer<Display> facts, Message prompt, Message advice, Supplier<Verdict<Screen>> yes)
        implements Question {
    @Override
    public void draw(Display display) {
        display.clear();
        ScreenParts.heading(setup, display);
        facts.accept(display);
    }

    @Override
    public Commands commands() {
        return Question.super
                .commands()
                .with(Command.YES, () -> orAgain(yes.get()))
                .with(Command.NO, this::quit);
    }

    @Override
    public Screen answer(String line) {
        return saying(List.of(Message.of("joining.yes-or-no")));
    }

    @Override
    public List<Message> help() {
        return List.of(advice);
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(setup);
    }
}
