package battleship.rules.game;

import battleship.rules.Answer;
import battleship.rules.Cells;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The tracking grid that the whole table keeps for one fleet.
 *
 * @param owner whose fleet
 * @param waters the cells it may lie on
 * @param tried the cells fired on
 * @param struck those of the shots and volleys that hit, by the mark that the answer left
 * @param wrecks those known to be on a sunk ship
 * @param rumours those where an anonymous hit was heard
 * @param provenEmpty the cells around wrecks that are proven empty
 * @param sinkings the announcements of its sunk ships
 * @param shots what its ships afloat add to a volley
 */
public record Tracking(
        Seat owner,
        Cells waters,
        Cells tried,
        Map<Mark, Cells> struck,
        Cells wrecks,
        Cells rumours,
        Cells provenEmpty,
        List<Answer> sinkings,
        int shots) {

    static Tracking blank(Seat owner, Setup setup) {
        Cells none = Cells.NONE;
        return new Tracking(
                owner,
                setup.waters(owner).cells(),
                none,
                Map.of(),
                none,
                none,
                none,
                List.of(),
                shots(setup.rules(), List.of()));
    }

    /** The cells that are known to have been hit. */
    public Cells hits() {
        return marked(Mark.HIT).union(marked(Mark.SUNK));
    }

    /** The cells of volleys in which some shots hit, and some did not. */
    public Cells unsure() {
        return marked(Mark.UNSURE);
    }

    Cells untried() {
        return waters.without(tried);
    }

    /** The cells still worth a shot. */
    public Cells open() {
        return untried().without(provenEmpty);
    }

    /** The ships that have not been named as sunk. */
    List<ShipType> notNamedSunk(Rules rules) {
        return notNamedSunk(rules, sinkings);
    }

    private static List<ShipType> notNamedSunk(Rules rules, List<Answer> sinkings) {
        return Afloat.after(sinkings.stream().flatMap(sinking -> sinking.ship().stream()), rules);
    }

    int afloat(Rules rules) {
        return rules.fleet().size() - sinkings.size();
    }

    /** Where sinkings name no ship, every ship gives the same. */
    private static int shots(Rules rules, List<Answer> sinkings) {
        return notNamedSunk(rules, sinkings)
                .subList(0, Math.max(0, rules.fleet().size() - sinkings.size()))
                .stream()
                .mapToInt(ShipType::shots)
                .sum();
    }

    Tracking after(Announcement said, Rules rules) {
        Call call = said.callAt(owner);
        Cells cells = Cells.of(call.cells());
        Cells rumoured = said.hits().stream()
                .filter(hit -> hit.owner().isEmpty())
                .map(anonymous -> cells)
                .reduce(rumours, Cells::union);
        Tracking firedOn =
                new Tracking(owner, waters, tried.union(cells), struck, wrecks, rumoured, provenEmpty, sinkings, shots);
        return call.hits().stream()
                .findAny()
                .map(hit -> firedOn.struckBy(call, rules))
                .orElse(firedOn);
    }

    private Tracking struckBy(Call call, Rules rules) {
        List<Answer> sunk =
                Stream.concat(sinkings.stream(), call.sinkings().stream()).toList();
        Map<Mark, Cells> marked = new HashMap<>(struck);
        marked.merge(call.mark(), Cells.of(call.cells()), Cells::union);
        return new Tracking(
                        owner,
                        waters,
                        tried,
                        Map.copyOf(marked),
                        wrecks,
                        rumours,
                        provenEmpty,
                        sunk,
                        shots(rules, sunk))
                .withNewWrecks(rules.spacing());
    }

    private Tracking withNewWrecks(Spacing spacing) {
        Cells wreck = Cells.of(marked(Mark.SUNK).without(wrecks).stream()
                .flatMap(sinking -> spacing.wreck(sinking, hits()).stream())
                .toList());
        return new Tracking(
                owner,
                waters,
                tried,
                struck,
                wrecks.union(wreck),
                rumours,
                provenEmpty.union(spacing.margin(wreck)),
                sinkings,
                shots);
    }

    private Cells marked(Mark mark) {
        return struck.getOrDefault(mark, Cells.NONE);
    }
}
