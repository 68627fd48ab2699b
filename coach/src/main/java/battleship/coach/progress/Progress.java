package battleship.coach.progress;

import battleship.coach.proof.Codes;
import battleship.coach.proof.Theme;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What the lines of a player's progress add up to. docs/coach.md describes them. */
public final class Progress {
    private static final String TIME = "0000-00-00T00:00:00";

    public final Rating rating = new Rating();

    /** By id: how often each puzzle has been answered. */
    public final Map<String, Integer> puzzles = new HashMap<>();

    /** By day: whether its puzzle was solved at the first try. */
    public final Map<String, Boolean> dailies = new HashMap<>();

    public final Set<String> lessons = new HashSet<>();
    public final Set<String> studied = new HashSet<>();
    public final Set<Fleet> favourites = new LinkedHashSet<>();
    private final Map<String, Mistake> unsolved = new LinkedHashMap<>();
    private final Set<String> solved = new HashSet<>();

    /**
     * A shot of the player's own.
     *
     * @param fleet what it was fired at
     * @param shots the game up to it, with itself last
     * @param missedOn the last day on which it was asked and missed, or empty
     */
    public record Mistake(Fleet fleet, List<Cell> shots, String missedOn) {}

    /** The mistakes that have not been solved, the latest first. */
    public List<Mistake> mistakes() {
        List<Mistake> all = new ArrayList<>(unsolved.values());
        Collections.reverse(all);
        return all;
    }

    /** A line that cannot be read is an {@link IllegalArgumentException}, and changes nothing. */
    void add(String line) {
        List<String> words = Codes.split(line, ' ');
        Codes.require(words.size() >= 3 && isTime(words.get(0)), line);
        String subject = words.get(2);
        switch (words.get(1) + "/" + words.size()) {
            case "puzzle/6" -> {
                Theme theme =
                        Theme.valueOf(words.get(3).toUpperCase(Locale.ROOT).replace('-', '_'));
                rating.add(theme, Integer.parseInt(words.get(4)), isSolved(words.get(5)));
                puzzles.merge(subject, 1, Integer::sum);
            }
            case "daily/4" -> dailies.putIfAbsent(subject, isSolved(words.get(3)));
            case "lesson/3" -> lessons.add(subject);
            case "studied/3" -> studied.add(subject);
            case "keep/3" -> favourites.add(Codes.fleet(subject));
            case "drop/3" -> favourites.remove(Codes.fleet(subject));
            case "mistake/4" -> {
                Mistake mistake = new Mistake(Codes.fleet(subject), Codes.cells(words.get(3)), "");
                List<Cell> before =
                        mistake.shots().subList(0, Math.max(0, mistake.shots().size() - 1));
                Codes.require(
                        !before.isEmpty() && !mistake.fleet().cells().stream().allMatch(before::contains), line);
                String id = Codes.id(subject + words.get(3));
                if (!solved.contains(id)) {
                    unsolved.putIfAbsent(id, mistake);
                }
            }
            case "retry/4" -> {
                if (isSolved(words.get(3))) {
                    solved.add(subject);
                    unsolved.remove(subject);
                }
                unsolved.computeIfPresent(
                        subject, (id, old) -> new Mistake(old.fleet(), old.shots(), line.substring(0, 10)));
            }
            default -> throw new IllegalArgumentException(line);
        }
    }

    private static boolean isSolved(String word) {
        Codes.require(word.equals("solved") || word.equals("missed"), word);
        return word.equals("solved");
    }

    private static boolean isTime(String word) {
        boolean fits = word.length() == TIME.length();
        for (int at = 0; fits && at < word.length(); at++) {
            char sign = word.charAt(at);
            fits = (sign >= '0' && sign <= '9' ? '0' : sign) == TIME.charAt(at);
        }
        return fits;
    }
}
