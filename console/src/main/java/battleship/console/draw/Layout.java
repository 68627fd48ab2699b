package battleship.console.draw;

import static java.util.function.Predicate.not;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fits text to a page of 80 columns, by the width that a terminal gives each character. */
public final class Layout {
    public static final int PAGE = 80;
    static final int GAP = 2;

    private static final Pattern WIDE = Pattern.compile(
            "[\\u1100-\\u115F\\u2693\\u26F5\\u2705\\u274C\\u2753-\\u2757\\u2B50\\u2E80-\\uA4CF\\uAC00-\\uD7A3"
                    + "\\uF900-\\uFAFF\\uFE30-\\uFE6F\\uFF00-\\uFF60\\uFFE0-\\uFFE6\\x{1F300}-\\x{1FAFF}\\x{20000}-\\x{3FFFD}]");
    private static final Pattern UNSEEN = Pattern.compile("\\e\\[[\\d;]*m|[\\p{Mn}\\p{Me}\\p{Cf}]");

    private Layout() {}

    public static int width(String text) {
        String spread = spread(UNSEEN.matcher(text).replaceAll(""));
        return spread.codePointCount(0, spread.length());
    }

    public static int width(List<String> block) {
        return block.stream().mapToInt(Layout::width).max().orElse(0);
    }

    public static String padRight(String text, int columns) {
        return text + padding(text, columns);
    }

    public static String padLeft(String text, int columns) {
        return padding(text, columns) + text;
    }

    /** A name or a server's words may be part of a message, and no control character of theirs reaches the terminal. */
    public static List<String> wrap(Message words, int columns) {
        return wrap(Text.visible(words.text()), columns);
    }

    public static List<String> wrap(Message words) {
        return wrap(words, PAGE);
    }

    public static List<String> wrap(String text) {
        return wrap(text, PAGE);
    }

    /** Breaks unpainted text at spaces and after Japanese commas and full stops, and within a word only when it is too long for a line. */
    public static List<String> wrap(String text, int columns) {
        Pattern line = Pattern.compile(
                "(?s)(\\S.{0," + (columns - 1) + "}(?:(?= |$)|(?<=[、。]))|\\S.{0," + (columns - 1) + "}(?<!\\x00))");
        return line.matcher(spread(text))
                .results()
                .map(found -> found.group().replace("\0", "").stripTrailing())
                .toList();
    }

    /** As much of unpainted text as fits. */
    public static String cut(String text, int columns) {
        return spread(text)
                .replaceFirst("(?s)^(.{0," + columns + "}(?<!\\x00)).*", "$1")
                .replace("\0", "");
    }

    /** Sets blocks of lines side by side, in as many rows as it takes. */
    static List<String> flow(List<List<String>> blocks, int blockWidth) {
        int perRow = perRow(blockWidth);
        return Stream.iterate(
                        blocks, rest -> rest.subList(firstRow(rest, perRow).size(), rest.size()))
                .takeWhile(not(List::isEmpty))
                .map(rest -> sideBySide(firstRow(rest, perRow), blockWidth))
                .reduce(Layout::stacked)
                .orElse(List.of());
    }

    /** Joins two lists of one length, item by item. */
    public static <A, B, C> List<C> paired(List<A> firsts, List<B> seconds, BiFunction<A, B, C> join) {
        Iterator<B> second = seconds.iterator();
        return firsts.stream().map(first -> join.apply(first, second.next())).toList();
    }

    /** The width for each of so many blocks, when they share out the page. */
    static int share(int blocks, int leastWidth) {
        return (PAGE + GAP) / Math.min(blocks, perRow(leastWidth)) - GAP - 1;
    }

    private static int perRow(int blockWidth) {
        return Math.max(1, (PAGE + GAP) / (blockWidth + GAP));
    }

    private static List<List<String>> firstRow(List<List<String>> blocks, int perRow) {
        return blocks.stream().limit(perRow).toList();
    }

    private static List<String> stacked(List<String> above, List<String> below) {
        return Stream.of(above, List.of(""), below).flatMap(List::stream).toList();
    }

    static List<String> sideBySide(List<List<String>> blocks, int blockWidth) {
        int height = blocks.stream().mapToInt(List::size).max().orElseThrow();
        List<String> lines = blocks.stream()
                .map(block -> filled(block, blockWidth + GAP, height))
                .reduce((left, right) -> paired(left, right, String::concat))
                .orElseThrow();
        return lines.stream().map(String::stripTrailing).toList();
    }

    private static List<String> filled(List<String> block, int columns, int rows) {
        return Stream.concat(block.stream(), Collections.nCopies(rows - block.size(), "").stream())
                .map(line -> padRight(line, columns))
                .toList();
    }

    /** Puts a filler before each wide character, so that there is one character to a column. */
    private static String spread(String text) {
        return WIDE.matcher(text).replaceAll("\0$0");
    }

    private static String padding(String text, int columns) {
        return " ".repeat(Math.max(0, columns - width(text)));
    }
}
