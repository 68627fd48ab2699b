package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Layout;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Numbered choices, with lines to read below them.
 *
 * @param title what is being chosen
 * @param choices in order
 * @param usual the choice that Enter alone takes, counted from 0
 * @param facts the lines below
 * @param afterNews the screen that news leads to, for a menu that follows something online
 * @param wayBack what it makes of the menu that opens it. Going back would not end what a menu is following
 * @param back the menu that led here
 */
record Menu(
        Message title,
        List<Choice> choices,
        int usual,
        List<String> facts,
        Supplier<Optional<Screen>> afterNews,
        Function<Screen, Optional<Screen>> wayBack,
        Optional<Screen> back)
        implements Question {

    Menu(Message title, List<Choice> choices) {
        this(title, choices, 0);
    }

    Menu(Message title, List<Choice> choices, int usual) {
        this(title, choices, usual, List.of(), Optional::empty, Optional::of, Optional.empty());
    }

    @Override
    public void draw(Display display) {
        int widest = Layout.width(
                choices.stream().map(choice -> choice.word().text()).toList());
        List<String> rows = choices.stream()
                .map(choice -> Layout.padLeft(number(choice), 3) + "  "
                        + Layout.padRight(choice.word().text(), widest) + "  "
                        + choice.description().text())
                .map(String::stripTrailing)
                .toList();
        display.clear();
        display.menu(title, rows, usual);
        back.ifPresent(menu -> display.offerBack());
        display.print(facts);
    }

    @Override
    public Screen openedFrom(Screen menu) {
        return new Menu(title, choices, usual, facts, afterNews, wayBack, wayBack.apply(menu));
    }

    @Override
    public Commands commands() {
        return Question.super.commands().leadingBack(back);
    }

    @Override
    public Screen afterChange() {
        return afterNews.get().orElseGet(this::waiting);
    }

    @Override
    public Message prompt() {
        return Message.of("menu.prompt").with("count", choices.size()).with("usual", usual + 1);
    }

    @Override
    public Screen answer(String line) {
        Map<String, Choice> typed = new HashMap<>();
        choices.forEach(choice -> Language.spellings(choice.word()).forEach(word -> typed.putIfAbsent(word, choice)));
        choices.forEach(choice -> typed.put(number(choice), choice));
        typed.put("", choices.get(usual));
        return orAgain(Verdict.found(
                        Optional.ofNullable(typed.get(Text.key(line))),
                        () -> Reason.UNREADABLE.because(
                                Message.of("menu.no-such-choice").with("text", Text.shortened(line))))
                .map(choices::indexOf)
                .map(this::choose));
    }

    @Override
    public Screen choose(int choice) {
        return orAgain(choices.get(choice).next().get().map(next -> next.openedFrom(this)));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("menu.help"), Message.of("menu.help-options"));
    }

    @Override
    public List<Message> rules() {
        return List.of(Message.of("menu.rules"));
    }

    private String number(Choice choice) {
        return Integer.toString(choices.indexOf(choice) + 1);
    }
}
