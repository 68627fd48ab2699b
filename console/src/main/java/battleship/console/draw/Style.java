package battleship.console.draw;

import static java.util.Comparator.comparingInt;

import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.game.Event;
import battleship.rules.presentation.Conclusion;
import battleship.rules.presentation.Names;
import battleship.rules.presentation.Report;
import battleship.rules.presentation.Sinkings;
import battleship.rules.presentation.Voice;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Whom the text is for. Scripts read what goes into a pipe, so its words and its marks stay as they are. */
public enum Style {
    TRANSCRIPT {
        @Override
        public Names names(Names wanted) {
            return Names.ofEveryone(wanted.setup());
        }

        @Override
        Voice voice() {
            return Voice.ANNOUNCER;
        }

        @Override
        List<String> news(Report report, Event event, Scene scene) {
            Stream<String> sinkings =
                    Sinkings.in(event, scene.view().setup()).flatMap(sinking -> Layout.wrap(sinking).stream());
            return Stream.concat(Layout.wrap(report.wordings().get(0)).stream(), sinkings)
                    .toList();
        }

        @Override
        List<String> result(Scene scene) {
            return Conclusion.of(scene.view())
                    .map(conclusion -> lines(
                            Stream.concat(Stream.of(conclusion.sentence(scene.view())), scene.tallies().stream())))
                    .orElseGet(() -> Layout.wrap(Message.of("result.unfinished")));
        }

        @Override
        Hulls hulls(List<Ship> ships) {
            return new Hulls(List.of());
        }

        @Override
        List<Message> afloat(List<String> ships, Rules rules) {
            return Boards.list(ships);
        }

        @Override
        List<String> fitted(List<String> usual, Supplier<List<String>> other) {
            return usual;
        }

        @Override
        String shipInALegend() {
            return Hulls.BLOCK;
        }

        @Override
        Stream<Message> offers(Message offer) {
            return Stream.empty();
        }
    },

    SCREEN;

    /** Each line of news starts with the mark that it left on the board. */
    private static final Map<Report.Kind, Symbol> SYMBOLS = Map.of(
            Report.Kind.CLEAR,
            Symbol.WATER,
            Report.Kind.CONTACT,
            Symbol.CONTACT,
            Report.Kind.MISS,
            Symbol.MISS,
            Report.Kind.HIT,
            Symbol.HIT,
            Report.Kind.SUNK,
            Symbol.SUNK);

    private static final Map<Report.Kind, Ink> INKS =
            Map.of(Report.Kind.MISS, Ink.TEXT, Report.Kind.HIT, Ink.HEADING, Report.Kind.SUNK, Ink.HIT);

    public Names names(Names wanted) {
        return wanted;
    }

    Hulls hulls(List<Ship> ships) {
        return new Hulls(ships);
    }

    Voice voice() {
        return Voice.COMPANION;
    }

    List<String> news(Report report, Event event, Scene scene) {
        Palette palette = scene.palette();
        Ink ink = INKS.getOrDefault(report.kind(), Ink.HEADING);
        List<String> lines = new ArrayList<>(Layout.wrap(report.wordings().get(0), Layout.PAGE - 2));
        lines.replaceAll(line -> "  " + palette.paint(ink, line));
        lines.set(
                0,
                SYMBOLS.getOrDefault(report.kind(), Symbol.UNTRIED).painted(palette)
                        + lines.get(0).substring(1));
        return lines;
    }

    List<String> result(Scene scene) {
        return Stream.concat(
                        Headline.of(scene.status(), scene.palette()).stream(), lines(scene.tallies().stream()).stream())
                .toList();
    }

    /** The items of the list of ships afloat. */
    List<Message> afloat(List<String> ships, Rules rules) {
        List<Integer> lengths = ships.stream()
                .distinct()
                .map(ship -> Boards.length(ship, rules))
                .toList();
        return Layout.paired(
                Boards.list(ships),
                lengths,
                (ship, length) ->
                        Message.of("board.with-length").with("ships", ship).with("length", length));
    }

    /** Of two ways to set out the same things, the one that is less likely to scroll. */
    List<String> fitted(List<String> usual, Supplier<List<String>> other) {
        return Stream.of(usual, other.get())
                .min(comparingInt(Style::overflow).thenComparingInt(List::size))
                .orElseThrow();
    }

    String shipInALegend() {
        return Hulls.SAMPLE;
    }

    /** What else there is to do, which only a person needs to be told. */
    Stream<Message> offers(Message offer) {
        return Stream.of(offer);
    }

    private static int overflow(List<String> lines) {
        return Math.max(0, Layout.width(lines) - Layout.PAGE);
    }

    private static List<String> lines(Stream<Message> paragraphs) {
        return paragraphs.flatMap(paragraph -> Layout.wrap(paragraph).stream()).toList();
    }
}
