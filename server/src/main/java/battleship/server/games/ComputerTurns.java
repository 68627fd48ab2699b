package battleship.server.games;

import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.server.work.Chores;
import battleship.server.work.FairShare;
import battleship.solver.work.Memory;
import battleship.table.Agent;
import battleship.table.Computers;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;

/** Lets the computers think away from the table. They hold nothing that the database cannot give again, so any server can take over. */
public final class ComputerTurns {

    private final Cache<String, Kept> byGame = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 8)
            .<String, Kept>weigher((id, kept) ->
                    (int) Math.min(Integer.MAX_VALUE, kept.memory().bytes()))
            // Room is made at once, however busy the processors are.
            .executor(Runnable::run)
            .softValues()
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();
    private final Function<String, Optional<Room>> rooms;
    private final Chores chores;
    private final FairShare solver;

    /** A game's computers between two moves, and the account of what they hold. */
    private record Kept(Computers computers, Memory memory) {}

    ComputerTurns(Function<String, Optional<Room>> rooms, Chores chores, FairShare solver) {
        this.rooms = rooms;
        this.chores = chores;
        this.solver = solver;
    }

    Agent agentIn(Room room) {
        return (view, reply) -> {
            if (room.thinking.compareAndSet(false, true)) {
                chores.think(() -> think(room, view, reply));
            }
        };
    }

    /** Computers that have seen the games before this one. */
    public Computers experienced(StoredGame stored, Setup setup) {
        Deque<Game> earlier = new ArrayDeque<>();
        Optional<String> previous =
                setup.players().stream().allMatch(Player::isHuman) ? Optional.empty() : stored.previous();
        while (previous.isPresent() && earlier.size() < Computers.GAMES_REMEMBERED) {
            Optional<Room> played = rooms.apply(previous.get());
            played.ifPresent(room -> earlier.push(room.game().game()));
            previous = played.flatMap(room -> room.stored().previous());
        }
        Computers computers = new Computers(new SecureRandom());
        for (Game game : earlier) {
            computers = computers.after(game);
        }
        return computers;
    }

    private void think(Room room, View view, Agent.Reply reply) {
        Move move;
        try {
            move = solver.run(() -> {
                // They are out of the cache while they think, since a thought that is cut short leaves them confused.
                Kept kept = byGame.asMap().remove(room.id());
                if (kept != null) {
                    Memory.current().takeOver(kept.memory());
                }
                Computers computers = kept == null ? experienced(room.stored(), view.setup()) : kept.computers();
                Move chosen = computers.move(view).orElseThrow();
                byGame.put(room.id(), new Kept(computers, Memory.current()));
                return chosen;
            });
        } finally {
            room.thinking.set(false);
        }
        room.run(() -> reply.play(move).ifPresent(refusal -> {
            throw new IllegalStateException("A level broke the rules: " + refusal.reason());
        }));
    }
}
