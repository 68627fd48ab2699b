package battleship.server.pairing;

import battleship.server.games.StoredSeat;
import battleship.server.players.StoredPlayer;
import battleship.server.ratings.Rating;
import java.time.Duration;
import java.util.Optional;

/**
 * Someone who wants a stranger to play.
 *
 * @param preset its name
 * @param player unless they came with no key
 * @param strength their rating
 * @param waited for how long so far
 */
record Candidate(
        String preset, Optional<StoredPlayer> player, Optional<StoredSeat.Strength> strength, Duration waited) {
    /** Ratings this near are paired at once, so each stretch of that width has one queue. */
    private static final int NEAR = 100;

    private static final int WIDER_EACH_SECOND = 25;

    /** So that people who come at about the same time meet each other. */
    private static final Duration BEFORE_A_BOT = Duration.ofSeconds(5);

    boolean isBot() {
        return player.filter(StoredPlayer::isBot).isPresent();
    }

    boolean isSamePlayer(Candidate other) {
        return player.isPresent() && player.map(StoredPlayer::id).equals(other.player.map(StoredPlayer::id));
    }

    /** A bot has a queue of its own, because it is never paired at once. */
    String queue() {
        double rating = strength.map(StoredSeat.Strength::rating).orElse(Rating.NEW.rating());
        return preset + "/" + (isBot() ? player.orElseThrow().id() : (long) Math.floor(rating / NEAR));
    }

    /** Someone with no rating is near to everyone. */
    double distanceTo(Candidate other) {
        return strength.flatMap(own -> other.strength.map(theirs -> Math.abs(own.rating() - theirs.rating())))
                .orElse(0.0);
    }

    boolean suits(Candidate other) {
        if (!preset.equals(other.preset) || isSamePlayer(other) || !isReadyFor(other) || !other.isReadyFor(this)) {
            return false;
        }
        long seconds = Math.max(waited.toSeconds(), other.waited.toSeconds());
        return distanceTo(other) <= NEAR + (deviation() + other.deviation()) / 2 + WIDER_EACH_SECOND * seconds;
    }

    private boolean isReadyFor(Candidate other) {
        return !other.isBot() || waited.compareTo(BEFORE_A_BOT) >= 0;
    }

    private double deviation() {
        return strength.map(StoredSeat.Strength::deviation).orElse(0.0);
    }
}
