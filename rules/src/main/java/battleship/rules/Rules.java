package battleship.rules;

import java.util.List;

/**
 * A rule set: independent choices, any of which can be changed from a {@link Preset}. Nothing plays by rules that
 * {@link #checked} refuses.
 *
 * @param name what the screens call it
 * @param board the size of each player's board
 * @param fleet the ships of each fleet, a twin once for each
 * @param spacing whether ships may touch
 * @param turn what a turn is
 * @param disclosure when a ship is named
 * @param labels how cells are named
 * @param contest who owns the fleets
 */
public record Rules(
        String name,
        Board board,
        List<ShipType> fleet,
        Spacing spacing,
        Turn turn,
        Disclosure disclosure,
        Labels labels,
        Contest contest) {
    public Rules {
        fleet = List.copyOf(fleet);
    }

    public Rules named(String other) {
        return new Rules(other, board, fleet, spacing, turn, disclosure, labels, contest);
    }

    public Rules with(Board other) {
        return new Rules(name, other, fleet, spacing, turn, disclosure, labels, contest);
    }

    public Rules with(List<ShipType> other) {
        return new Rules(name, board, other, spacing, turn, disclosure, labels, contest);
    }

    public Rules with(Spacing other) {
        return new Rules(name, board, fleet, other, turn, disclosure, labels, contest);
    }

    public Rules with(Turn other) {
        return new Rules(name, board, fleet, spacing, other, disclosure, labels, contest);
    }

    public Rules with(Disclosure other) {
        return new Rules(name, board, fleet, spacing, turn, other, labels, contest);
    }

    public Rules with(Labels other) {
        return new Rules(name, board, fleet, spacing, turn, disclosure, other, contest);
    }

    public Rules with(Contest other) {
        return new Rules(name, board, fleet, spacing, turn, disclosure, labels, other);
    }

    /** These rules, or the first thing that keeps them from being played. */
    public Verdict<Rules> checked() {
        return Playability.of(this);
    }

    /** The fleet's different ships, without their twins. */
    public List<ShipType> shipTypes() {
        return fleet.stream().distinct().toList();
    }

    /** The hits it takes to sink a fleet. */
    public int fleetCells() {
        return fleet.stream().mapToInt(ship -> ship.shape().size()).sum();
    }
}
