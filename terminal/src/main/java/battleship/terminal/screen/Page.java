package battleship.terminal.screen;

import static java.util.function.Predicate.not;

import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.console.draw.Palette;
import battleship.console.screen.Command;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** What the dialogue has put on the screen since it was last cleared, and how that is laid out. */
final class Page {
    static final ScreenSize SMALLEST = new ScreenSize(44, 16);

    /** The heading, the prompt and the keys. */
    private static final int FIXED_ROWS = 3;

    Message heading = Message.of("title");
    Widget widget = Widget.NONE;
    List<String> legend = List.of();
    List<String> log = List.of();
    Supplier<List<Message>> figures = List::of;
    Supplier<List<Message>> notices = List::of;
    Supplier<List<String>> wholeLog = List::of;
    String prompt = "";
    boolean canGoBack;
    boolean askedForOdds;
    boolean hasOdds;

    /** What was said before the first prompt, which stays; and after it, which lasts until the next line. */
    final List<String> words = new ArrayList<>();

    final List<String> answers = new ArrayList<>();

    private final Palette palette;

    Page(Palette palette) {
        this.palette = palette;
    }

    void add(List<String> lines) {
        lines.stream().filter(not(String::isEmpty)).forEach((prompt.isEmpty() ? words : answers)::add);
    }

    /** An answer too long to go below the boards, such as the rules, takes the screen until a key is pressed. */
    boolean isCovered() {
        return answers.size() > 3;
    }

    /** What changes while no key is pressed. */
    List<List<Message>> live() {
        return List.of(figures.get(), notices.get());
    }

    /** The board on show, if it is there to be fired at. */
    Optional<BattleWidget> aiming() {
        return widget instanceof BattleWidget battle && battle.isAiming() ? Optional.of(battle) : Optional.empty();
    }

    Optional<Command> escape() {
        return canGoBack ? Optional.of(Command.BACK) : widget.escape();
    }

    List<String> rows(ScreenSize size, Controls controls) {
        if (size.columns() < SMALLEST.columns() || size.rows() < SMALLEST.rows()) {
            return Layout.wrap(
                    Message.of("window.too-small").with("size", size.toString()).with("least", SMALLEST.toString()),
                    Math.max(2, size.columns() - 1));
        }
        int width = size.columns();
        int height = size.rows() - FIXED_ROWS;
        Optional<List<String>> cover = cover(controls, width, height);
        if (cover.isPresent()) {
            return framed(
                    cover.get(),
                    height,
                    "",
                    controls.showsKeys() || isCovered()
                            ? Message.of("keys.back").text()
                            : Message.of("keys.news").text(),
                    width);
        }
        List<String> text = new ArrayList<>(words);
        figures.get().forEach(line -> text.addAll(Layout.wrap(line, width)));
        notices.get().forEach(notice -> text.addAll(palette.paragraph(Ink.DOUBT, notice)));
        widget.remarks().forEach(remark -> text.addAll(wrapped(remark, width)));
        answers.forEach(answer -> text.add(palette.paint(Ink.DOUBT, answer)));
        List<String> said = fitted(text, width);
        List<String> pinned = fitted(legend, width);
        int textRows = Math.min(height - 8, Math.max(widget.leastTextRows(), pinned.size() + said.size()));
        List<String> body = new ArrayList<>(widget.draw(new ScreenSize(width, height - textRows)));
        // The legend gives way to what is being said, but not to the log.
        pinned.stream().limit(Math.max(0, height - body.size() - said.size())).forEach(body::add);
        List<String> below = Stream.concat(
                        fitted(log.subList(Math.max(0, log.size() - height), log.size()), width).stream(),
                        said.stream())
                .toList();
        if (body.size() + below.size() < height
                || (!log.isEmpty()
                        && body.size() + widget.leastTextRows() < height
                        && body.size() + said.size() < height)) {
            body.add("");
        }
        body.addAll(below.subList(Math.max(0, below.size() - Math.max(0, height - body.size())), below.size()));
        return framed(
                body,
                height,
                promptRow(controls.question().map(Message::text).orElse(prompt), controls.typed(), width),
                keys(width),
                width);
    }

    /** What takes the place of the boards: the keys, the older news or a long answer. */
    private Optional<List<String>> cover(Controls controls, int width, int height) {
        if (controls.showsKeys()) {
            Stream<Message> everywhere = Stream.of(
                    Message.of("key.letters"),
                    Message.of("key.news"),
                    Message.of("key.escape"),
                    Message.of("key.typing"));
            return Optional.of(Stream.concat(
                            Stream.of(""),
                            Stream.concat(widget.keyHelp().stream(), everywhere)
                                    .flatMap(line -> Layout.wrap(line, width).stream()))
                    .toList());
        }
        if (controls.newsPage(Integer.MAX_VALUE) > 0) {
            List<String> news = fitted(wholeLog.get(), width);
            int page = controls.newsPage((news.size() + height - 1) / height);
            if (page > 0) {
                return Optional.of(news.subList(Math.max(0, news.size() - page * height), news.size()));
            }
        }
        List<String> answer = fitted(answers, width);
        return isCovered()
                ? Optional.of(Stream.concat(
                                Stream.of(""), answer.stream().skip(Math.max(0, answer.size() - height + 1)))
                        .toList())
                : Optional.empty();
    }

    private List<String> framed(List<String> body, int height, String promptRow, String keys, int width) {
        List<String> rows = new ArrayList<>(List.of(palette.paint(Ink.HEADING, heading.text())));
        Stream.concat(body.stream(), Stream.generate(() -> "")).limit(height).forEach(rows::add);
        rows.add(promptRow);
        rows.add(palette.paint(Ink.LATEST, Layout.padRight(keys, width)));
        return rows;
    }

    /** As many of the widget's keys as fit before the two that are always there. */
    private String keys(int width) {
        String always = Message.of("keys.list").text() + "  "
                + (escape().isPresent() || widget.cancelling().isPresent()
                                ? Message.of("keys.escape-back")
                                : Message.of("keys.escape-quit"))
                        .text();
        StringBuilder keys = new StringBuilder();
        for (Message key : widget.keys()) {
            if (Layout.width(keys + key.text() + "  " + always) <= width) {
                keys.append(key.text()).append("  ");
            }
        }
        return keys + always;
    }

    /** A remark that says nothing keeps its row, so that the page holds still. */
    private List<String> wrapped(Message remark, int width) {
        List<String> lines = Layout.wrap(remark, width);
        return lines.isEmpty()
                ? List.of("")
                : lines.stream().map(line -> palette.paint(Ink.DOUBT, line)).toList();
    }

    /** The end of what is typed stays in sight. */
    private String promptRow(String question, String typed, int width) {
        AttributedString row =
                AttributedString.fromAnsi(palette.paint(Ink.HEADING, question) + " " + Text.visible(typed) + "_");
        return row.columnSubSequence(Math.max(0, row.columnLength() - width), row.columnLength())
                .toAnsi();
    }

    private static List<String> fitted(List<String> lines, int width) {
        return lines.stream()
                .flatMap(line -> Layout.width(line) <= width
                        ? Stream.of(line)
                        : AttributedString.fromAnsi(line).columnSplitLength(width).stream()
                                .map(AttributedString::toAnsi))
                .toList();
    }
}
