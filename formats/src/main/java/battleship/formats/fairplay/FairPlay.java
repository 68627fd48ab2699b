package battleship.formats.fairplay;

import battleship.formats.Audit;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.Phase;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Holds a server to the rules, to all that it has said, and to what this player sent. A fault is something that no
 * honest server does. A doubt is something that an honest one may do too, such as play a move that came from the same
 * seat on another screen. Fair play is checked only when there is neither.
 */
public final class FairPlay {
    final Commitments commitments;
    final List<Sent> sent = new ArrayList<>();
    Optional<Terms> terms = Optional.empty();
    Optional<View> latest = Optional.empty();
    Optional<Fault> fault = Optional.empty();
    boolean wasMadeToAimAgain;

    private final Optional<Seat> you;
    private final List<Sent> refused = new ArrayList<>();

    /** For the seat that the player's ticket names, or for a spectator. */
    public FairPlay(String game, Optional<Seat> you) {
        commitments = new Commitments(game);
        this.you = you;
    }

    /** What the player asked for, or was shown before joining. Without this, the first view says what was agreed. */
    public void agree(Terms agreed) {
        terms = terms.or(() -> Optional.of(agreed));
    }

    /** Every view that the server gives, in any order. */
    public void see(ServerView told) {
        View view = told.view();
        agree(told.terms());
        if (!terms.equals(Optional.of(told.terms()))) {
            note(Fault.TERMS_CHANGED);
        }
        if (!view.you().equals(you)) {
            note(Fault.WRONG_SEAT);
        }
        if (!view.departures().stream().allMatch(out -> isPossible(out, told))) {
            note(Fault.WRONGLY_PUT_OUT);
        }
        View known = latest.orElse(view);
        boolean isOlder = view.version() < known.version();
        (isOlder ? Changes.between(view, known) : Changes.between(known, view)).ifPresent(this::note);
        commitments.see(told, isOlder).ifPresent(this::note);
        latest = Optional.of(isOlder ? known : view);
    }

    /** The server gave a view that no game could have. */
    public void seeImpossible() {
        note(Fault.IMPOSSIBLE);
    }

    /** The latest view that the server has given. */
    public Optional<View> latest() {
        return latest;
    }

    /** Comes before the move leaves, because a move whose answer is lost may still be played. */
    public void sending(Sent move) {
        sent.add(move);
    }

    public void accepted(Sent move, ServerView answer) {
        see(answer);
        if (!move.isIn(answer.view())) {
            note(move.ifMissing());
        }
        wasMadeToAimAgain |= move.volley().isPresent()
                && refused.stream()
                        .anyMatch(first -> !first.move().equals(move.move()) && isSameTurn(first, move, answer.view()));
    }

    /** A server could save a ship by refusing the shot that would hit it. */
    public void refused(Sent move) {
        if (latest.filter(view -> view.turn().isPresent())
                .flatMap(view ->
                        move.volley().flatMap(fire -> view.worthFiring(fire).value()))
                .isPresent()) {
            refused.add(move);
        }
    }

    /** What to tell the player: a fault as soon as there is one, and otherwise nothing until the end. */
    public List<Message> report() {
        Optional<View> end = latest.filter(view -> view.phase() == Phase.OVER);
        Optional<Message> failure = fault.map(Fault::sentence).or(() -> end.flatMap(Audit::faultInAnswers));
        if (failure.isPresent()) {
            return List.of(Message.of("fair-play.failed"), failure.get());
        }
        if (end.isEmpty()) {
            return List.of();
        }
        List<Message> doubts = doubts(end.get());
        if (!doubts.isEmpty()) {
            doubts.add(0, Message.of("fair-play.not-proven"));
            return doubts;
        }
        return end.get().shots().isEmpty() ? List.of() : List.of(Message.of("fair-play.checked"));
    }

    private List<Message> doubts(View end) {
        List<Message> doubts = new ArrayList<>();
        if (!end.shots().isEmpty()) {
            commitments.doubt(end).ifPresent(doubts::add);
        }
        if (end.ownFleet().isPresent() && !wasSent(Sent::isFleet, end)) {
            doubts.add(Message.of("fair-play.fleet-not-sent"));
        }
        firstUnsentShot(end)
                .map(shot -> Message.of("fair-play.shot-not-sent")
                        .with("cell", end.rules().cellNames().name(shot.cell())))
                .ifPresent(doubts::add);
        Optional<Exit> exit = end.departures().stream()
                .filter(out -> you.equals(Optional.of(out.seat())))
                .map(Event.Left::exit)
                .findAny();
        if (exit.equals(Optional.of(Exit.RESIGNED)) && !wasSent(Sent::isResignation, end)) {
            doubts.add(Message.of("fair-play.resignation-not-sent"));
        }
        if (!end.shots().isEmpty()
                && exit.filter(List.of(Exit.TIMED_OUT, Exit.ABANDONED)::contains)
                        .isPresent()) {
            doubts.add(Message.of("fair-play.cannot-time"));
        }
        if (wasMadeToAimAgain) {
            doubts.add(Message.of("fair-play.shot-refused"));
        }
        return doubts;
    }

    /** Whether nobody fired or left between the two, whatever the versions say. */
    private static boolean isSameTurn(Sent first, Sent second, View view) {
        return Stream.concat(
                        view.shots().stream().map(Shot::move),
                        view.departures().stream().map(Event.Left::move))
                .noneMatch(move -> move > first.version() && move <= second.version());
    }

    private boolean wasSent(Predicate<Sent> kind, View end) {
        return sent.stream().anyMatch(move -> kind.test(move) && move.isIn(end));
    }

    private Optional<Shot> firstUnsentShot(View end) {
        Set<Integer> played = new HashSet<>();
        sent.stream()
                .filter(move -> move.volley().isPresent() && move.isIn(end))
                .forEach(move -> played.add(move.version() + 1));
        return end.shots().stream()
                .filter(shot -> you.equals(Optional.of(shot.seat())) && !played.contains(shot.move()))
                .findFirst();
    }

    /** Time runs out only on a clock, and a person has no protocol to break. */
    private static boolean isPossible(Event.Left out, ServerView told) {
        return switch (out.exit()) {
            case SUNK -> true;
            case RESIGNED, ABANDONED -> out.seat() != Seat.NOBODY;
            case TIMED_OUT -> out.seat() != Seat.NOBODY && told.terms().clockSeconds() > 0;
            case FORFEITED ->
                out.seat() != Seat.NOBODY
                        && !told.view().setup().player(out.seat()).isHuman();
        };
    }

    private void note(Fault found) {
        fault = fault.or(() -> Optional.of(found));
    }
}
