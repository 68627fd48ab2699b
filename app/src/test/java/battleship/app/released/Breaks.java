package battleship.app.released;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Finds what would break a program that was written against a release. Additions do not. */
final class Breaks {
    static final String REQUIRES = " requires ";

    private Breaks() {}

    /**
     * Between two descriptions of an interface, a fact a line. "X requires Y" may go, but may not be new where the release
     * had X. Any other line must stay.
     */
    static List<String> between(Collection<String> released, Collection<String> today) {
        Set<String> before = Set.copyOf(released);
        Set<String> now = Set.copyOf(today);
        List<String> breaks = new ArrayList<>();
        for (String fact : released) {
            if (!fact.contains(REQUIRES) && !now.contains(fact)) {
                breaks.add("No longer: " + fact);
            }
        }
        for (String fact : today) {
            if (fact.contains(REQUIRES)
                    && !before.contains(fact)
                    && before.contains(fact.substring(0, fact.indexOf(REQUIRES)))) {
                breaks.add("New: " + fact);
            }
        }
        return breaks;
    }

    /** Between two answers. Fields may be added, and those named may change or go. */
    static List<String> between(String path, JsonNode released, JsonNode today, Set<String> changing) {
        List<String> breaks = new ArrayList<>();
        if (released.isObject() && today.isObject()) {
            released.properties().stream()
                    .filter(field -> !changing.contains(field.getKey()))
                    .forEach(field -> breaks.addAll(between(
                            path + "." + field.getKey(), field.getValue(), today.path(field.getKey()), changing)));
        } else if (released.isArray() && today.isArray() && released.size() == today.size()) {
            for (int at = 0; at < released.size(); at++) {
                breaks.addAll(between(path + "[" + at + "]", released.get(at), today.get(at), changing));
            }
        } else if (!released.equals(today)) {
            breaks.add(path + " was " + released + " and is " + (today.isMissingNode() ? "gone" : today));
        }
        return breaks;
    }
}
