package battleship.rules;

import java.util.List;
import java.util.OptionalInt;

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
 * @param shots the size of a volley, where it is fixed
 * @param answers whether a volley is answered shot by shot
 * @param letters the letters in the names of cells
 * @param weapons what each player may use in place of a shot
 */
public record Rules(
        String name,
        Board board,
        List<ShipType> fleet,
        Spacing spacing,
        Turn turn,
        Disclosure disclosure,
        Labels labels,
        Contest contest,
        OptionalInt shots,
        Answers answers,
        Letters letters,
        List<Weapon> weapons) {
    public Rules {
        fleet = List.copyOf(fleet);
        weapons = List.copyOf(weapons);
    }

    /** Rules with no weapons. */
    public Rules(
            String name,
            Board board,
            List<ShipType> fleet,
            Spacing spacing,
            Turn turn,
            Disclosure disclosure,
            Labels labels,
            Contest contest,
            OptionalInt shots,
            Answers answers,
            Letters letters) {
        this(name, board, fleet, spacing, turn, disclosure, labels, contest, shots, answers, letters, List.of());
    }

    /** Rules with no weapons, no fixed volley, an answer to each shot, and the letters A to Z. */
    public Rules(
            String name,
            Board board,
            List<ShipType> fleet,
            Spacing spacing,
            Turn turn,
            Disclosure disclosure,
            Labels labels,
            Contest contest) {
        this(
                name,
                board,
                fleet,
                spacing,
                turn,
                disclosure,
                labels,
                contest,
                OptionalInt.empty(),
                Answers.EACH_SHOT,
                Letters.LATIN);
    }

    public Rules named(String other) {
        return new Rules(
                other, board, fleet, spacing, turn, disclosure, labels, contest, shots, answers, letters, weapons);
    }

    public Rules with(Board other) {
        return new Rules(
                name, other, fleet, spacing, turn, disclosure, labels, contest, shots, answers, letters, weapons);
    }

    public Rules with(List<ShipType> other) {
        return new Rules(
                name, board, other, spacing, turn, disclosure, labels, contest, shots, answers, letters, weapons);
    }

    public Rules with(Spacing other) {
        return new Rules(
                name, board, fleet, other, turn, disclosure, labels, contest, shots, answers, letters, weapons);
    }

    public Rules with(Turn other) {
        return new Rules(
                name, board, fleet, spacing, other, disclosure, labels, contest, shots, answers, letters, weapons);
    }

    public Rules with(Disclosure other) {
        return new Rules(name, board, fleet, spacing, turn, other, labels, contest, shots, answers, letters, weapons);
    }

    public Rules with(Labels other) {
        return new Rules(
                name, board, fleet, spacing, turn, disclosure, other, contest, shots, answers, letters, weapons);
    }

    public Rules with(Contest other) {
        return new Rules(
                name, board, fleet, spacing, turn, disclosure, labels, other, shots, answers, letters, weapons);
    }

    public Rules withShots(OptionalInt other) {
        return new Rules(
                name, board, fleet, spacing, turn, disclosure, labels, contest, other, answers, letters, weapons);
    }

    public Rules with(Answers other) {
        return new Rules(
                name, board, fleet, spacing, turn, disclosure, labels, contest, shots, other, letters, weapons);
    }

    public Rules with(Letters other) {
        return new Rules(
                name, board, fleet, spacing, turn, disclosure, labels, contest, shots, answers, other, weapons);
    }

    public Rules withWeapons(List<Weapon> other) {
        return new Rules(
                name, board, fleet, spacing, turn, disclosure, labels, contest, shots, answers, letters, other);
    }

    /** These rules, or the first thing that keeps them from being played. */
    public Verdict<Rules> checked() {
        // The checks would delay the first prompt, and a test holds the presets to them.
        return Preset.sameAs(this).map(Verdict::accept).orElseGet(() -> Playability.of(this));
    }

    /** The fleet's different ships, without their twins. */
    public List<ShipType> shipTypes() {
        return fleet.stream().distinct().toList();
    }

    /** The hits it takes to sink a fleet. */
    public int fleetCells() {
        return fleet.stream().mapToInt(ship -> ship.shape().size()).sum();
    }

    /** The names of cells: the {@link #labels}, in these rules' {@link #letters}. */
    public CellNames cellNames() {
        return new CellNames(labels, letters);
    }
}
