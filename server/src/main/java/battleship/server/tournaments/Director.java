package battleship.server.tournaments;

import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.games.GameSql;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.games.StoredGame;
import battleship.server.lobby.NewGames;
import battleship.server.players.StoredPlayer;
import battleship.server.ratings.StoredOutcome;
import battleship.server.tournaments.Entrant.Result;
import battleship.server.tournaments.Entrant.Round;
import battleship.server.tournaments.Tournament.Progress;
import battleship.server.tournaments.Tournament.State;
import battleship.server.work.Chores;
import battleship.table.HostedGame;
import battleship.table.Time;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs tournaments: it takes in results, puts out those who do not come, and opens each round. Every server does so
 * from what is stored, and one of them wins each step.
 */
public record Director(
        Database database, Tournaments tournaments, Rooms rooms, NewGames newGames, Chores chores, Time time) {
    private static final Logger LOG = LoggerFactory.getLogger(Director.class);

    /** Run each second. */
    public void directAll() {
        for (String id : TournamentSql.running(database)) {
            chores.runUnlessRunning(id, () -> tournaments.find(id).ifPresent(this::step));
        }
    }

    private void step(Standings standings) {
        Tournament now = standings.tournament();
        Progress progress = now.progress();
        if (progress.state() != State.RUNNING) {
            return;
        }
        if (progress.round() > 0 && progress.pausedAt().isEmpty()) {
            takeResults(now);
        } else if (progress.pausedAt()
                .filter(from -> time.after(from, Duration.ofSeconds(now.format().pauseSeconds())) > time.now())
                .isEmpty()) {
            openRound(now, standings.setup());
        }
    }

    private void takeResults(Tournament now) {
        int round = now.progress().round();
        Set<String> underWay = Set.copyOf(TournamentSql.gamesUnderWay(database, now.id(), round));
        List<Change> results = new ArrayList<>();
        boolean isComplete = true;
        for (Entrant first : now.entrants()) {
            Optional<Round> open = first.round(round).filter(part -> part.starts() && part.result() == Result.PLAYING);
            if (open.isPresent()) {
                List<Entrant> both = List.of(first, now.entrant(open.get().opponent()));
                boolean isGoingOn =
                        underWay.contains(open.get().game()) && both.stream().allMatch(Entrant::isPlaying);
                List<Result> ended =
                        isGoingOn ? List.of() : resultsOf(open.get().game(), both);
                for (int seat = 0; seat < ended.size(); seat++) {
                    results.add(recording(now, both.get(seat), ended.get(seat)));
                }
                isComplete &= !ended.isEmpty();
            }
        }
        if (!results.isEmpty() || isComplete) {
            Progress next = isComplete ? now.progress().afterTheRound(time.now()) : now.progress();
            if (database.apply(TournamentSql.advance(now, next).and(Change.all(results)))
                    && next.state() == State.OVER) {
                LOG.info("The tournament {} is over", Text.quote(now.format().name()));
            }
        }
    }

    /** Someone who does not come is withdrawn, so that nobody waits for them again. */
    private Change recording(Tournament now, Entrant entrant, Result result) {
        Round part = entrant.round(now.progress().round()).orElseThrow();
        Change change = TournamentSql.setRound(
                now.id(),
                entrant.number(),
                new Round(part.number(), part.opponent(), part.game(), part.starts(), result));
        return result == Result.ABSENT && entrant.isPlaying()
                ? change.and(TournamentSql.setState(now.id(), entrant, Entrant.State.WITHDRAWN))
                : change;
    }

    /** By seat, or none while the game goes on. A game that the host has removed is a draw. */
    private List<Result> resultsOf(String game, List<Entrant> both) {
        Optional<Room> found = rooms.find(game);
        if (found.isEmpty()) {
            return List.of(Result.DRAW, Result.DRAW);
        }
        Room room = found.get();
        forfeit(room.game(), both)
                .map(Move::seat)
                .filter(seat -> !both.get(seat.index()).isPlaying())
                .ifPresent(seat -> room.noteWithdrawal(
                        seat, Json.word(both.get(seat.index()).state())));
        room.play(hosted -> Verdict.accept(forfeit(hosted, both)));
        HostedGame hosted = room.game();
        if (hosted.phase() != Phase.OVER) {
            return List.of();
        }
        Set<Seat> came = new HashSet<>(GameSql.arrivals(database, game).keySet());
        hosted.moves().stream()
                .filter(move -> move.match(
                        join -> false, place -> true, fire -> true, resign -> resign.exit() == Exit.RESIGNED))
                .forEach(move -> came.add(move.seat()));
        View end = hosted.game().publicView();
        // Someone whose opponent left at once had no need to come.
        boolean wasSpared =
                time.after(room.stored().createdAt(), hosted.limits().patience()) > hosted.movedAt();
        return end.setup().seats().stream()
                .map(seat -> switch (StoredOutcome.of(end, seat)) {
                    case WIN -> came.contains(seat) || wasSpared ? Result.WIN : Result.ABSENT;
                    case DRAW ->
                        !came.contains(seat) ? Result.ABSENT : end.turns().isEmpty() ? Result.LOSS : Result.DRAW;
                    case LOSS, CANCELLED -> came.contains(seat) ? Result.LOSS : Result.ABSENT;
                })
                .toList();
    }

    /** The move that puts out someone who has withdrawn, or has not come in time. */
    private Optional<Move> forfeit(HostedGame game, List<Entrant> both) {
        if (game.phase() == Phase.OVER) {
            return Optional.empty();
        }
        List<Seat> late = time.after(game.since(), game.limits().patience()) <= time.now() ? game.absent() : List.of();
        return game.setup().seats().stream()
                .filter(seat -> !both.get(seat.index()).isPlaying() || late.contains(seat))
                .findFirst()
                .map(seat -> new Move.Resign(seat, late.size() == 2 ? Exit.TIMED_OUT : Exit.ABANDONED));
    }

    /** The round is stored with all its games, or not at all. */
    private void openRound(Tournament now, Setup setup) {
        Progress progress = now.progress();
        if (now.playing().size() < 2) {
            database.apply(TournamentSql.advance(now, progress.over()));
            return;
        }
        int round = progress.round() + 1;
        List<Change> changes = new ArrayList<>();
        changes.add(TournamentSql.advance(now, Progress.of(progress.state(), progress.rounds(), round)));
        for (Swiss.Pair pair : Swiss.pair(now.playing(), progress.rounds() - round, new SecureRandom())) {
            changes.add(
                    pair.second() == Round.NOBODY
                            ? TournamentSql.setRound(
                                    now.id(), pair.first(), new Round(round, pair.second(), "", false, Result.BYE))
                            : newGame(now, setup, round, pair));
        }
        if (database.apply(Change.all(changes))) {
            LOG.info(
                    "The tournament {} has begun round {} with {} entrants",
                    Text.quote(now.format().name()),
                    round,
                    now.playing().size());
        }
    }

    private Change newGame(Tournament now, Setup setup, int round, Swiss.Pair pair) {
        Tournament.Format format = now.format();
        StoredGame game = new StoredGame(
                Secrets.id(),
                format.setup(),
                format.clockSeconds(),
                StoredGame.Access.LINK,
                format.rated(),
                StoredGame.Origin.inTournament(now.id()),
                time.now());
        List<StoredPlayer> players = Stream.of(pair.first(), pair.second())
                .map(number -> now.entrant(number).player().orElseThrow())
                .toList();
        return newGames.between(players, game, setup)
                .and(TournamentSql.setRound(
                        now.id(), pair.first(), new Round(round, pair.second(), game.id(), true, Result.PLAYING)))
                .and(TournamentSql.setRound(
                        now.id(), pair.second(), new Round(round, pair.first(), game.id(), false, Result.PLAYING)));
    }
}
