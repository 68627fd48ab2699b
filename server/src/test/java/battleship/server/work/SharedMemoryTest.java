package battleship.server.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.server.database.Unavailable;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** With a heap of 640 MB, large jobs have 160 MB, and those of up to 4 MB have 40 MB. */
@Timeout(60)
class SharedMemoryTest {
    private static final long MB = 1 << 20;

    private final FairShare solver = new FairShare(100, 640 * MB, () -> 0);
    private final List<CompletableFuture<String>> jobs = new ArrayList<>();
    private final CompletableFuture<String> finishing = new CompletableFuture<>();
    private final AtomicInteger holding = new AtomicInteger();

    @AfterEach
    void finish() {
        finishing.complete("done");
    }

    /** Starts a job that holds so much until the test ends, and returns once it has it or has been cut short. */
    private void start(long bytes) throws InterruptedException {
        CountDownLatch settled = new CountDownLatch(1);
        jobs.add(CompletableFuture.supplyAsync(
                () -> solver.run(() -> {
                    try {
                        Memory.claim(bytes);
                        holding.incrementAndGet();
                    } finally {
                        settled.countDown();
                    }
                    return finishing.join();
                }),
                job -> new Thread(job).start()));
        settled.await();
    }

    private String claiming(long bytes) {
        return solver.run(() -> {
            Memory.claim(bytes);
            return "done";
        });
    }

    @Test
    void largeJobsWaitForRoomWhileSmallOnesGoOn() throws Exception {
        for (int job = 0; job < 6; job++) {
            start(50 * MB);
        }

        assertThat(holding).hasValue(3);
        assertThat(claiming(MB)).isEqualTo("done");
        finish();
        assertThat(jobs.stream().map(CompletableFuture::join)).containsOnly("done");
    }

    @Test
    void smallJobsAreBoundedTooAndNoneIsRefused() throws Exception {
        for (int job = 0; job < FairShare.MOST_LONG_JOBS + 20; job++) {
            start(4 * MB - 1);
        }

        assertThat(holding).hasValue(10);
        finish();
        assertThat(jobs.stream().map(CompletableFuture::join)).containsOnly("done");
    }

    @Test
    void aJobThatNeedsMoreThanThereIsRunsAlone() throws Exception {
        start(500 * MB);
        start(5 * MB);

        assertThat(holding).hasValue(1);
        finish();
        assertThat(jobs.stream().map(CompletableFuture::join)).containsOnly("done");
    }

    @Test
    void tooManyLargeJobsAreRefused() throws Exception {
        for (int job = 0; job < FairShare.MOST_LONG_JOBS; job++) {
            start(100 * MB);
        }

        assertThatThrownBy(CompletableFuture.anyOf(jobs.toArray(CompletableFuture[]::new))::join)
                .hasCauseInstanceOf(Unavailable.class);
    }

    @Test
    void whatWasHeldBrieflyOrByAJobThatFailedIsFreeAgain() throws Exception {
        assertThatThrownBy(() -> solver.run(() -> {
                    Memory.claim(150 * MB);
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        start(100 * MB);

        assertThat(solver.run(() -> {
                    for (int position = 0; position < 10; position++) {
                        Memory.briefly(() -> {
                            Memory.claim(50 * MB);
                            return true;
                        });
                    }
                    return Memory.current().bytes();
                }))
                .isZero();
    }
}
