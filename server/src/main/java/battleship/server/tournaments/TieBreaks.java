package battleship.server.tournaments;

import java.util.Optional;

/**
 * An entrant's two tie-breaks. Rounds that were not played count as in article 16 of FIDE's C.07, of March 2026. A round
 * in which they were not paired is its requested bye for no points, and one in which either did not come is a forfeit.
 *
 * @param buchholz the points of all their opponents
 * @param sonnebornBerger those of the beaten, plus half of the drawn
 */
record TieBreaks(double buchholz, double sonnebornBerger) {
    private static final double DRAW = Entrant.Result.DRAW.points();

    static TieBreaks of(Entrant entrant, Tournament tournament) {
        double buchholz = 0;
        double sonnebornBerger = 0;
        for (int number = 1; number <= tournament.progress().round(); number++) {
            Optional<Entrant.Round> round = entrant.round(number);
            double theirs = round.filter(paired -> paired.opponent() != Entrant.Round.NOBODY)
                    .map(paired -> opponentsPoints(entrant, paired, tournament))
                    .orElseGet(() -> Math.min(
                            entrant.points(), DRAW * tournament.progress().rounds()));
            buchholz += theirs;
            sonnebornBerger +=
                    theirs * round.map(paired -> paired.result().points()).orElse(0.0);
        }
        return new TieBreaks(buchholz, sonnebornBerger);
    }

    /** A forfeit is a game against a dummy with the entrant's own points, but no more than the opponent's (16.4.1). */
    private static double opponentsPoints(Entrant entrant, Entrant.Round round, Tournament tournament) {
        Entrant opponent = tournament.entrant(round.opponent());
        double points = adjustedPoints(opponent, tournament);
        boolean isForfeit = isAbsent(round)
                || opponent.round(round.number()).filter(TieBreaks::isAbsent).isPresent();
        return isForfeit ? Math.min(entrant.points(), points) : points;
    }

    /** For their opponents, each round that they missed after last being there to play is a draw (16.3). */
    private static double adjustedPoints(Entrant entrant, Tournament tournament) {
        double points = entrant.points();
        for (int number = tournament.progress().round(); number >= 1; number--) {
            Optional<Entrant.Round> round = entrant.round(number);
            if (round.isEmpty()) {
                points += DRAW;
            } else if (!isAbsent(round.get())) {
                break;
            }
        }
        return points;
    }

    private static boolean isAbsent(Entrant.Round round) {
        return round.result() == Entrant.Result.ABSENT;
    }
}
