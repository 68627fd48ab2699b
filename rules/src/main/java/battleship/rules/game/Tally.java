package battleship.rules.game;

/**
 * How a player has shot.
 *
 * @param shots the shots fired
 * @param hits those that struck a ship; in a race, the player's points
 */
public record Tally(int shots, int hits) {
    static final Tally NONE = new Tally(0, 0);

    /** A shot that strikes several ships is one hit, as far as a total can tell. */
    Tally after(Announcement said) {
        int fired = said.shots().size();
        return new Tally(shots + fired, hits + Math.min(fired, said.hits().size()));
    }

    public long hitRatePercent() {
        return Math.round(100.0 * hits / Math.max(1, shots));
    }
}
