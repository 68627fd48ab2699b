package battleship.arena;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import battleship.arena.results.BotResult;
import battleship.arena.results.Results;
import battleship.arena.results.SequentialTest;
import battleship.arena.results.Totals;
import battleship.bots.BotAgent;
import battleship.bots.Forfeit;
import battleship.formats.input.BadInput;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** A round robin. Each table plays its match in order, with the seats rotated, on one instance of each bot. */
public final class Duel extends Competition {
    private final Setup setup;
    private final List<List<Integer>> tables;
    private final Optional<SequentialTest> test;

    /** With a test, a match between two stops as soon as that has its answer. */
    public Duel(Plan plan, Optional<SequentialTest> test) {
        super(plan);
        List<Integer> playing = plan.playing();
        int seats = plan.format().seats();
        if (playing.size() < seats) {
            throw new BadInput(
                    seats == 2
                            ? "A duel needs at least two bots that play."
                            : "A table of " + seats + " seats needs as many bots that play, not " + playing.size()
                                    + ".");
        }
        tables = Schedule.tables(playing.size(), seats).stream()
                .map(table -> table.stream().map(playing::get).toList())
                .toList();
        setup = plan.format().setup(plan.rules());
        this.test = test;
    }

    @Override
    public long games() {
        return (long) tables.size() * plan.games();
    }

    @Override
    int gamesInAPart() {
        return plan.games();
    }

    /** Namesakes may sit at different tables, so with several tables each bot is first asked its name. */
    @Override
    void prepare() {
        for (int bot : tables.size() > 1 ? plan.playing() : List.<Integer>of()) {
            if (plan.entries().get(bot).name().isEmpty()) {
                try (Entrant entrant = new Entrant(plan, names, bot, plan.seedOfTheCheck(0, 0))) {
                    entrant.wakeEarly(0);
                }
            }
        }
    }

    @Override
    Results.Terms terms() {
        return new Results.Terms(
                TableFormat.isHeadToHead(setup) ? Results.Kind.DUEL : Results.Kind.PLACINGS,
                plan.rules(),
                Optional.of(setup),
                plan.seed(),
                test);
    }

    @Override
    void play(long match, Totals totals) {
        List<Integer> order = new ArrayList<>(tables.get((int) match));
        long first = match * plan.games() + 1;
        long last = plan.lastToPlay(first, first + plan.games() - 1);
        Map<Integer, Entrant> entrants = new HashMap<>();
        Random mixer = new Random(plan.seed(match, -1));
        try {
            for (int bot : order) {
                entrants.put(bot, new Entrant(plan, names, bot, plan.seed(match, entrants.size())));
            }
            for (long game = first; game <= last && !isStopped() && !isDecided(totals); game++) {
                play(
                        game,
                        order.stream()
                                .map(bot -> requireNonNull(entrants.get(bot)))
                                .toList(),
                        totals);
                plan.observer().played();
                Collections.rotate(order, -1);
                // Rotating alone would leave each bot the same neighbours.
                if (order.size() > 2 && (game - first + 1) % order.size() == 0) {
                    Collections.shuffle(order, mixer);
                }
            }
        } finally {
            entrants.values().forEach(Entrant::close);
        }
    }

    private boolean isDecided(Totals totals) {
        return test.isPresent()
                && test.get().verdict(totals.wins(0, 1), totals.wins(1, 0)) != SequentialTest.Answer.UNDECIDED;
    }

    private void play(long game, List<Entrant> seated, Totals totals) {
        Map<Seat, Forfeit> absent = wake(game, seated);
        List<String> labels = seated.stream().map(Entrant::label).toList();
        List<BotAgent> agents = seated.stream().map(Entrant::agent).toList();
        BotGame played = BotGame.play(TableFormat.seated(setup, labels), agents, absent.keySet(), plan.seed(game, -2));
        List<BotResult> results = new ArrayList<>();
        for (Seat seat : Seat.forPlayers(seated.size())) {
            Entrant entrant = seated.get(seat.index());
            Optional<Forfeit.Account> fault = Optional.ofNullable(absent.get(seat))
                    .or(agents.get(seat.index())::forfeit)
                    .map(entrant::forfeit);
            results.add(played.result(seat, entrant, fault));
        }
        if (counts(game)) {
            totals.addGame(game, results);
            Optional<Path> file = records()
                    .map(folder -> folder.save(
                            game,
                            plan.hasRoster() ? labels : List.of(),
                            played.record().get()));
            keep(game, results, result -> file, Optional.empty());
        }
    }

    /** Starts and introduces the bots, and gives those that would not start. The last one left need not. */
    private static Map<Seat, Forfeit> wake(long game, List<Entrant> seated) {
        Map<Seat, Forfeit> absent = new EnumMap<>(Seat.class);
        List<Entrant> present = new ArrayList<>();
        for (Seat seat : Seat.forPlayers(seated.size())) {
            try {
                if (absent.size() < seated.size() - 1) {
                    seated.get(seat.index()).wake(game);
                    present.add(seated.get(seat.index()));
                }
            } catch (Forfeit early) {
                absent.put(seat, early);
            }
        }
        for (Entrant entrant : present.size() > 1 ? present : List.<Entrant>of()) {
            entrant.meet(seated.stream()
                    .filter(other -> !other.equals(entrant))
                    .map(Entrant::name)
                    .collect(joining(", ")));
        }
        return absent;
    }
}
