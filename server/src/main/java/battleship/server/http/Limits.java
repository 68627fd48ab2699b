package battleship.server.http;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.formats.json.Json;
import battleship.rules.Seat;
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
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The limits, as docs/hosting.md states them. Those for one address leave room for a school behind it. */
public final class Limits {
    private static final Logger LOG = LoggerFactory.getLogger(Limits.class);
    private static final int MOST_SOCKETS = 19_000;
    private static final int SOCKETS_PER_ADDRESS = 1000;
    private static final int REQUESTS_AT_ONCE_PER_ADDRESS = 150;

    private final boolean limitsPerAddress;
    private final boolean behindProxy;
    private final Cache<Whose, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(200_000)
            .expireAfterAccess(Duration.ofMinutes(20))
            .build();
    private final Cache<Whose, Boolean> logged = Caffeine.newBuilder()
            .maximumSize(100)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();
    private final Cache<Guess, Boolean> wrongGuesses = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterAccess(Duration.ofMinutes(20))
            .build();
    private final Counts requests = new Counts();
    private final Counts sockets = new Counts();
    private volatile boolean draining;

    /** So many at once, and then so many a minute. */
    public enum Rate {
        REQUESTS(5000, 30_000),
        GAMES(300, 300),
        PLAYERS(300, 60),
        TOURNAMENTS(20, 1),
        /** Reports, new names and keys, and pages of a download. */
        ERRANDS(200, 120),
        WRONG_PASSWORDS(100, 30),
        /** For one seat, wherever it comes from. */
        CHAT(8, 30);

        private final int burst;
        private final int aMinute;

        Rate(int burst, int aMinute) {
            this.burst = burst;
            this.aMinute = aMinute;
        }
    }

    private record Whose(Rate rate, String who) {}

    private record Guess(String address, String hash) {}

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
                    && (requests.of(address) > REQUESTS_AT_ONCE_PER_ADDRESS || !take(Rate.REQUESTS, address))) {
                throw new Problem(429, Message.of("problem.too-many-requests"));
            }
            return request.get();
        } finally {
            requests.add(address, -1);
        }
    }

    void admit(Rate rate, String address) {
        if (limitsPerAddress && !take(rate, address)) {
            throw new Problem(
                    429,
                    rate == Rate.GAMES
                            ? Message.of("problem.too-many-games")
                            : Message.of("problem.too-many-requests"));
        }
    }

    public void admitChat(String game, Seat seat) {
        if (!bucket(Rate.CHAT, game + seat).tryConsume(1)) {
            throw new Problem(429, Message.of("problem.chat-too-fast"));
        }
    }

    /**
     * After too many wrong guesses even the right one is refused, or the refusal would stop no guessing. A repeat is no
     * guess: it comes from a client that still holds an old password.
     */
    boolean guess(String address, String hash, BooleanSupplier isRight) {
        Guess guess = new Guess(address, hash);
        if (wrongGuesses.getIfPresent(guess) != null) {
            return false;
        }
        if (!take(Rate.WRONG_PASSWORDS, address)) {
            throw new Problem(429, Message.of("problem.too-many-passwords"));
        }
        boolean right = isRight.getAsBoolean();
        if (right || wrongGuesses.asMap().putIfAbsent(guess, true) != null) {
            bucket(Rate.WRONG_PASSWORDS, address).addTokens(1);
        }
        return right;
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

    public int sockets() {
        return sockets.total.get();
    }

    /** Refuses new requests, and waits a while for those under way. */
    void drain() {
        draining = true;
        for (int wait = 0; wait < 500 && requests.total.get() > 0; wait++) {
            LockSupport.parkNanos(MILLISECONDS.toNanos(10));
        }
    }

    private boolean take(Rate rate, String address) {
        boolean taken = bucket(rate, address).tryConsume(1);
        if (!taken && logged.asMap().putIfAbsent(new Whose(rate, address), true) == null) {
            LOG.info("{} has reached the limit on {}", address, Json.word(rate));
        }
        return taken;
    }

    private Bucket bucket(Rate rate, String who) {
        return buckets.get(
                new Whose(rate, who),
                first -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(rate.burst).refillGreedy(rate.aMinute, Duration.ofMinutes(1)))
                        .build());
    }
}
