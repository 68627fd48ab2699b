package battleship.server.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.rules.Preset;
import battleship.rules.Rules;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorkersTest {
    private static final Rules COSTLY = Preset.CLASSIC.rules().named("costly");
    private static final Rules CHEAP = Preset.CLASSIC.rules().named("cheap");

    private final Workers workers = new Workers();
    private final CompletableFuture<String> release = new CompletableFuture<>();

    @AfterEach
    void stop() {
        release.complete("done");
        workers.close();
    }

    /** Asks for more than the queue holds, and gives the requests once one has been refused. */
    private List<CompletableFuture<String>> flood(BiFunction<Rules, Supplier<String>, String> work, Rules rules) {
        List<CompletableFuture<String>> requests = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> work.apply(rules, release::join), job -> new Thread(job).start()))
                .limit(Queues.MOST_WAITING + 2)
                .toList();
        assertThatThrownBy(CompletableFuture.anyOf(requests.toArray(CompletableFuture[]::new))::join)
                .cause()
                .isInstanceOfSatisfying(
                        Problem.class, full -> assertThat(full.status()).isEqualTo(503));
        return requests;
    }

    @Test
    void costlyHouseRulesFillTheirOwnQueueAndNoOther() {
        List<CompletableFuture<String>> requests = flood(workers::study, COSTLY);

        assertThat(workers.study(CHEAP, () -> "hint")).isEqualTo("hint");
        assertThat(workers.study(Preset.CLASSIC.rules(), () -> "hint")).isEqualTo("hint");
        release.complete("done");
        assertThat(requests.stream()
                        .map(request -> request.exceptionally(full -> "refused").join()))
                .containsOnlyOnce("refused");
    }

    @Test
    void noHintWaitsBehindAReview() {
        flood(workers::review, Preset.CLASSIC.rules());

        assertThat(workers.study(Preset.CLASSIC.rules(), () -> "hint")).isEqualTo("hint");
        assertThat(workers.review(CHEAP, () -> "review")).isEqualTo("review");
    }

    @Test
    void aComputerThatThinksLongHoldsUpNoOtherRules() {
        assertThat(Stream.generate(() -> workers.turn(COSTLY, release::join)).limit(100))
                .contains(true, false);

        CompletableFuture<String> moved = new CompletableFuture<>();
        workers.turn(CHEAP, () -> moved.complete("moved"));
        assertThat(moved.join()).isEqualTo("moved");
    }

    @Test
    void aQueueGoesOnAfterAJobThatFails() {
        assertThatThrownBy(() -> workers.study(CHEAP, () -> {
                    throw new Problem(422, "No.");
                }))
                .hasMessage("No.");

        assertThat(workers.study(CHEAP, () -> "hint")).isEqualTo("hint");
    }
}
