package battleship.console.draw;

import battleship.rules.presentation.Status;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How a game came out, as a bar that stands out with or without colour. */
public final class Headline {
    private static final Map<Status.Mood, Ink> INKS =
            Map.of(Status.Mood.WON, Ink.VICTORY, Status.Mood.LOST, Ink.DEFEAT);

    private Headline() {}

    /** The remarks follow it on the same line. */
    public static List<String> of(Status status, Palette palette) {
        String bar = "███ " + Text.visible(status.headline().text()) + " ███";
        String remarks = Text.visible(
                Message.of("sentences").with("sentences", status.remarks()).text());
        List<String> lines = new ArrayList<>(Layout.wrap(bar + "  " + remarks));
        lines.replaceAll(line -> line.replace(bar, palette.paint(INKS.getOrDefault(status.mood(), Ink.HEADING), bar)));
        return lines;
    }
}
