package battleship.server.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TieBreaksTest {
    @Test
    void gamesThatWerePlayedCountTheOpponentsPoints() {
        assertThat(tieBreaks("win:2 draw:3", "loss:1 win:4", "win:4 draw:1", "loss:3 loss:2"))
                .containsExactly(
                        new TieBreaks(2.5, 1.75),
                        new TieBreaks(1.5, 0),
                        new TieBreaks(1.5, 0.75),
                        new TieBreaks(2.5, 0));
    }

    @Test
    void aByeIsAWinOverOnesOwnPointsUpToADrawInEveryRound() {
        assertThat(tieBreaks("bye:0 win:2 win:3", "win:3 loss:1 bye:0", "loss:2 bye:0 loss:1"))
                .containsExactly(
                        new TieBreaks(1.5 + 2 + 1, 1.5 + 2 + 1),
                        new TieBreaks(1 + 3 + 1.5, 1 + 1.5),
                        new TieBreaks(2 + 1 + 3, 1));
    }

    @Test
    void whoeverLeavesCountsAsDrawingTheRestAndAForfeitAsNoMoreThanThat() {
        assertThat(tieBreaks("win:2 win:3 bye:0", "absent:1 - -", "win:4 loss:1 win:4", "loss:3 bye:0 loss:3"))
                .startsWith(new TieBreaks(1 + 2 + 1.5, 1 + 2 + 1.5), new TieBreaks(0, 0));
    }

    @Test
    void aForfeitByALeaderCountsAsNoMoreThanOnesOwnPoints() {
        assertThat(tieBreaks("win:2 loss:3 loss:2", "absent:1 bye:0 win:1", "bye:0 win:1 bye:0"))
                .startsWith(new TieBreaks(1 + 3 + 2, 1));
    }

    @Test
    void roundsThatWereMissedBeforePlayingAreNoDrawsForTheOpponents() {
        assertThat(tieBreaks("win:2 win:3 win:2", "loss:1 bye:0 loss:1", "- loss:1 bye:0"))
                .startsWith(new TieBreaks(1 + 1 + 1, 3))
                .endsWith(new TieBreaks(1 + 3 + 1, 1));
    }

    /** Each entrant's rounds, as a result and the opponent's number, or a dash for one that they missed. */
    private static List<TieBreaks> tieBreaks(String... table) {
        List<Entrant> entrants = new ArrayList<>();
        int count = table[0].split(" ", -1).length;
        for (String line : table) {
            List<Entrant.Round> rounds = new ArrayList<>();
            for (int at = 0; at < count; at++) {
                String[] round = line.split(" ", -1)[at].split(":", -1);
                if (round.length == 2) {
                    Entrant.Result result = Entrant.Result.valueOf(round[0].toUpperCase(Locale.ROOT));
                    rounds.add(new Entrant.Round(at + 1, Integer.parseInt(round[1]), "", false, result));
                }
            }
            entrants.add(new Entrant(entrants.size() + 1, Optional.empty(), Entrant.State.PLAYING, rounds));
        }
        Tournament tournament = new Tournament(
                "",
                "",
                0,
                new Tournament.Format("Cup", "", 30, 0, false),
                0,
                new Tournament.Progress(Tournament.State.OVER, count, count, Optional.empty()),
                entrants);
        return entrants.stream()
                .map(entrant -> TieBreaks.of(entrant, tournament))
                .toList();
    }
}
