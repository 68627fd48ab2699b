package battleship.rules.game;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Seat;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import java.util.ArrayList;
import java.util.List;

/**
 * The tracking grid that the whole table keeps for one fleet.
 *
 * @param owner whose fleet
 * @param waters the cells it may lie on
 * @param tried the cells fired on
 * @param hits those answered hit or sunk
 * @param wrecks those known to be on a sunk ship
 * @param rumours those where an anonymous hit was heard
 * @param provenEmpty the cells around wrecks that are proven empty
 * @param afloat the names of the ships not known to be sunk
 */
public record Tracking(
        Seat owner,
        Cells waters,
        Cells tried,
        Cells hits,
        Cells wrecks,
        Cells rumours,
        Cells provenEmpty,
        List<String> afloat) {
    static Tracking blank(Seat owner, Setup setup) {
        List<String> names = setup.rules().fleet().stream().map(ShipType::name).toList();
        return new Tracking(
                owner, setup.waters(owner).cells(), Cells.NONE, Cells.NONE, Cells.NONE, Cells.NONE, Cells.NONE, names);
    }

    Cells untried() {
        return waters.without(tried);
    }

    /** The cells still worth a shot. */
    public Cells open() {
        return untried().without(provenEmpty);
    }

    Tracking after(Shot shot, Spacing spacing) {
        Cell cell = shot.cell();
        Cells rumoured = shot.hits().stream()
                .filter(hit -> hit.owner().isEmpty())
                .findAny()
                .map(anonymous -> rumours.with(cell))
                .orElse(rumours);
        Tracking firedOn = new Tracking(owner, waters, tried.with(cell), hits, wrecks, rumoured, provenEmpty, afloat);
        return shot.hits().stream()
                .filter(hit -> hit.isOn(owner))
                .findAny()
                .map(hit -> firedOn.struck(cell, hit.answer(), spacing))
                .orElse(firedOn);
    }

    private Tracking struck(Cell cell, Answer answer, Spacing spacing) {
        Tracking hit = new Tracking(owner, waters, tried, hits.with(cell), wrecks, rumours, provenEmpty, afloat);
        return answer.sunkShip()
                .map(name -> hit.sinking(name, spacing.wreck(cell, hit.hits), spacing))
                .orElse(hit);
    }

    private Tracking sinking(String ship, Cells wreck, Spacing spacing) {
        List<String> left = new ArrayList<>(afloat);
        left.remove(ship);
        return new Tracking(
                owner,
                waters,
                tried,
                hits,
                wrecks.union(wreck),
                rumours,
                provenEmpty.union(spacing.margin(wreck)),
                List.copyOf(left));
    }
}
