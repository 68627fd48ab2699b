package battleship.formats.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds English in the literals of a source file. A lone word outside markup cannot be told from a name, and passes. */
final class Prose {
    private static final Pattern TOKEN = Pattern.compile(
            "//.*|/\\*(?s:.*?)\\*/|\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'|[`{};]");
    /** Two words, a word that is to be joined to something, or a word that is a sentence. */
    private static final Pattern ENGLISH = Pattern.compile(
            "\\b[A-Za-z][a-z]++[,.:;]? (?:[a-z]++\\b|%s|¤)|(?:^|¤|%s|%d)(?:'s)?,? [a-z]{2,}\\b|\\b[A-Za-z][a-z]++:? $|^[A-Z][a-z]++[.!?…]$");
    /** What makes a statement's text a programmer's. */
    private static final Pattern FOR_PROGRAMMERS = Pattern.compile(
            "new (?:Illegal\\w+Exception|\\w*Error)\\(|LOG\\.\\w+\\(|requireNonNull\\(|Pattern\\.compile\\(|querySelector\\w*\\(|matchMedia\\(|@JSBody\\(");

    /** The text of --help, which an annotation must hold as a constant. */
    private static final Pattern HELP = Pattern.compile("@(?:Command|Option|Parameters)\\(|String \\w*HELP =");
    /** A cell's look is a list of classes. */
    private static final Pattern A_LOOK = Pattern.compile("\\blook: $");

    private static final Pattern WORDS_IN_MARKUP = Pattern.compile(
            "(?:^|>)[^<>]*?\\p{L}{2}[^<>]*+(?=<|$)|\\b(?:[\\w-]*label|alt|title|placeholder)=\"[^\"]*\\p{L}{2}[^\"]*\"");
    private static final Pattern IN_A_CLASS = Pattern.compile("\\bclass=(?:\"[^\"]*)?$");

    private final Source source;
    private final String text;
    private final List<String> found = new ArrayList<>();

    private Prose(Source source) {
        this.source = source;
        this.text = source.text();
    }

    static List<String> in(Source source) {
        Prose prose = new Prose(source);
        prose.code(0, false);
        return prose.found;
    }

    /** Reads to the brace that closes this code, or to the end, and says where that is. */
    private int code(int start, boolean namesAClass) {
        Matcher tokens = TOKEN.matcher(text);
        int statement = start;
        int depth = 0;
        int at = start;
        while (depth >= 0 && tokens.find(at)) {
            String token = tokens.group();
            String before = text.substring(statement, tokens.start());
            boolean exempt = namesAClass
                    || Stream.of(FOR_PROGRAMMERS, HELP, A_LOOK)
                            .anyMatch(sign -> sign.matcher(before).find());
            at = tokens.end();
            switch (token.charAt(0)) {
                case '"' -> check(token.replaceAll("^\"+|\"+$", ""), tokens.start(), exempt);
                case '`' -> at = template(tokens.start(), exempt);
                case '{', '}', ';' -> {
                    depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
                    // An annotation's list of values is no block.
                    statement = before.matches("(?s).*=\\s*") ? statement : at;
                }
                default -> {}
            }
        }
        return at;
    }

    /** Reads a JavaScript template, with ¤ for each expression in it, and says where it ends. */
    private int template(int start, boolean exempt) {
        StringBuilder literal = new StringBuilder();
        int at = start + 1;
        while (text.charAt(at) != '`') {
            if (text.startsWith("${", at)) {
                at = code(at + 2, exempt || IN_A_CLASS.matcher(literal).find());
                literal.append('¤');
            } else {
                literal.append(text.charAt(at++));
            }
        }
        if (text.startsWith("html", start - "html".length())) {
            WORDS_IN_MARKUP.matcher(literal).results().forEach(words -> report(words.group(), start));
        } else {
            check(literal.toString(), start, exempt);
        }
        return at + 1;
    }

    private void check(String literal, int position, boolean exempt) {
        if (!exempt && ENGLISH.matcher(literal).find()) {
            report(literal, position);
        }
    }

    private void report(String words, int position) {
        found.add(source.place(position) + ": " + words.replaceFirst("^>", "").strip());
    }
}
