package battleship.server.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.server.database.Unavailable;
import battleship.solver.work.Checkpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class FairShareTest {
    private final AtomicLong nanos = new AtomicLong();
    private final FairShare solver = new FairShare(1, nanos::get);
    private final List<CompletableFuture<String>> costly = new ArrayList<>();
    private final AtomicInteger running = new AtomicInteger();
    private volatile boolean finishing;

    @AfterEach
    void finish() {
        finishing = true;
    }

    /** Starts a job that goes on until the test ends, and returns once it has had a long time or been cut short. */
    private void startCostlyJob() throws InterruptedException {
        CountDownLatch settled = new CountDownLatch(1);
        costly.add(CompletableFuture.supplyAsync(
                () -> solver.run(() -> {
                    running.incrementAndGet();
                    try {
                        for (int slice = 0; !finishing; slice++) {
                            nanos.addAndGet(FairShare.LONG_NANOS / 2);
                            Checkpoint.pass();
                            if (slice > 2) {
                                settled.countDown();
                            }
                        }
                        return "done";
                    } finally {
                        running.decrementAndGet();
                        settled.countDown();
                    }
                }),
                job -> new Thread(job).start()));
        settled.await();
    }

    @Test
    void cheapWorkIsDoneWhileCostlyWorkGoesOnAndTheCostlyWorkEndsToo() throws Exception {
        for (int job = 0; job < FairShare.LONG_JOBS_AT_ONCE + 3; job++) {
            startCostlyJob();
        }

        assertThat(solver.run(() -> "hint")).isEqualTo("hint");
        assertThat(running).hasValue(FairShare.LONG_JOBS_AT_ONCE);
        finishing = true;
        assertThat(costly.stream().map(CompletableFuture::join)).containsOnly("done");
    }

    @Test
    void aShortReviewEndsBesideTwoLongOnes() throws Exception {
        startCostlyJob();
        startCostlyJob();

        assertThat(solver.run(() -> {
                    for (int shot = 0; shot < 20; shot++) {
                        nanos.addAndGet(FairShare.LONG_NANOS);
                        Checkpoint.pass();
                    }
                    return "review";
                }))
                .isEqualTo("review");
        assertThat(costly).noneMatch(CompletableFuture::isDone);
    }

    @Test
    void tooMuchCostlyWorkIsRefusedAndCheapWorkIsNot() throws Exception {
        for (int job = 0; job <= FairShare.MOST_LONG_JOBS; job++) {
            startCostlyJob();
        }

        assertThatThrownBy(CompletableFuture.anyOf(costly.toArray(CompletableFuture[]::new))::join)
                .hasCauseInstanceOf(Unavailable.class);
        assertThat(solver.run(() -> "hint")).isEqualTo("hint");
    }

    @Test
    void aJobThatFailsGivesItsProcessorBack() {
        assertThatThrownBy(() -> solver.run(() -> List.of().get(0))).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(solver.run(() -> "hint")).isEqualTo("hint");
    }
}
