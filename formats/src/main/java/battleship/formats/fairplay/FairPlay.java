package battleship.formats.fairplay;

import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Sent;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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
        View view = answer.view();
        if (move.eventIn(view).isEmpty()) {
            note(move.move()
                    .match(
                            join -> Fault.PLAYER_CHANGED,
                            place -> Fault.FLEET_SWAPPED,
                            fire -> Fault.SHOT_SWAPPED,
                            resign -> Fault.RESIGNATION_DROPPED));
        }
        wasMadeToAimAgain |= move.move().isTurn()
                && refused.stream()
                        .anyMatch(first -> !first.move().equals(move.move()) && isSameTurn(first, move, view));
    }

    /** A server could save a ship by refusing the shot that would hit it. */
    public void refused(Sent move) {
        if (latest.filter(view -> view.turn().isPresent() && isLegalTurn(move.move(), view))
                .isPresent()) {
            refused.add(move);
        }
    }

    /** What to tell the player: a fault as soon as there is one, and otherwise nothing until the end. */
    public List<Message> report() {
        Optional<View> end = latest.filter(view -> view.phase() == Phase.OVER);
        Optional<Message> failure = fault.map(Fault::sentence).or(() -> end.flatMap(Rerun::fault));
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
        return end.get().turns().isEmpty() ? List.of() : List.of(Message.of("fair-play.checked"));
    }

    private List<Message> doubts(View end) {
        List<Message> doubts = new ArrayList<>();
        if (!end.turns().isEmpty() && !commitments.allCameInTime(end)) {
            doubts.add(Message.of("fair-play.commitments-late"));
        }
        Set<Event> explained = new HashSet<>();
        sent.forEach(move -> move.eventIn(end).ifPresent(explained::add));
        Map<Class<?>, Message> firstOfEachKind = new LinkedHashMap<>();
        for (Event event : end.events()) {
            if (you.equals(Optional.of(event.seat())) && !explained.contains(event)) {
                unexplained(event, end).ifPresent(doubt -> firstOfEachKind.putIfAbsent(event.getClass(), doubt));
            }
        }
        doubts.addAll(firstOfEachKind.values());
        if (wasMadeToAimAgain) {
            doubts.add(Message.of("fair-play.shot-refused"));
        }
        return doubts;
    }

    /** What to say of an event in this player's name that no move from here caused. */
    private static Optional<Message> unexplained(Event event, View end) {
        return event.match(
                joined -> Optional.empty(),
                placed -> Optional.of(Message.of("fair-play.fleet-not-sent")),
                fired -> Optional.of(Message.of("fair-play.shot-not-sent")
                        .with(
                                "cell",
                                end.rules()
                                        .cellNames()
                                        .name(fired.fire().cells().get(0)))),
                left -> switch (left.exit()) {
                    case SUNK, FORFEITED -> Optional.empty();
                    case RESIGNED -> Optional.of(Message.of("fair-play.resignation-not-sent"));
                    case TIMED_OUT, ABANDONED ->
                        end.turns().stream().findAny().map(turn -> Message.of("fair-play.cannot-time"));
                });
    }

    private static boolean isLegalTurn(Move move, View view) {
        return move.match(
                join -> false,
                place -> false,
                fire -> view.worthFiring(fire).value().isPresent(),
                resign -> false);
    }

    /** Whether nobody fired or left between the two, whatever the versions say. */
    private static boolean isSameTurn(Sent first, Sent second, View view) {
        return Changes.play(view).stream()
                .noneMatch(event -> event.move() > first.version() && event.move() <= second.version());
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
