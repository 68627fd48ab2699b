package battleship.rules.game;

import static java.util.Collections.unmodifiableMap;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.ShipType;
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
 * @param provenEmpty the cells that are proven empty, around wrecks or by scans
 * @param sinkings the announcements of its sunk ships
 * @param scans what each scan of it found
 * @param shots what its ships afloat add to a volley
 */
public record Tracking(
        Seat owner,
        Cells waters,
        Cells tried,
        Map<Mark, Cells> struck,
        Cells wrecks,
        Cells provenEmpty,
        List<Answer> sinkings,
        List<Scan> scans,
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
                List.of(),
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

    /** The cells where an anonymous hit was heard. */
    public Cells rumours() {
        return marked(Mark.RUMOUR);
    }

    Cells untried() {
        return waters.without(tried);
    }

    /** The cells still worth a shot. */
    public Cells open() {
        return untried().without(provenEmpty);
    }

    /** The ships that have not been named as sunk. */
    static List<ShipType> notNamedSunk(Rules rules, List<Answer> sinkings) {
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

    Tracking firedOn(Cell cell) {
        return new Tracking(owner, waters, tried.with(cell), struck, wrecks, provenEmpty, sinkings, scans, shots);
    }

    Tracking scanned(Scan scan) {
        Cells water = provenEmpty.union(scan.echo().provenEmpty(scan.cells().without(tried)));
        List<Scan> all = Stream.concat(scans.stream(), Stream.of(scan)).toList();
        return new Tracking(owner, waters, tried, struck, wrecks, water, sinkings, all, shots);
    }

    /** The untried cells that scans have proven empty. */
    Cells cleared() {
        return scans.stream()
                .map(scan -> scan.echo().provenEmpty(scan.cells().without(tried)))
                .reduce(Cells.NONE, Cells::union);
    }

    /** Someone was hit by these shots, and the table does not know who. */
    Tracking rumoured(Announcement said) {
        return marking(said.clueAbout(owner).cells(), Mark.RUMOUR);
    }

    /** A shot's answer marks its cell. A total marks the whole volley with what is sure of each of its shots. */
    Tracking struck(Announcement said, Answer answer) {
        return said.match(
                shot -> marking(List.of(shot.cell()), Mark.of(answer.result())),
                total -> marking(
                        total.clueAbout(owner).cells(), total.clueAbout(owner).mark()));
    }

    private Tracking marking(List<Cell> cells, Mark mark) {
        Map<Mark, Cells> marked = new HashMap<>(struck);
        marked.merge(mark, Cells.of(cells), Cells::union);
        return new Tracking(owner, waters, tried, unmodifiableMap(marked), wrecks, provenEmpty, sinkings, scans, shots);
    }

    Tracking sunk(Answer sinking, Rules rules) {
        List<Answer> sunk = Stream.concat(sinkings.stream(), Stream.of(sinking)).toList();
        Cells wreck = marked(Mark.SUNK).without(wrecks).stream()
                .map(last -> rules.spacing().wreck(last, hits()))
                .reduce(Cells.NONE, Cells::union);
        Cells margin = rules.spacing().margin(wreck);
        return new Tracking(
                owner,
                waters,
                tried,
                struck,
                wrecks.union(wreck),
                provenEmpty.union(margin),
                sunk,
                scans,
                shots(rules, sunk));
    }

    private Cells marked(Mark mark) {
        return struck.getOrDefault(mark, Cells.NONE);
    }
}
