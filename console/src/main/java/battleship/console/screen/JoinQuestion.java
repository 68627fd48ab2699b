package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Verdict;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Supplier;

/** Tells what an online game will ask of a player, before they take a seat in it. */
record JoinQuestion(Setup setup, String clock, Supplier<Verdict<Screen>> join) implements Question {
    @Override
    public void draw(Display display) {
        display.clear();
        display.heading("Battleship: " + RuleBook.headline(setup));
        display.say(clock);
    }

    @Override
    public String prompt() {
        return "Join this game? (yes or no):";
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
        return saying(List.of("Please answer yes or no."));
    }

    @Override
    public List<String> help() {
        return List.of("yes takes a seat, and no leaves it open. battleship join --watch only watches.");
    }

    @Override
    public List<String> rules() {
        return RuleBook.sentences(setup).stream().map(Message::text).toList();
    }
}
