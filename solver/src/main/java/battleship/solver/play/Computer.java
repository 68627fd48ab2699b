package battleship.solver.play;

import static java.util.Comparator.comparing;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Front;
import battleship.rules.game.Hit;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.solver.aim.Gunner;
import battleship.solver.aim.Tracker;
import battleship.solver.aim.Volley;
import battleship.solver.sea.Sea;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/** A captain in one seat of one game. It catches up from any view, so it can take over a resumed game. */
public final class Computer {
    private final Captain captain;
    private final Seat seat;
    private final Map<Seat, Gunner> gunners = new EnumMap<>(Seat.class);
    private int heard;

    public Computer(Captain captain, Seat seat) {
        this.captain = captain;
        this.seat = seat;
    }

    /** The move that the view calls for. Only a fleet that cannot be placed is refused. */
    public Verdict<Move> move(View view) {
        if (view.phase() != Phase.BATTLE) {
            return captain.place(view.setup().dock(seat)).map(fleet -> new Move.Place(seat, fleet));
        }
        while (heard < view.shots().size()) {
            hear(view.shots().get(heard++), view.setup());
        }
        List<Front> fronts = new ArrayList<>(view.fronts(seat));
        Collections.shuffle(fronts, new Random(captain.random().nextLong()));
        Front front = captain.level() == Level.EASY ? fronts.get(0) : victim(fronts, view.setup());
        return Verdict.accept(new Move.Fire(seat, front.target(), volley(front, view.setup())));
    }

    /** A wounded ship is the cheapest to sink. Failing that, the strongest opponent is the one to weaken. */
    private Front victim(List<Front> fronts, Setup setup) {
        Function<Front, Tracker> tracker =
                front -> gunner(front.owners().get(0), setup).tracker();
        return Collections.max(
                fronts, comparing(tracker, comparing(Tracker::isChasing).thenComparingInt(Tracker::tonnage)));
    }

    private List<Cell> volley(Front front, Setup setup) {
        List<Cell> open = new ArrayList<>(front.open().stream().toList());
        if (captain.level() == Level.EASY) {
            // Summed ratings would favour the cells that several fleets share.
            Collections.shuffle(open, new Random(captain.random().nextLong()));
            return open.subList(0, front.volleySize());
        }
        List<Volley.Target> targets = front.owners().stream()
                .map(owner -> new Volley.Target(
                        gunner(owner, setup), setup.waters(owner).corner()))
                .toList();
        return Volley.choose(targets, open, front.volleySize());
    }

    private void hear(Shot shot, Setup setup) {
        Sea sea = Sea.of(setup.rules());
        List<Seat> opponents =
                shot.reached().stream().filter(owner -> owner != seat).toList();
        List<Hit> anonymous =
                shot.hits().stream().filter(hit -> hit.owner().isEmpty()).toList();
        for (Seat owner : opponents) {
            Gunner gunner = gunner(owner, setup);
            int cell = sea.index(shot.cell().minus(setup.waters(owner).corner()));
            if (anonymous.isEmpty()) {
                gunner.told(
                        cell,
                        shot.hits().stream()
                                .filter(hit -> hit.isOn(owner))
                                .map(Hit::answer)
                                .findAny()
                                .orElse(Answer.MISS));
            } else {
                gunner.tracker().rumour(cell, (float) anonymous.size() / opponents.size());
                for (Hit hit : anonymous) {
                    hit.answer()
                            .sunkShip()
                            .ifPresent(ship -> gunner.tracker().rumouredSinking(cell, sea.typeNamed(ship)));
                }
            }
        }
    }

    private Gunner gunner(Seat owner, Setup setup) {
        return gunners.computeIfAbsent(owner, first -> captain.gunner(Sea.of(setup.rules())));
    }
}
