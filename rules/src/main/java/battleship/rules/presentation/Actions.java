package battleship.rules.presentation;

import static java.util.function.Predicate.not;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.daily.Daily;
import battleship.rules.game.Setup;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What the viewer may do now. A host may have more to say, as a server does of how long a claim must wait.
 *
 * @param view the viewer's
 */
public record Actions(View view) {
    /** Where and how many shots may be fired at a board that shows these fleets, or why none may. */
    public Verdict<TargetArea> fireAt(List<Seat> owners) {
        return aimAt(owners)
                .then(area -> Expect.among(
                                view.turn().stream().toList(),
                                view.you().orElseThrow(),
                                () -> notNow(Message.of("waiting.not-your-turn")))
                        .map(you -> area));
    }

    /** The same for the viewer's next turn, which they may aim while others are firing. */
    public Verdict<TargetArea> aimAt(List<Seat> owners) {
        return player().check(you -> view.setup().teams().partnersOf(you).stream()
                        .filter(owners::contains)
                        .map(partner -> notNow(Message.of("battle.partners-fleet"))))
                .then(you -> Verdict.found(
                        view.targetAreas(you).stream()
                                .filter(area -> area.owners().stream().anyMatch(owners::contains))
                                .findFirst(),
                        () -> notNow(Message.of("battle.fleet-is-out"))));
    }

    /** Whether a turn's shots are picked first, and then fired together. */
    public boolean picksAVolley() {
        return view.rules().turn() == Turn.SALVO;
    }

    /** Whether it is the viewer who is to fire, or to place a fleet. */
    public boolean mayMove() {
        return view.you().stream().anyMatch(view.toMove()::contains);
    }

    /** Whether this game has hints for the viewer, each time that their turn comes. */
    public boolean mayHaveHints() {
        return player().then(you -> Hint.offeredIn(view)).refusal().isEmpty();
    }

    /** The hidden fleets, where the answers leave a player in need of pencil marks. */
    public List<Seat> worthPencilling() {
        return view.rules()
                .answers()
                .leaveInDoubt(view.setup().owners().stream()
                        .filter(owner -> view.fleet(owner).isEmpty())
                        .toList());
    }

    public boolean mayPencil(List<Seat> owners) {
        return player().match(you -> worthPencilling().containsAll(owners), refusal -> false);
    }

    public boolean mayResign() {
        return player().refusal().isEmpty();
    }

    /** The people who are keeping the viewer waiting, and from whom the game can be claimed in the end. */
    public List<Seat> mayClaimFrom() {
        List<Seat> waiting =
                view.playing().stream().filter(not(view.toMove()::contains)).toList();
        List<Seat> awaited = view.setup().seats().stream()
                .filter(view.toMove()::contains)
                .filter(seat -> view.setup().player(seat).isHuman())
                .toList();
        return player().then(you -> Expect.among(waiting, you, () -> notNow(Message.of("headline.your-turn"))))
                .check(you -> openSeats())
                .match(you -> awaited, refusal -> List.of());
    }

    /** The same players' next game, or why they cannot have one. */
    public Verdict<Setup> rematch() {
        return Verdict.found(view.ending(), () -> notNow(Message.of("rematch.too-early")))
                .map(ending -> view.setup().rematch())
                .check(next -> openSeats())
                .check(next -> Daily.objectionsToARematch(next.rules()));
    }

    /** The viewer, while they are in a game that goes on. */
    private Verdict<Seat> player() {
        Supplier<Refusal> out = () -> notNow(Message.of("headline.out"));
        return Verdict.found(view.you(), out)
                .then(you -> Expect.among(view.playing(), you, out))
                .check(you -> view.ending().stream().map(ending -> notNow(Message.of("not-now.over"))));
    }

    private Stream<Refusal> openSeats() {
        return view.setup().openSeats().stream().map(seat -> notNow(Message.of("not-now.waiting")));
    }

    private static Refusal notNow(Message why) {
        return Reason.NOT_NOW.because(why);
    }
}
