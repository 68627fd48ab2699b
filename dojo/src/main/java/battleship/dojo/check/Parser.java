package battleship.dojo.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import battleship.formats.ClassPath;
import battleship.formats.input.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSQuery;
import org.treesitter.TSQueryCapture;
import org.treesitter.TSQueryCursor;
import org.treesitter.TSQueryMatch;
import org.treesitter.TSTree;

/** Parses one language with tree-sitter, and runs that language's queries on the tree. */
final class Parser {
    /** Queries take quadratic time on a very long expression. */
    private static final int LONGEST_LINE = 10_000;

    /** Not the missing tokens that a grammar hides, such as the end of a line before a Kotlin class's last brace. */
    private static final String BROKEN = "[(ERROR) (MISSING)] @broken\n";

    private static final Map<SourceLanguage, Parser> STARTED = new EnumMap<>(SourceLanguage.class);

    private final SourceLanguage language;
    private final TSParser parser;
    private final TSQuery query;
    private final List<String> captureNames;

    /** Compiling a language's queries takes longer than running them on a whole kata, so it is done once. */
    static synchronized Parser of(SourceLanguage language) throws IOException {
        Parser parser = STARTED.get(language);
        if (parser == null) {
            parser = new Parser(language);
            STARTED.put(language, parser);
        }
        return parser;
    }

    private Parser(SourceLanguage language) throws IOException {
        this.language = language;
        TSLanguage grammar;
        try {
            parser = new TSParser();
            grammar = language.grammar();
        } catch (LinkageError failure) {
            throw new IOException(explain(failure), failure);
        }
        parser.setLanguage(grammar);
        query = new TSQuery(
                grammar,
                language.tables().stream()
                        .map(table -> new String(ClassPath.read(Parser.class, table + ".scm"), UTF_8))
                        .collect(joining("", BROKEN, "")));
        captureNames = IntStream.range(0, query.getCaptureCount())
                .mapToObj(query::getCaptureNameForId)
                .toList();
    }

    synchronized SourceFile parse(Path file, String text, IntUnaryOperator lineOfRow) {
        if (text.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
            throw new BadInput("A line is over the limit of 10,000 characters. Is the file minified?");
        }
        // Some grammars need a line's end after the last statement.
        String code = language.inKnownSyntax(text) + "\n";
        byte[] bytes = code.getBytes(UTF_8);
        Facts facts = new Facts(bytes);
        try (TSTree tree = parser.parseString(null, code);
                TSQueryCursor cursor = new TSQueryCursor()) {
            cursor.exec(query, tree.getRootNode(), code);
            for (TSQueryMatch match = new TSQueryMatch(); cursor.nextMatch(match); ) {
                facts.add(captures(match, facts));
            }
            facts.nestFunctions();
            int[] lineEnds = IntStream.range(0, bytes.length)
                    .filter(at -> bytes[at] == '\n')
                    .toArray();
            return new SourceFile(file, facts, at -> {
                int found = Arrays.binarySearch(lineEnds, at);
                return lineOfRow.applyAsInt(found < 0 ? -found - 1 : found);
            });
        }
    }

    private List<Facts.Capture> captures(TSQueryMatch match, Facts facts) {
        List<Facts.Capture> captures = new ArrayList<>();
        for (TSQueryCapture capture : match.getCaptures()) {
            String name = captureNames.get(capture.getIndex());
            if (!name.startsWith("_")) {
                TSNode node = capture.getNode();
                captures.add(new Facts.Capture(name, new Facts.Span(facts, node.getStartByte(), node.getEndByte())));
            }
        }
        return captures;
    }

    private static String explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        Object reason = cause instanceof IOException system ? BadInput.describe(system) : cause.getMessage();
        return "The parsers cannot start from the temporary folder " + System.getProperty("java.io.tmpdir") + ": "
                + reason + ". They need a folder where programs may run, as with JAVA_OPTS=-Djava.io.tmpdir=FOLDER,"
                + " and Linux (glibc) or macOS on x86-64 or ARM64, or Windows on x86-64.";
    }
}
