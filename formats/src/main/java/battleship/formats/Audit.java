package battleship.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Announcement;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Checks a finished game's answers against the fleets that it revealed. */
public final class Audit {
    private static final Message WRONG_RESULT = Message.of("fair-play.wrong-result");

    private Audit() {}

    /** Of the text in UTF-8, in lower-case hex. */
    public static String sha256(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Plays a finished game again with the fleets that it revealed, and says where it goes otherwise. */
    public static Optional<Message> faultInAnswers(View end) {
        if (end.shots().isEmpty()) {
            return isResultWithoutAShot(end) ? Optional.empty() : Optional.of(WRONG_RESULT);
        }
        return replayed(end)
                .map(games -> games.get(games.size() - 1))
                .match(
                        replayed ->
                                difference(end, end.you().map(replayed::viewFor).orElseGet(replayed::publicView)),
                        refusal ->
                                Optional.of(Message.of("fair-play.breaks-rules").with("refusal", refusal.sentence())));
    }

    /** Each state of a finished game, played again from its last view. It has no joins, so its moves may have other numbers. */
    public static Verdict<List<Game>> replayed(View end) {
        List<Game> games = new ArrayList<>(List.of(Game.start(end.setup())));
        for (Move move : moves(end)) {
            Verdict<Game> next = games.get(games.size() - 1).play(move);
            if (next.refusal().isPresent()) {
                return Verdict.refuse(next.refusal().get());
            }
            games.add(next.orElseThrow());
        }
        return Verdict.accept(games);
    }

    /** Only the last team in can win, and nobody need: there is no winner when no fleet was placed in time. */
    private static boolean isResultWithoutAShot(View end) {
        List<Seat> left = new ArrayList<>(end.setup().seats());
        left.removeAll(end.setup().openSeats());
        end.departures().forEach(departure -> left.remove(departure.seat()));
        Optional<Seat> winner = end.ending().orElseThrow().winner();
        if (end.departures().stream().anyMatch(departure -> departure.exit() == Exit.SUNK)) {
            return false;
        }
        if (winner.isPresent()) {
            return left.contains(winner.get())
                    && end.winners().containsAll(left)
                    && !end.departures().isEmpty();
        }
        return !end.setup().openSeats().isEmpty()
                || (left.stream().map(end.setup().teams()::of).distinct().count() <= 1
                        && left.stream().allMatch(last -> end.fleet(last).isEmpty()));
    }

    private static Optional<Message> difference(View told, View truth) {
        List<Announcement> answers = truth.announcements();
        int at = 0;
        int shots = 0;
        for (Announcement said : told.announcements()) {
            shots += said.shots().size();
            if (at == answers.size() || !unnumbered(said).equals(unnumbered(answers.get(at++)))) {
                return Optional.of(Message.of("fair-play.wrong-answer").with("number", shots));
            }
        }
        return truth.ending().equals(told.ending()) && exits(truth).equals(exits(told))
                ? Optional.empty()
                : Optional.of(WRONG_RESULT);
    }

    /** A game that is played again has no joins, so its moves have other numbers. */
    private static List<Object> unnumbered(Announcement said) {
        return List.of(
                said.shots().stream()
                        .map(shot -> List.of(shot.seat(), shot.target(), shot.cell(), shot.reached()))
                        .toList(),
                said.hits());
    }

    private static List<Event.Left> exits(View view) {
        return view.departures().stream()
                .map(out -> new Event.Left(0, out.seat(), out.exit()))
                .toList();
    }

    private static List<Move> moves(View end) {
        SortedMap<Integer, Move> numbered = new TreeMap<>();
        end.shots().stream()
                .collect(groupingBy(Shot::move))
                .forEach((move, volley) -> numbered.put(
                        move,
                        new Move.Fire(
                                volley.get(0).seat(),
                                volley.get(0).target(),
                                volley.stream().map(Shot::cell).toList())));
        end.departures().stream()
                .filter(departure -> departure.exit() != Exit.SUNK)
                .forEach(departure ->
                        numbered.put(departure.move(), new Move.Resign(departure.seat(), departure.exit())));
        List<Move> moves = new ArrayList<>();
        end.ending().orElseThrow().fleets().forEach((owner, fleet) -> moves.add(new Move.Place(owner, fleet)));
        moves.addAll(numbered.values());
        return moves;
    }
}
