package battleship.rules.presentation;

import static java.util.function.Predicate.not;

import battleship.rules.Answers;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import battleship.rules.daily.Daily;
import battleship.rules.game.Phase;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/**
 * What the viewer may do now. A host may have more to say, as a server does of how long a claim must wait.
 *
 * @param view the viewer's
 */
public record Actions(View view) {
    /** Where and how many shots may be fired at a board that shows these fleets, or why none may. */
    public Verdict<TargetArea> fireAt(List<Seat> owners) {
        return Verdict.found(player(), () -> notNow(Message.of("headline.out")))
                .check(you -> view.setup().teams().partnersOf(you).stream()
                        .filter(owners::contains)
                        .map(partner -> notNow(Message.of("battle.partners-fleet"))))
                .then(you -> Verdict.found(
                        view.turn().filter(you::equals), () -> notNow(Message.of("waiting.not-your-turn"))))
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
        return player().filter(view.toMove()::contains).isPresent();
    }

    /** Whether this game has hints for the viewer, each time that their turn comes. */
    public boolean mayHaveHints() {
        return player().flatMap(you -> Hint.offeredIn(view).value()).isPresent();
    }

    /** Only totals leave a player in need of pencil marks, and only on the fleets that are hidden. */
    public List<Seat> worthPencilling() {
        return view.setup().owners().stream()
                .filter(owner -> view.rules().answers() == Answers.TOTALS)
                .filter(owner -> view.fleet(owner).isEmpty())
                .toList();
    }

    public boolean mayPencil(List<Seat> owners) {
        return player().filter(you -> worthPencilling().containsAll(owners)).isPresent();
    }

    public boolean mayResign() {
        return player().isPresent();
    }

    /** The people who are keeping the viewer waiting, and from whom the game can be claimed in the end. */
    public List<Seat> mayClaimFrom() {
        return player().filter(not(view.toMove()::contains)).filter(you -> view.phase() != Phase.WAITING).stream()
                .flatMap(you -> view.toMove().stream())
                .filter(view.setup().seats()::contains)
                .filter(seat -> view.setup().player(seat).isHuman())
                .toList();
    }

    /** Whether the same players can have another game. */
    public boolean mayRematch() {
        return view.ending()
                .filter(ending -> view.setup().openSeats().isEmpty())
                .filter(ending ->
                        Daily.objectionsToARematch(view.rules()).findAny().isEmpty())
                .isPresent();
    }

    /** The viewer, while they are in a game that goes on. */
    private Optional<Seat> player() {
        return view.you()
                .filter(view.playing()::contains)
                .filter(you -> view.ending().isEmpty());
    }

    private static Refusal notNow(Message why) {
        return Reason.NOT_NOW.because(why);
    }
}
