package battleship.rules.presentation;

import static java.util.stream.Collectors.joining;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Rules;
import battleship.rules.game.AnswerWords;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The total of a volley, as a player reads it. */
public final class TotalWords {
    private TotalWords() {}

    /** As in "A1 C3 E5, 3 hits". */
    public static Message at(List<Cell> cells, List<Message> answers, Rules rules) {
        return Message.of("news.total")
                .with("count", answers.size())
                .with("cells", cells.stream().map(rules.cellNames()::name).collect(joining(" ")))
                .with("hits", answers);
    }

    /** The count of some hits, and then what they sank. */
    public static List<Message> of(List<Answer> hits, Rules rules) {
        return Stream.concat(Stream.of(count(hits, rules)), sinkings(hits).stream())
                .toList();
    }

    /** Each ship that is named as sunk, and a count of those that are not. */
    static List<Message> sinkings(List<Answer> hits) {
        Map<Answer, Integer> counts = new HashMap<>();
        hits.forEach(hit -> counts.merge(hit, 1, Integer::sum));
        return Stream.concat(
                        hits.stream().filter(hit -> hit.sunkShip().isPresent()).map(AnswerWords::of),
                        Stream.ofNullable(counts.get(Answer.SUNK))
                                .map(count -> Message.of("count.sunk").with("count", count)))
                .toList();
    }

    /** As in "3 hits (2 on Carrier)", where the rules name the ships that are hit. */
    static Message count(List<Answer> hits, Rules rules) {
        List<String> named = hits.stream()
                .flatMap(hit -> hit.ship().stream())
                .filter(ship -> rules.disclosure().hit(ship).ship().isPresent())
                .sorted()
                .toList();
        List<Message> ships = named.stream()
                .distinct()
                .map(ship -> Message.of("news.hits-on")
                        .with("hits", Collections.frequency(named, ship))
                        .with("ship", ship))
                .toList();
        return Message.of("news.hits")
                .with("count", ships.size())
                .with("hits", Message.of("count.hits").with("count", hits.size()))
                .with("ships", ships);
    }
}
