package battleship.solver.review;

import static java.util.Comparator.comparingDouble;

import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.Announcement;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import battleship.solver.work.Checkpoint;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * Every shot of a game, graded. It uses no fleet, so it tells nothing that the table has not heard.
 *
 * @param grades in the order fired
 * @param uses the turns in which a weapon was used, whose shots are among the grades too
 */
public record Review(List<Grade> grades, List<UseGrade> uses) {
    public static final Review EMPTY = new Review(List.of(), List.of());

    /** In shots: how far below the expert's own choice a shot may score and be no mistake. */
    public static final double TOLERANCE = 0.2;

    private static final int COSTLIEST = 3;

    /** A longer game is graded on rough chances. */
    public static final int MOST_SHOTS_COUNTED = 800;

    /**
     * One player's shooting. Skill is the hits expected beside those on offer; luck is the hits made beside those expected.
     *
     * @param grades the player's shots
     * @param uses the player's uses of weapons
     */
    public record Card(List<Grade> grades, List<UseGrade> uses) {
        /** As in a tally, a use of a weapon is one shot. */
        public int shots() {
            return plainShots().size() + uses.size();
        }

        /** Those of shots and those of weapons. */
        public int mistakeCount() {
            return mistakes().size()
                    + (int) uses.stream().filter(UseGrade::isMistake).count();
        }

        /** A sentence for each use of a weapon, and one for any that were never made. */
        public List<Message> onWeapons(Rules rules) {
            List<Message> sentences = new ArrayList<>();
            uses.forEach(use -> sentences.add(use.sentence(rules)));
            int unused = rules.weapons().stream().mapToInt(Weapon::uses).sum() - uses.size();
            if (unused > 0) {
                sentences.add(Message.of("review.unused").with("number", unused));
            }
            return sentences;
        }

        List<Grade> plainShots() {
            Set<Integer> moves = new HashSet<>();
            uses.forEach(use -> moves.add(use.fired().move()));
            return grades.stream()
                    .filter(grade -> !moves.contains(grade.shot().move()))
                    .toList();
        }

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
        boolean parallel = grader.takesAnyOrder() && !Checkpoint.isSupervised();
        List<Review> turns = (parallel ? last.turns().parallelStream() : last.turns().stream())
                .map(turn -> {
                    Checkpoint.pass();
                    Review graded = grader.grade(turn, atVersion.apply(turn.move() - 1));
                    progress.accept(graded.grades.size());
                    return graded;
                })
                .toList();
        return new Review(
                turns.stream().flatMap(turn -> turn.grades.stream()).toList(),
                turns.stream().flatMap(turn -> turn.uses.stream()).toList());
    }

    /** One turn's grades, from the views after it and before it. */
    public static Review ofLastVolley(View after, View before) {
        return new Grader(after).grade(after.turns().get(before.turns().size()), before);
    }

    /** The use of a weapon that a shot was part of. */
    public Optional<UseGrade> useOf(Grade grade) {
        return uses.stream()
                .filter(use -> use.fired().move() == grade.shot().move())
                .findFirst();
    }

    public Card card(Seat seat) {
        return new Card(
                grades.stream().filter(grade -> grade.shot().seat() == seat).toList(),
                uses.stream().filter(use -> use.fired().seat() == seat).toList());
    }

    public boolean isExact() {
        return grades.stream().allMatch(grade -> grade.heat().exact());
    }
}
