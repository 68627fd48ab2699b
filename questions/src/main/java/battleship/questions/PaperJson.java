package battleship.questions;

import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Answers;
import battleship.rules.Rules;
import battleship.rules.game.Afloat;
import battleship.rules.game.Clue;
import battleship.rules.notation.ShotLog;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.TotalWords;
import battleship.solver.review.SunkShips;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the odds board draws of its log, whether or not that can be true. */
final class PaperJson {
    /** Reading is slow, and each question repeats the lines of the last. */
    private final Map<String, List<Clue>> known = new HashMap<>();

    private @Nullable Rules knownUnder;

    /** Each line has its words, and the ships that the other lines leave afloat. One that cannot be read has no words. */
    ObjectNode write(Rules rules, List<String> lines) {
        known.keySet().retainAll(rules.equals(knownUnder) ? lines : List.of());
        knownUnder = rules;
        List<List<Clue>> read = lines.stream()
                .map(line -> known.computeIfAbsent(
                        line,
                        text -> ShotLogFile.list(List.of(text), rules)
                                .value()
                                .map(ShotLog::clues)
                                .orElse(List.of())))
                .toList();
        List<Clue> clues = read.stream().flatMap(List::stream).toList();
        List<Clue> sinking =
                clues.stream().filter(clue -> !clue.sinkings().isEmpty()).toList();
        ObjectNode json = Json.object();
        json.set("board", PresentationJson.marks(Marks.of(rules, clues, SunkShips::proven), rules));
        Afloat.onPaper(clues, rules).forEach(json.putArray("afloat")::add);
        ObjectNode entries = json.putObject("entries");
        for (int at = 0; at < lines.size(); at++) {
            ObjectNode entry = entries.putObject(lines.get(at));
            List<Clue> others = new ArrayList<>(sinking);
            for (Clue clue : read.get(at)) {
                others.remove(clue);
                entry.set(
                        "said",
                        MessageJson.write(
                                rules.answers() == Answers.TOTALS
                                        ? TotalWords.at(clue.cells(), TotalWords.of(clue.hits(), rules), rules)
                                        : clue.said(rules.cellNames())));
            }
            Afloat.onPaper(others, rules).forEach(entry.putArray("afloat")::add);
        }
        return json;
    }
}
