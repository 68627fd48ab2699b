package battleship.console.draw;

import battleship.rules.game.Event;
import battleship.rules.game.View;
import battleship.rules.presentation.Conclusion;
import battleship.rules.presentation.News;
import battleship.rules.presentation.Report;
import battleship.rules.presentation.Sinkings;
import battleship.rules.presentation.Tallies;
import battleship.rules.presentation.Voice;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The news and the result, as lines of text. */
public final class NewsLines {
    /** The kinds of report that stand out. A sinking has a line of its own that does. */
    private static final Map<Report.Kind, Ink> INKS = Map.of(Report.Kind.OUT, Ink.HEADING);

    private NewsLines() {}

    /** Every move from this one on. */
    public static List<String> since(int move, View view, Palette palette) {
        News news = new News(view, Voice.ANNOUNCER);
        List<String> lines = new ArrayList<>();
        for (Event event : view.events().after(move - 1)) {
            news.of(event).ifPresent(report -> lines.addAll(lines(report, palette)));
            Sinkings.in(event, view.setup()).forEach(sinking -> lines.addAll(palette.paragraph(Ink.HIT, sinking)));
        }
        return lines;
    }

    private static List<String> lines(Report report, Palette palette) {
        Message whole = report.wordings().get(0);
        return Optional.ofNullable(INKS.get(report.kind()))
                .map(ink -> palette.paragraph(ink, whole))
                .orElseGet(() -> Layout.wrap(whole));
    }

    /** Who won, and how everyone shot. */
    public static List<String> result(View view, Palette palette) {
        Stream<String> tallies =
                view.setup().seats().stream().flatMap(seat -> Layout.wrap(Tallies.of(view, seat)).stream());
        return Conclusion.of(view)
                .map(conclusion -> Stream.concat(
                                palette.paragraph(Ink.HEADING, conclusion.sentence(view)).stream(), tallies)
                        .toList())
                .orElseGet(() -> Layout.wrap(Message.of("result.unfinished")));
    }
}
