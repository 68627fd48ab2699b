package battleship.rules.game;

/**
 * How a player has shot.
 *
 * @param shots the shots fired. A weapon takes the place of one shot, and counts as one.
 * @param hits the cells on which they struck a ship; in a race, the player's points
 * @param onTarget the shots that hit. Only weapons make them fewer than the hits.
 */
public record Tally(int shots, int hits, int onTarget) {
    static final Tally NONE = new Tally(0, 0, 0);

    /** A shot that strikes several ships is one hit, as far as a total can tell. */
    Tally after(Event.Fired fired) {
        int cells = 0;
        int struck = 0;
        for (Announcement said : fired.announcements()) {
            cells += said.shots().size();
            struck += Math.min(said.shots().size(), said.hits().size());
        }
        int spent = fired.use().map(weapon -> 1).orElse(cells);
        return new Tally(shots + spent, hits + struck, onTarget + Math.min(spent, struck));
    }

    public long hitRatePercent() {
        return Math.round(100.0 * onTarget / Math.max(1, shots));
    }
}
