package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Layout;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Numbered choices, with lines to read below them. Enter alone takes the first. News may lead to another screen. */
record Menu(Message title, List<Choice> choices, List<String> facts, Supplier<Optional<Screen>> afterNews)
        implements Question {
    Menu(Message title, List<Choice> choices) {
        this(title, choices, List.of(), Optional::empty);
    }

    @Override
    public void draw(Display display) {
        int widest = Layout.width(
                choices.stream().map(choice -> choice.word().text()).toList());
        display.clear();
        display.menu(
                title,
                choices.stream()
                        .map(choice -> (Layout.padLeft(number(choice), 3) + "  "
                                        + Layout.padRight(choice.word().text(), widest) + "  "
                                        + choice.description().text())
                                .stripTrailing())
                        .toList());
        display.print(facts);
    }

    @Override
    public Screen afterChange() {
        return afterNews.get().orElseGet(this::waiting);
    }

    @Override
    public Message prompt() {
        return Message.of("menu.prompt").with("last", choices.size());
    }

    @Override
    public Screen answer(String line) {
        String key = Text.key(line);
        Optional<Choice> chosen = choices.stream()
                .filter(choice -> List.of(
                                "", number(choice), Text.key(choice.word().text()))
                        .contains(key))
                .findFirst();
        return orAgain(Verdict.found(
                        chosen,
                        () -> Reason.UNREADABLE.because(
                                Message.of("menu.no-such-choice").with("text", Text.shortened(line))))
                .map(choices::indexOf)
                .map(this::choose));
    }

    @Override
    public Screen choose(int choice) {
        return orAgain(choices.get(choice).next().get());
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
