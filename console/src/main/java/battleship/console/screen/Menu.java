package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Layout;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Numbered choices. Enter alone takes the first. */
record Menu(String title, List<Choice> choices) implements Question {
    /** One line of a menu, chosen by its number or its word. */
    record Choice(String word, String description, Supplier<Verdict<? extends Screen>> next) {}

    @Override
    public void draw(Display display) {
        int widest = Layout.width(choices.stream().map(Choice::word).toList());
        display.clear();
        display.menu(
                title,
                choices.stream()
                        .map(choice -> ("  " + number(choice) + "  " + Layout.padRight(choice.word(), widest) + "  "
                                        + choice.description())
                                .stripTrailing())
                        .toList());
    }

    @Override
    public String prompt() {
        return "Choose 1 to " + choices.size() + " (Enter for 1, or help):";
    }

    @Override
    public Screen answer(String line) {
        String key = Text.key(line);
        Optional<Choice> chosen = choices.stream()
                .filter(choice ->
                        List.of("", number(choice), Text.key(choice.word())).contains(key))
                .findFirst();
        return orAgain(Verdict.found(
                        chosen,
                        () -> Reason.UNREADABLE.because("%s is not one of the choices.".formatted(Text.quote(line))))
                .map(choices::indexOf)
                .map(this::choose));
    }

    @Override
    public Screen choose(int choice) {
        return orAgain(choices.get(choice).next().get());
    }

    @Override
    public List<String> help() {
        return List.of(
                "Type the number or the first word of a choice.",
                "House rules, and any mix of people and computers, are options: see battleship play --help.");
    }

    @Override
    public List<String> rules() {
        return List.of(
                "Each player hides a fleet on a grid. You take turns calling a cell, and hear miss, hit or sunk. The last player with a ship afloat wins.");
    }

    private String number(Choice choice) {
        return Integer.toString(choices.indexOf(choice) + 1);
    }
}
