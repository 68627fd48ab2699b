package battleship.console.draw;

import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.rules.presentation.Status;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * What a player is told at the end of a game.
 *
 * @param status how it came out
 * @param atOnce the lines below that, until the shots have been graded
 * @param graded the lines that take their place
 * @param nextLevel the level that is on offer, if one is
 */
public record Debrief(
        Status status, List<Message> atOnce, CompletableFuture<List<Message>> graded, Optional<Message> nextLevel) {
    private static final int PATIENCE_SECONDS = 5;

    /** For a display that can redraw. */
    public List<Message> now() {
        return withTheOffer(graded.getNow(atOnce));
    }

    /** For one that cannot. The grades of a very large game are not waited for. */
    List<Message> soon() {
        return withTheOffer(graded.copy()
                .completeOnTimeout(atOnce, PATIENCE_SECONDS, SECONDS)
                .join());
    }

    private List<Message> withTheOffer(List<Message> lines) {
        return Stream.concat(
                        lines.stream(),
                        nextLevel.stream()
                                .map(level -> Message.of("over.harder").with("name", level)))
                .toList();
    }
}
