package battleship.dojo.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.ClassPath;
import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSQuery;
import org.treesitter.TSQueryCapture;
import org.treesitter.TSQueryCursor;
import org.treesitter.TSQueryMatch;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/** Parses one language with tree-sitter, and runs that language's queries on the tree. */
final class Parser {
    /** The capture that exempts what another pattern has caught at the same place. */
    private static final String ALLOWED = "allowed";

    /** Queries take quadratic time on a very long expression. */
    private static final int LONGEST_LINE = 10_000;

    private final TSParser parser;
    private final TSQuery query;

    /** What a file holds, and the first line that could not be parsed. */
    record Parsed(List<Finding> findings, OptionalInt brokenLine) {}

    Parser(SourceLanguage language) throws IOException {
        TSLanguage grammar;
        try {
            parser = new TSParser();
            grammar = language.grammar();
        } catch (LinkageError failure) {
            throw new IOException(explain(failure), failure);
        }
        parser.setLanguage(grammar);
        query = new TSQuery(grammar, new String(ClassPath.read(Parser.class, language.queries), UTF_8));
    }

    Parsed parse(Path file, String code, IntUnaryOperator lineOfRow) {
        if (code.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
            throw new BadInput("A line is over the limit of 10,000 characters. Is the file minified?");
        }
        byte[] bytes = code.getBytes(UTF_8);
        SortedMap<Integer, Finding> byPlace = new TreeMap<>();
        Set<Integer> allowed = new HashSet<>();
        try (TSTree tree = parser.parseString(null, code);
                TSQueryCursor cursor = new TSQueryCursor()) {
            cursor.exec(query, tree.getRootNode(), code);
            for (TSQueryMatch match = new TSQueryMatch(); cursor.nextMatch(match); ) {
                for (TSQueryCapture capture : match.getCaptures()) {
                    String name = query.getCaptureNameForId(capture.getIndex());
                    TSNode node = capture.getNode();
                    int start = node.getStartByte();
                    if (name.equals(ALLOWED)) {
                        allowed.add(start);
                    } else if (!name.startsWith("_")) {
                        Finding finding = new Finding(
                                file,
                                lineOfRow.applyAsInt(node.getStartPoint().getRow()),
                                Construct.captured(name),
                                Text.shortened(new String(bytes, start, node.getEndByte() - start, UTF_8)
                                        .replaceAll("\\s+", " ")));
                        byPlace.merge(
                                start, finding, (one, other) -> one.construct().isDisguise() ? other : one);
                    }
                }
            }
            byPlace.keySet().removeAll(allowed);
            TSNode root = tree.getRootNode();
            return new Parsed(
                    new ArrayList<>(byPlace.values()),
                    root.hasError() ? OptionalInt.of(lineOfRow.applyAsInt(firstBrokenRow(root))) : OptionalInt.empty());
        }
    }

    private static int firstBrokenRow(TSNode root) {
        try (TSTreeCursor cursor = new TSTreeCursor(root)) {
            TSNode broken = root;
            boolean more = cursor.gotoFirstChild();
            while (more) {
                if (cursor.currentNode().hasError()) {
                    broken = cursor.currentNode();
                    more = cursor.gotoFirstChild();
                } else {
                    more = cursor.gotoNextSibling();
                }
            }
            return broken.getStartPoint().getRow();
        }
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
