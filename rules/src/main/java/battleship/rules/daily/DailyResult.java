package battleship.rules.daily;

import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;

/**
 * A finished hunt, to share. It holds only totals: a square for each shot in turn would show where the ships lie to
 * anyone who knows how the player sweeps the board.
 *
 * @param daily which hunt
 * @param progress how it ended
 * @param shots those fired
 * @param afloat the names of the ships that were not sunk
 * @param par the shots that the expert needs
 * @param streak what the day did for the streak
 */
public record DailyResult(Daily daily, Progress progress, int shots, List<String> afloat, int par, Message streak) {
    private static final int SHOTS_A_SQUARE = 5;

    public static DailyResult of(Daily daily, View end, int par, DailyLog log) {
        return new DailyResult(
                daily,
                Progress.of(end),
                end.tally(Seat.FIRST).shots(),
                end.shipsAfloat(Seat.NOBODY).orElseThrow(),
                par,
                log.streakLine(daily));
    }

    public Score score() {
        return new Score(shots, par);
    }

    public List<Message> lines() {
        int sunk = daily.rules().fleet().size() - afloat.size();
        return List.of(
                Message.of("daily.heading").with("day", daily.day().toString()),
                progress.score(shots, par),
                Message.verbatim("💥".repeat(sunk) + "🚢".repeat(afloat.size())),
                Message.verbatim(squares("🟦", Math.min(shots, par))
                        + squares("🟥", shots - par)
                        + squares(progress.squareUnderPar(), par - shots)),
                streak);
    }

    private static String squares(String square, int shots) {
        return square.repeat((Math.max(0, shots) + SHOTS_A_SQUARE - 1) / SHOTS_A_SQUARE);
    }
}
