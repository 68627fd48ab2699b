package battleship.server.http;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.rules.words.Message;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** The limits, as docs/hosting.md states them. Those for one address leave room for a school behind it. */
public final class Limits {
    private static final int MOST_SOCKETS = 12_000;
    private static final int SOCKETS_PER_ADDRESS = 1000;
    private static final int REQUESTS_AT_ONCE_PER_ADDRESS = 150;

    private final boolean limitsPerAddress;
    private final boolean behindProxy;
    private final Cache<String, Rates> rates = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterAccess(Duration.ofMinutes(2))
            .build();
    private final Counts requests = new Counts();
    private final Counts sockets = new Counts();
    private volatile boolean draining;

    private record Rates(Bucket requests, Bucket games) {}

    /** How many of something are open, in all and for each address. */
    private static final class Counts {
        final AtomicInteger total = new AtomicInteger();
        final Map<String, Integer> byAddress = new ConcurrentHashMap<>();

        void add(String address, int change) {
            total.addAndGet(change);
            byAddress.merge(address, change, (before, more) -> before + more == 0 ? null : before + more);
        }

        int of(String address) {
            return byAddress.getOrDefault(address, 0);
        }
    }

    public Limits(boolean limitsPerAddress, boolean behindProxy) {
        this.limitsPerAddress = limitsPerAddress;
        this.behindProxy = behindProxy;
    }

    String address(Context context) {
        return ClientAddress.of(
                context.req().getRemoteAddr(),
                behindProxy ? Collections.list(context.req().getHeaders("X-Forwarded-For")) : List.of());
    }

    /** Runs a request, unless it is past a limit. */
    <T> T admit(String address, Supplier<T> request) {
        requests.add(address, 1);
        try {
            if (draining) {
                throw new Problem(503, Message.of("problem.stopping"));
            }
            if (limitsPerAddress
                    && (requests.of(address) > REQUESTS_AT_ONCE_PER_ADDRESS
                            || !rates(address).requests().tryConsume(1))) {
                throw new Problem(429, Message.of("problem.too-many-requests"));
            }
            return request.get();
        } finally {
            requests.add(address, -1);
        }
    }

    void admitGame(String address) {
        if (limitsPerAddress && !rates(address).games().tryConsume(1)) {
            throw new Problem(429, Message.of("problem.too-many-games"));
        }
    }

    void admitSocket(String address) {
        if (sockets.total.get() >= MOST_SOCKETS) {
            throw new Problem(503, Message.of("problem.sockets-full"));
        }
        if (limitsPerAddress && sockets.of(address) >= SOCKETS_PER_ADDRESS) {
            throw new Problem(429, Message.of("problem.too-many-sockets"));
        }
    }

    void countSocket(String address, int change) {
        sockets.add(address, change);
    }

    int sockets() {
        return sockets.total.get();
    }

    /** Refuses new requests, and waits a while for those under way. */
    void drain() {
        draining = true;
        for (int wait = 0; wait < 500 && requests.total.get() > 0; wait++) {
            LockSupport.parkNanos(MILLISECONDS.toNanos(10));
        }
    }

    private Rates rates(String address) {
        return rates.get(address, first -> new Rates(bucket(5000, 500), bucket(300, 5)));
    }

    private static Bucket bucket(int burst, int perSecond) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
                .build();
    }
}
