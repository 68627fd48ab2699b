package battleship.console.draw;

import static java.util.function.Predicate.not;

import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** Whether there is colour. */
public enum Palette {
    PLAIN,
    COLOUR {
        @Override
        public String paint(Ink ink, String text) {
            return "\u001b[" + ink.code + "m" + text + "\u001b[0m";
        }
    };

    /** The medium's palette, unless NO_COLOR is set. */
    public static Palette detected(Medium medium) {
        return Optional.ofNullable(System.getenv("NO_COLOR"))
                .filter(not(String::isEmpty))
                .map(wish -> PLAIN)
                .orElse(medium.palette);
    }

    public String paint(Ink ink, String text) {
        return text;
    }

    /** A paragraph, wrapped to the page and painted. */
    public List<String> paragraph(Ink ink, Message words) {
        return Layout.wrap(words).stream().map(line -> paint(ink, line)).toList();
    }
}
