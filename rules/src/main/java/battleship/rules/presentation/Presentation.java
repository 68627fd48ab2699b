package battleship.rules.presentation;

import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A view, ready to draw. */
public final class Presentation {
    private final View view;
    private final Wrecks wrecks;
    private final Map<List<Seat>, Marks> marks = new HashMap<>();

    public Presentation(View view, Wrecks wrecks) {
        this.view = view;
        this.wrecks = wrecks;
    }

    public View view() {
        return view;
    }

    public Marks marks(Seat owner) {
        return marks(List.of(owner));
    }

    /** Several fleets on one board. They are kept, since proving a wreck takes a search. */
    public Marks marks(List<Seat> owners) {
        return marks.computeIfAbsent(owners, shown -> Marks.of(view, shown, wrecks));
    }

    /** The fleets that are not of the viewer's team. For a spectator, all of them. */
    public List<Seat> rivals() {
        List<Seat> rivals = new ArrayList<>(view.setup().owners());
        view.you().map(view.setup().teams()::of).ifPresent(rivals::removeAll);
        return rivals;
    }

    /** The rivals that are still in. */
    public List<Seat> opponents() {
        return rivals().stream().filter(owner -> out(owner).isEmpty()).toList();
    }

    /** What stands beside the board of a fleet that is out. */
    public Optional<Message> out(Seat owner) {
        return ExitWords.of(view, owner).map(ExitWords::badge);
    }

    /** How much of a fleet has been hit, unless hits are anonymous. Where sinkings are untold, it is all that is known. */
    public Optional<Message> damage(Seat owner) {
        return view.setup()
                .attribution()
                .trusted(view.scoreboard().tracking(owner))
                .map(told -> Message.of("board.damage")
                        .with(
                                "hits",
                                view.turns().stream()
                                        .mapToInt(fired -> fired.asItReached(told.owner())
                                                .hits()
                                                .size())
                                        .sum())
                        .with("cells", view.rules().fleetCells()));
    }

    /** The weapons left, to stand under a fleet's board: a line for each ship that carries some. */
    public List<Message> weapons(Seat owner, Names names) {
        return Armoury.under(owner, view, names, Armoury::carrier)
                .map(Armoury.Rack::inALine)
                .toList();
    }

    /** The same to stand beside the board: each ship, and under it each of its weapons. */
    public List<Message> weaponsInAColumn(Seat owner, Names names) {
        return Armoury.under(owner, view, names, Armoury::carrier)
                .flatMap(Armoury.Rack::inAColumn)
                .toList();
    }

    /** The same in one line, without the ships. */
    public List<Message> weaponsInBrief(Seat owner, Names names) {
        return Armoury.under(owner, view, names, stock -> Message.of("weapons.title"))
                .map(Armoury.Rack::inALine)
                .toList();
    }

    public Actions actions() {
        return new Actions(view);
    }
}
