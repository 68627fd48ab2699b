package battleship.server.games;

import static java.util.Objects.requireNonNullElseGet;

import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.table.Crew;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Plays the computers' turns. A crew holds nothing that the store cannot give again, so any server can take over. */
public final class Computers {
    /** How many games of a run of rematches a crew that has to be made again learns from. */
    private static final int GAMES_REMEMBERED = 20;

    private final Cache<String, Crew> crews = Caffeine.newBuilder()
            .maximumSize(100)
            .softValues()
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();
    private final Rooms rooms;
    private final Workers workers;

    public Computers(Rooms rooms, Workers workers) {
        this.rooms = rooms;
        this.workers = workers;
    }

    void wake(Room room) {
        if (Crew.due(room.match().game()).isPresent() && room.thinking.compareAndSet(false, true)) {
            boolean taken = workers.turn(room.match().setup().rules(), () -> {
                try {
                    move(room);
                } finally {
                    room.thinking.set(false);
                }
                wake(room);
            });
            if (!taken) {
                room.thinking.set(false);
            }
        }
    }

    /** A crew that has seen the games before this one. */
    Crew recruit(Match match) {
        Deque<Game> earlier = new ArrayDeque<>();
        Optional<String> previous = match.setup().players().stream().allMatch(Player::isHuman)
                ? Optional.empty()
                : match.stored().previous();
        while (previous.isPresent() && earlier.size() < GAMES_REMEMBERED) {
            Optional<Match> played = rooms.find(previous.get()).map(Room::match);
            played.ifPresent(game -> earlier.push(game.game()));
            previous = played.flatMap(game -> game.stored().previous());
        }
        Crew crew = new Crew(new SecureRandom());
        for (Game game : earlier) {
            crew = crew.after(game);
        }
        return crew;
    }

    private void move(Room room) {
        Match seen = room.match();
        Optional<Seat> due = Crew.due(seen.game());
        if (due.isPresent()) {
            Crew crew = requireNonNullElseGet(crews.getIfPresent(seen.id()), () -> recruit(seen));
            crews.put(seen.id(), crew);
            Move move = crew.move(seen.game(), due.get()).orElseThrow();
            rooms.append(
                    room,
                    now -> now.version() == seen.version() ? Optional.of(Match.Entry.of(move)) : Optional.empty());
        }
    }
}
