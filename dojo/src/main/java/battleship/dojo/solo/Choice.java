package battleship.dojo.solo;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A way to choose a size.
 *
 * @param way how the game takes it
 * @param answer what is typed, or the size that is picked
 */
record Choice(Way way, String answer) {
    private static final Pattern POINTER = Pattern.compile("(?imu)^[\\s│]*[❯›>▶►→●◉*]\\s*(4\\b|4x4|small)|arrow|[↑↓]");
    private static final String KEY = "(?m)(?:^|\\s)[\\[(]?(\\w) ?(?:[\\]).:=]|- )";

    enum Way {
        TYPED,
        LISTED,
        ARROWS
    }

    /** The likeliest first, by what the question looks like. */
    static List<Choice> of(int size, List<String> question) {
        String screen = String.join("\n", question);
        List<Choice> choices = new ArrayList<>();
        Choice arrows = new Choice(Way.ARROWS, "" + size);
        Choice byPlace = new Choice(Way.LISTED, "" + (size - Layout.SMALLEST + 1));
        if (POINTER.matcher(screen).find()) {
            choices.add(arrows);
        }
        Matcher listed = Pattern.compile(KEY + "[^\\d\\n]*" + size).matcher(screen);
        if (listed.find()) {
            choices.add(new Choice(Way.LISTED, listed.group(1)));
        } else if (Pattern.compile(KEY)
                .matcher(screen)
                .results()
                .anyMatch(key -> key.group(1).equals("3"))) {
            choices.add(byPlace);
        }
        choices.addAll(
                List.of(new Choice(Way.TYPED, "" + size), new Choice(Way.TYPED, size + "x" + size), byPlace, arrows));
        return choices.stream().distinct().toList();
    }

    void makeIn(Session session) throws InterruptedException {
        if (way == Way.ARROWS) {
            session.pickWithArrows(Integer.parseInt(answer) - Layout.SMALLEST);
        } else if (answer.length() == 1) {
            session.press(answer);
        } else {
            session.enter(answer);
        }
    }
}
