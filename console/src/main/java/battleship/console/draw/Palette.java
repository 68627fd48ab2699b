package battleship.console.draw;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;

/** Whether there is colour. */
public enum Palette {
    PLAIN,
    COLOUR {
        @Override
        public String paint(Ink ink, String text) {
            return "\u001b[" + ink.code + "m" + text + "\u001b[0m";
        }
    };

    /** The medium's palette, unless NO_COLOR holds anything. */
    public static Palette detected(Medium medium) {
        return Text.characters(System.getenv().getOrDefault("NO_COLOR", ""))
                .findAny()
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
