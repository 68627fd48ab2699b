package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Answer;
import battleship.rules.Result;
import battleship.rules.words.Message;
import java.util.Map;

/** Answers, as a player reads them. */
public final class AnswerWords {

    private static final Map<Result, Message> RESULTS = Map.of(
            Result.MISS,
            Message.of("answer.miss"),
            Result.HIT,
            Message.of("answer.hit"),
            Result.SUNK,
            Message.of("answer.sunk"));

    private AnswerWords() {}

    public static Message of(Result result) {
        return requireNonNull(RESULTS.get(result));
    }

    public static Message of(Answer answer) {
        Message result = of(answer.result());
        return answer.ship()
                .map(ship ->
                        Message.of("answer.with-ship").with("result", result).with("ship", ship))
                .orElse(result);
    }
}
