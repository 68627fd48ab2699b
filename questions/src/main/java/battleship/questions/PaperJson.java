package battleship.questions;

import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Answers;
import battleship.rules.Rules;
import battleship.rules.game.Afloat;
import battleship.rules.game.Call;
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
    private final Map<String, List<Call>> known = new HashMap<>();

    private @Nullable Rules knownUnder;

    /** Each line has its words, and the ships that the other lines leave afloat. One that cannot be read has no words. */
    ObjectNode write(Rules rules, List<String> lines) {
        known.keySet().retainAll(rules.equals(knownUnder) ? lines : List.of());
        knownUnder = rules;
        List<List<Call>> read = lines.stream()
                .map(line -> known.computeIfAbsent(
                        line,
                        text -> ShotLogFile.list(List.of(text), rules)
                                .value()
                                .map(ShotLog::calls)
                                .orElse(List.of())))
                .toList();
        List<Call> calls = read.stream().flatMap(List::stream).toList();
        List<Call> sinking =
                calls.stream().filter(call -> !call.sinkings().isEmpty()).toList();
        ObjectNode json = Json.object();
        json.set("board", PresentationJson.marks(Marks.of(rules, calls, SunkShips::proven), rules));
        Afloat.onPaper(calls, rules).forEach(json.putArray("afloat")::add);
        ObjectNode entries = json.putObject("entries");
        for (int at = 0; at < lines.size(); at++) {
            ObjectNode entry = entries.putObject(lines.get(at));
            List<Call> others = new ArrayList<>(sinking);
            for (Call call : read.get(at)) {
                others.remove(call);
                entry.set(
                        "said",
                        MessageJson.write(
                                rules.answers() == Answers.TOTALS
                                        ? TotalWords.at(call.cells(), TotalWords.of(call.hits(), rules), rules)
                                        : call.said(rules.cellNames())));
            }
            Afloat.onPaper(others, rules).forEach(entry.putArray("afloat")::add);
        }
        return json;
    }
}
