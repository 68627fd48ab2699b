package battleship.solver.review;

import static java.util.Comparator.comparingDouble;

import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Event;
import battleship.rules.game.View;
import battleship.solver.work.Checkpoint;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * Every shot of a game, graded. It uses no fleet, so it tells nothing that the table has not heard.
 *
 * @param grades in the order fired
 */
public record Review(List<Grade> grades) {
    /** In shots: how far below the expert's own choice a shot may score and be no mistake. */
    public static final double TOLERANCE = 0.2;

    private static final int COSTLIEST = 3;

    /** A longer game is graded on rough chances. */
    public static final int MOST_SHOTS_COUNTED = 800;

    /**
     * One player's shooting. Skill is the hits expected beside those on offer; luck is the hits made beside those expected.
     *
     * @param grades the player's shots
     */
    public record Card(List<Grade> grades) {
        public long hits() {
            return Math.round(grades.stream()
                    .map(Grade::answered)
                    .distinct()
                    .mapToDouble(Card::shotsThatHit)
                    .sum());
        }

        /** A total does not say whether two fleets were hit by one shot or by two, so that is reckoned by chance. */
        private static double shotsThatHit(Announcement total) {
            double shots = total.shots().size();
            if (shots == 1) {
                return Math.min(1, total.hits().size());
            }
            double anonymous =
                    total.hits().stream().filter(hit -> hit.owner().isEmpty()).count();
            double missed = 1;
            for (Seat owner : total.reached()) {
                missed *= 1
                        - (total.clueAbout(owner).hits().size()
                                        + anonymous / total.reached().size())
                                / shots;
            }
            return shots * (1 - missed);
        }

        public double expected() {
            return grades.stream().mapToDouble(Grade::chance).sum();
        }

        public double onOffer() {
            return grades.stream().mapToDouble(Grade::bestChance).sum();
        }

        public double luck() {
            return hits() - expected();
        }

        public List<Grade> mistakes() {
            return grades.stream().filter(Grade::isMistake).toList();
        }

        public List<Grade> costliest() {
            return mistakes().stream()
                    .sorted(comparingDouble(grade -> -grade.cost()))
                    .limit(COSTLIEST)
                    .toList();
        }
    }

    /** From a game's last view, and a spectator's view at any earlier version. */
    public static Review of(View last, IntFunction<View> atVersion) {
        return of(last, atVersion, shots -> {});
    }

    /** As it goes, and from any thread, it tells how many more shots have been graded. */
    public static Review of(View last, IntFunction<View> atVersion, IntConsumer progress) {
        Grader grader = new Grader(last);
        List<Event> volleys =
                last.events().stream().filter(Event.Fired.class::isInstance).toList();
        boolean parallel = grader.takesAnyOrder() && !Checkpoint.isSupervised();
        return new Review((parallel ? volleys.parallelStream() : volleys.stream())
                .flatMap(volley -> {
                    Checkpoint.pass();
                    List<Grade> grades = grader.grade(volley, atVersion.apply(volley.move() - 1));
                    progress.accept(grades.size());
                    return grades.stream();
                })
                .toList());
    }

    /** One volley's grades, from the views after it and before it. */
    public static Review ofLastVolley(View after, View before) {
        return new Review(
                new Grader(after).grade(after.events().after(before.version()).get(0), before));
    }

    public Card card(Seat seat) {
        return new Card(
                grades.stream().filter(grade -> grade.shot().seat() == seat).toList());
    }

    public boolean isExact() {
        return grades.stream().allMatch(grade -> grade.heat().exact());
    }
}
