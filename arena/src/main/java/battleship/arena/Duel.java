package battleship.arena;

import battleship.arena.results.Results;
import battleship.bots.Forfeit;
import battleship.formats.input.BadInput;
import battleship.formats.record.RecordLines;
import battleship.rules.Seat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A round robin. Each pair plays its match in order, taking turns to start, on one instance of each bot. */
public final class Duel extends Tournament {
    private final List<List<Integer>> pairs = new ArrayList<>();
    private final Optional<Path> records;

    public Duel(Plan plan, Optional<Path> records) {
        super(plan, new Results(Results.Kind.DUEL, plan.rules(), plan.seed(), plan.bots()));
        this.records = records;
        if (plan.bots().size() < 2) {
            throw new BadInput("A duel needs at least two bots.");
        }
        for (int one = 0; one < plan.bots().size(); one++) {
            for (int other = one + 1; other < plan.bots().size(); other++) {
                pairs.add(List.of(one, other));
            }
        }
    }

    @Override
    public long games() {
        return parts() * plan.games();
    }

    @Override
    long parts() {
        return pairs.size();
    }

    @Override
    void play(long match) {
        List<Integer> pair = pairs.get((int) match);
        long first = match * plan.games() + 1;
        long last = plan.lastToPlay(first, first + plan.games() - 1);
        try (Entrant one = new Entrant(plan, plan.bots().get(pair.get(0)), plan.seed(match, 0));
                Entrant other = new Entrant(plan, plan.bots().get(pair.get(1)), plan.seed(match, 1))) {
            for (long game = first; game <= last && !isStopped(); game++) {
                if ((game - first) % 2 == 0) {
                    play(game, List.of(one, other), pair);
                } else {
                    play(game, List.of(other, one), List.of(pair.get(1), pair.get(0)));
                }
                plan.observer().played();
            }
        }
    }

    private void play(long game, List<Entrant> sides, List<Integer> indexes) {
        Entrant first = sides.get(0);
        Entrant second = sides.get(1);
        DuelGame played = new DuelGame(plan.rules(), List.of(first.bot, second.bot));
        Optional<Forfeit> forfeit;
        try {
            first.wake(game);
            second.wake(game);
            first.meet(second.name());
            second.meet(first.name());
            forfeit = played.play();
        } catch (Forfeit early) {
            forfeit = Optional.of(early);
            played.forfeit(early.bot().equals(first.bot) ? Seat.FIRST : Seat.SECOND);
        }
        forfeit.ifPresent(broken -> (broken.bot().equals(first.bot) ? first : second).forfeit(broken));
        if (plan.counts(game) && !isStopped()) {
            results.addDuel(
                    played.result(Seat.FIRST, indexes.get(0), first.name(), forfeit),
                    played.result(Seat.SECOND, indexes.get(1), second.name(), forfeit));
            records.ifPresent(folder -> save(
                    folder,
                    game,
                    RecordLines.of(
                            DuelGame.setup(plan.rules(), List.of(first.name(), second.name())), played.moves())));
        }
    }

    /** A second run into the same folder takes other names. */
    private void save(Path folder, long game, String record) {
        String name = "game-"
                + StringUtils.leftPad(
                        Long.toString(game), Long.toString(games()).length(), '0');
        for (int run = 1; ; run++) {
            Path file = folder.resolve(name + (run == 1 ? "" : "-" + run) + ".jsonl");
            try {
                if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                    Files.writeString(file, record, StandardOpenOption.CREATE_NEW);
                    return;
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(
                        "Cannot write " + file + ": " + BadInput.describe(failure) + ".", failure);
            }
        }
    }
}
