package battleship.dojo.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a language's queries matched in one file. The package's comment explains the captures. */
final class Facts {
    /** In the order of the file, and the outer one first. */
    static final Comparator<Span> IN_ORDER = comparingInt(Span::start).thenComparingInt(span -> -span.end());

    /** A piece of the file's code, in bytes. */
    record Span(Facts file, int start, int end) {
        boolean holds(Span other) {
            return start <= other.start && other.end <= end;
        }

        String text() {
            return new String(file.code, start, end - start, UTF_8);
        }
    }

    record Capture(String name, Span span) {}

    record Condition(Span span, Trait trait, boolean wanted) {}

    record Rule(Trait trait, List<Condition> conditions) {}

    record Suspect(Span span, Construct construct, List<Condition> conditions) {}

    final Span whole;
    final List<Suspect> suspects = new ArrayList<>();
    final Set<Integer> allowed = new HashSet<>();
    final Map<Span, List<Rule>> rules = new HashMap<>();
    final Map<Span, Span> same = new HashMap<>();
    /** Each place where a name is given something, with its value or its type where those are known. */
    final Map<Span, List<Span>> given = new HashMap<>();
    /** The arguments of each call, by its callee. */
    final Map<Span, NavigableSet<Span>> arguments = new HashMap<>();

    final NavigableSet<Span> functions = new TreeSet<>(IN_ORDER);
    final NavigableSet<Span> parameters = new TreeSet<>(IN_ORDER);
    final Set<Span> broken = new HashSet<>();
    final Set<Span> results = new HashSet<>();
    final Set<Span> fields = new HashSet<>();
    final Set<Span> variables = new HashSet<>();
    final Set<Span> members = new HashSet<>();

    private final byte[] code;
    private final Map<Span, Span> outerFunction = new HashMap<>();

    Facts(byte[] code) {
        this.code = code;
        whole = new Span(this, -1, code.length + 1);
    }

    void add(List<Capture> match) {
        List<Condition> conditions = new ArrayList<>();
        for (Capture capture : match) {
            if (capture.name.startsWith("if.") || capture.name.startsWith("unless.")) {
                conditions.add(new Condition(capture.span, trait(capture), capture.name.startsWith("if.")));
            }
        }
        for (Capture capture : match) {
            Span span = capture.span;
            switch (capture.name) {
                case "allowed" -> allowed.add(span.start);
                case "broken" -> broken.add(span);
                case "same" -> same.put(span, find(match, "as").orElseThrow());
                case "function" -> functions.add(span);
                case "result" -> results.add(span);
                case "variable" -> variables.add(span);
                case "member" -> members.add(span);
                case "name" -> give(span, match);
                case "field" -> fields.add(give(span, match));
                case "parameter" -> parameters.add(give(span, match));
                case "callee" ->
                    arguments
                            .computeIfAbsent(span, callee -> new TreeSet<>(IN_ORDER))
                            .add(find(match, "argument").orElseThrow());
                case "as", "value", "argument" -> {}
                default -> claim(capture, conditions);
            }
        }
    }

    /** Once every match is in. */
    void nestFunctions() {
        functions.forEach(function -> outerFunction.put(function, functionRound(function)));
    }

    /** The innermost function that holds this code and more, or the whole file. */
    Span functionRound(Span span) {
        Span function = functions.lower(span);
        while (function != null && !function.holds(span)) {
            function = outerFunction.get(function);
        }
        return function == null ? whole : function;
    }

    private Span give(Span name, List<Capture> match) {
        List<Span> values = given.computeIfAbsent(name, first -> new ArrayList<>());
        find(match, "value").ifPresent(values::add);
        return name;
    }

    private void claim(Capture capture, List<Condition> conditions) {
        if (capture.name.startsWith("is.")) {
            rules.computeIfAbsent(capture.span, first -> new ArrayList<>()).add(new Rule(trait(capture), conditions));
        } else if (!capture.name.contains(".")) {
            suspects.add(
                    new Suspect(capture.span, Construct.valueOf(capture.name.toUpperCase(Locale.ROOT)), conditions));
        }
    }

    private static Optional<Span> find(List<Capture> match, String name) {
        return match.stream()
                .filter(capture -> capture.name.equals(name))
                .map(Capture::span)
                .findFirst();
    }

    private static Trait trait(Capture capture) {
        return Trait.valueOf(
                capture.name.substring(capture.name.indexOf('.') + 1).toUpperCase(Locale.ROOT));
    }
}
