package battleship.server.tournaments;

import java.util.List;
import java.util.Optional;

/**
 * A tournament as it stands.
 *
 * @param id its name in links
 * @param organiser the id of the player who made it
 * @param createdAt when, in milliseconds
 * @param format what was fixed then
 * @param revision it rises with each change
 * @param progress how far it has come
 * @param entrants in the order of their numbers
 */
public record Tournament(
        String id,
        String organiser,
        long createdAt,
        Format format,
        int revision,
        Progress progress,
        List<Entrant> entrants) {

    /** The setup is as in the first line of a record. The pause is between rounds. */
    public record Format(String name, String setup, int clockSeconds, int pauseSeconds, boolean rated) {}

    /** Whether it has begun, and whether it has ended. */
    public enum State {
        OPEN,
        RUNNING,
        OVER
    }

    /**
     * How far a tournament has come.
     *
     * @param state in a word
     * @param rounds how many it has, or 0 while that waits for the number of entrants
     * @param round the last that was paired
     * @param pausedAt when that one ended, if it has
     */
    public record Progress(State state, int rounds, int round, Optional<Long> pausedAt) {
        static Progress of(State state, int rounds, int round) {
            return new Progress(state, rounds, round, Optional.empty());
        }

        Progress afterTheRound(long now) {
            return round >= rounds ? over() : new Progress(state, rounds, round, Optional.of(now));
        }

        /** The round that was paired last is the last. */
        Progress over() {
            return of(State.OVER, round, round);
        }
    }

    public Entrant entrant(int number) {
        return entrants.get(number - 1);
    }

    public Optional<Entrant> entrantOf(String player) {
        return entrants.stream()
                .filter(entrant -> entrant.player()
                        .filter(known -> known.id().equals(player))
                        .isPresent())
                .findFirst();
    }

    public List<Entrant> playing() {
        return entrants.stream().filter(Entrant::isPlaying).toList();
    }
}
