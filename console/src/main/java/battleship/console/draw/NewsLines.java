package battleship.console.draw;

import battleship.rules.game.View;
import battleship.rules.presentation.Conclusion;
import battleship.rules.presentation.News;
import battleship.rules.presentation.Report;
import battleship.rules.presentation.Sinkings;
import battleship.rules.presentation.Tallies;
import battleship.rules.presentation.Voice;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The news and the result, as lines of text. */
public final class NewsLines {
    private NewsLines() {}

    /** Every move from this one on. */
    public static List<String> since(int move, View view, Palette palette) {
        News news = new News(view, Voice.ANNOUNCER);
        return view.events().after(move - 1).stream()
                .flatMap(event -> event.<Stream<List<String>>>match(
                        joined -> Stream.empty(),
                        placed -> Stream.empty(),
                        fired -> Stream.concat(
                                inFull(news.of(fired)).map(Layout::wrap),
                                Sinkings.in(fired, view.setup()).map(sinking -> palette.paragraph(Ink.HIT, sinking))),
                        left -> inFull(news.of(left)).map(words -> palette.paragraph(Ink.HEADING, words))))
                .flatMap(List::stream)
                .toList();
    }

    private static Stream<Message> inFull(Optional<Report> news) {
        return news.stream().map(report -> report.wordings().get(0));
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
