package battleship.arena;

import battleship.arena.results.BotResult;
import battleship.arena.results.NotableGame;
import battleship.arena.results.Results;
import battleship.arena.results.Totals;
import battleship.arena.roster.Entry;
import battleship.bots.Forfeit;
import battleship.formats.input.BadInput;
import battleship.formats.record.GameRecord;
import battleship.rules.Fleet;
import battleship.rules.game.Game;
import battleship.rules.text.Text;
import battleship.solver.review.Review;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/** Each bot sinks the same fleets. A block of them is one opponent, met by a fresh instance of each bot. */
public final class Hunt extends Competition {
    static final int BLOCK = 100;

    private final FleetSource source;
    private final String placerName;
    private final LongFunction<Placer> placers;
    private final Reviews reviews;

    /**
     * Which games are reviewed for their mistakes.
     *
     * @param whose the bots
     * @param games how many, from the first
     * @param isBrief whether to stop after a game whose odds had to be estimated, which takes seconds
     */
    public record Reviews(Predicate<Entry> whose, int games, boolean isBrief) {}

    /** Of uniform fleets, with no reviews. */
    public Hunt(Plan plan) {
        this(plan, FleetSource.UNIFORM, new Reviews(entry -> false, 0, true));
    }

    public Hunt(Plan plan, FleetSource source, Reviews reviews) {
        super(plan);
        if (plan.playing().isEmpty()) {
            throw new BadInput("A hunt needs a bot that plays.");
        }
        this.source = source;
        this.reviews = reviews;
        placerName = Text.shortened(source.name());
        placers = Placer.of(source, plan);
    }

    @Override
    public long games() {
        return plan.games();
    }

    @Override
    int gamesInAPart() {
        return BLOCK;
    }

    /** It comes after the games, since its work would slow the bots' answers. */
    @Override
    public void review() {
        for (int bot : plan.playing()) {
            for (NotableGame game : finished.takeToReview(bot)) {
                List<Game> stages = GameRecord.read(game.record()).games();
                Review review = Review.of(
                        stages.get(stages.size() - 1).publicView(),
                        version -> stages.get(version).publicView());
                finished.addReview(bot, review);
                plan.observer().played();
                if (isStopped() || (reviews.isBrief() && !review.isExact())) {
                    break;
                }
            }
        }
    }

    @Override
    Results.Terms terms() {
        return new Results.Terms(Results.Kind.HUNT, plan.rules(), Optional.empty(), plan.seed(), Optional.empty());
    }

    @Override
    void play(long block, Totals totals) {
        long first = block * BLOCK + 1;
        long last = plan.lastToPlay(first, Math.min(games(), first + BLOCK - 1));
        HuntReferee referee = new HuntReferee(plan.rules());
        List<Entrant> hunters = new ArrayList<>();
        try (Placer placer = placers.apply(plan.seed(block, -1))) {
            for (int bot : last < first ? List.<Integer>of() : plan.playing()) {
                hunters.add(new Entrant(plan, names, bot, plan.seed(block, bot)));
            }
            hunters.forEach(hunter -> hunter.wakeEarly(first));
            for (long game = first; game <= last && !isStopped(); game++) {
                Optional<Fleet> fleet = placer.place(game);
                if (fleet.isPresent()) {
                    play(game, fleet.get(), hunters, referee, totals);
                }
                plan.observer().played();
            }
        } finally {
            hunters.forEach(Entrant::close);
        }
    }

    private void play(long game, Fleet fleet, List<Entrant> hunters, HuntReferee referee, Totals totals) {
        List<BotResult> results = new ArrayList<>();
        hunters.forEach(hunter -> results.add(hunt(hunter, game, fleet, referee)));
        if (counts(game)) {
            totals.addHunted(fleet);
            totals.addGame(game, results);
            keep(game, results, result -> save(game, result), Optional.of(fleet));
            if (game <= reviews.games() || game == plan.only()) {
                results.stream()
                        .filter(result -> result.fault().isEmpty()
                                && reviews.whose().test(plan.entries().get(result.bot())))
                        .forEach(result -> totals.addToReview(game, result));
            }
        }
    }

    /** A forfeit costs a shot at every cell, so that a bot gains nothing by giving up on a hard fleet. */
    private BotResult hunt(Entrant hunter, long game, Fleet fleet, HuntReferee referee) {
        try {
            hunter.wake(game);
            if (source.listed().isEmpty()) {
                hunter.meet(placerName);
            } else {
                // A file's fleets come round again, and a bot must gain nothing by remembering them.
                hunter.meetAnother("stranger " + game);
            }
            long start = System.nanoTime();
            Hunted hunted = referee.hunt(hunter.bot, fleet);
            long nanos = System.nanoTime() - start;
            String label = hunter.label();
            return new BotResult(
                    hunter.index,
                    hunter.name(),
                    label,
                    BotResult.End.SANK_THE_FLEET,
                    Optional.empty(),
                    hunted.fired().size(),
                    0,
                    List.of(),
                    hunted.fired(),
                    new BotResult.Time(nanos, hunter.bot.slowestAnswer()),
                    () -> hunted.record(plan.rules(), label, fleet));
        } catch (Forfeit forfeit) {
            return new BotResult(
                    hunter.index,
                    hunter.name(),
                    hunter.label(),
                    BotResult.End.LOST,
                    Optional.of(hunter.forfeit(forfeit)),
                    plan.rules().board().cells().size(),
                    0,
                    List.of(),
                    List.of(),
                    new BotResult.Time(0, 0),
                    () -> "");
        }
    }

    private Optional<Path> save(long game, BotResult result) {
        return records()
                .filter(folder -> result.fault().isEmpty())
                .map(folder -> folder.save(
                        game, List.of(result.label()), result.record().get()));
    }
}
