package battleship.dojo.check;

import battleship.dojo.check.Facts.Span;
import battleship.dojo.check.Facts.Suspect;
import battleship.rules.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * A file that has been parsed.
 *
 * @param path where it is
 * @param facts what the queries matched
 * @param lineAt gives the line of a byte of its code
 */
record SourceFile(Path path, Facts facts, IntUnaryOperator lineAt) {
    /** The first that could not be parsed. An error may hold most of the file, so the one that ends first counts. */
    Optional<Integer> brokenLine() {
        return facts.broken.stream()
                .min(Comparator.comparingInt(Span::end).thenComparing(Facts.IN_ORDER.reversed()))
                .map(span -> lineAt.applyAsInt(span.start()));
    }

    List<Finding> findings(Inference inference) {
        List<Suspect> guilty = facts.suspects.stream()
                .filter(each -> !facts.allowed.contains(each.span().start()) && inference.holds(each.conditions()))
                .sorted(Comparator.comparing(Suspect::span, Facts.IN_ORDER).thenComparing(Suspect::construct))
                .toList();
        List<Finding> findings = new ArrayList<>();
        Set<List<Object>> reported = new HashSet<>();
        int forbiddenUpTo = 0;
        for (Suspect each : guilty) {
            Span span = each.span();
            Construct construct = each.construct();
            int line = lineAt.applyAsInt(span.start());
            if (!construct.isWarning()) {
                forbiddenUpTo = Math.max(forbiddenUpTo, span.end());
            } else if (span.start() < forbiddenUpTo) {
                continue;
            }
            if (reported.add(List.of(construct, construct.isDisguise() ? line : span))) {
                findings.add(new Finding(
                        path, line, construct, Text.shortened(span.text().replaceAll("\\s+", " "))));
            }
        }
        return findings;
    }
}
