package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Verdict;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Supplier;

/** Tells what an online game will ask of a player, before they take a seat in it. */
record JoinQuestion(Setup setup, Message clock, Supplier<Verdict<Screen>> join) implements Question {
    @Override
    public void draw(Display display) {
        display.clear();
        ScreenParts.heading(setup, display);
        display.say(clock);
    }

    @Override
    public Message prompt() {
        return Message.of("joining.prompt");
    }

    @Override
    public Commands commands() {
        return Question.super
                .commands()
                .with(Command.YES, () -> orAgain(join.get()))
                .with(Command.NO, this::quit);
    }

    @Override
    public Screen answer(String line) {
        return saying(List.of(Message.of("joining.yes-or-no")));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("joining.help"));
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(setup);
    }
}
