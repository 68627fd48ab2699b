package battleship.terminal.screen;

import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.console.draw.Palette;
import battleship.console.screen.Input;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Numbered choices, one of them marked. */
final class MenuWidget implements Widget {
    private static final int FIRST_ROW = 2;

    private final List<String> choices;
    private final Palette palette;
    private int marked;
    private int first;
    private int shown;

    MenuWidget(List<String> choices, int usual, Palette palette) {
        marked = usual;
        this.choices = choices;
        this.palette = palette;
    }

    @Override
    public List<String> draw(ScreenSize size) {
        shown = Math.min(choices.size(), size.rows() - 1);
        first = Math.min(choices.size() - shown, Math.max(marked - shown + 1, Math.min(first, marked)));
        String more = (first > 0 ? "↑" : "") + (first + shown < choices.size() ? "↓" : "");
        List<String> rows = new ArrayList<>(List.of(
                more.isEmpty()
                        ? ""
                        : "     "
                                + Message.of("board.more").with("arrows", more).text()));
        for (int at = first; at < first + shown; at++) {
            rows.add(
                    at == marked
                            ? palette.paint(
                                    Ink.LATEST,
                                    Layout.padRight(">" + choices.get(at).substring(1), Layout.width(choices) + 2))
                            : choices.get(at));
        }
        return rows;
    }

    @Override
    public Optional<Input> press(Key key) {
        boolean onAChoice = key.isMouse() && key.row() >= FIRST_ROW && key.row() < FIRST_ROW + shown;
        marked = onAChoice
                ? first + key.row() - FIRST_ROW
                : Math.floorMod(marked + key.step().row(), choices.size());
        boolean chosen = key.kind() == Key.Kind.ENTER || key.is(" ") || (onAChoice && key.kind() == Key.Kind.CLICK);
        return chosen ? Optional.of(Input.choose(marked)) : Optional.empty();
    }

    @Override
    public boolean takes(Key key) {
        return key.is(" ");
    }

    @Override
    public boolean follows(String typed) {
        boolean isChoice = typed.matches("[1-9]\\d{0,3}") && Integer.parseInt(typed) <= choices.size();
        marked = isChoice ? Integer.parseInt(typed) - 1 : marked;
        return isChoice;
    }

    @Override
    public List<String> words() {
        return choices.stream()
                .map(row -> Text.key(row.replaceFirst("^ *\\d+ +(.*?)(  .*)?$", "$1")))
                .flatMap(word -> Stream.of(word, Text.unaccented(word)))
                .toList();
    }

    @Override
    public List<Message> keys() {
        return List.of(Message.of("keys.up-down"), Message.of("keys.choose"));
    }

    @Override
    public List<Message> keyHelp() {
        return List.of(Message.of("key.menu"));
    }
}
