package battleship.coach.mistakes;

import static java.util.Comparator.comparingDouble;

import battleship.coach.progress.Progress;
import battleship.coach.progress.ProgressLog;
import battleship.coach.proof.Codes;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.coach.puzzles.Exercise;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.coach.sheets.Words;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.GivenName;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.port.Heat;
import battleship.rules.words.Message;
import battleship.solver.review.Grade;
import battleship.solver.review.Review;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a player's costly shots, and asks them again until they are solved. */
public final class Mistakes {
    private static final String PLACE = "mistakes";

    /** In shots. */
    private static final double COSTLY = 0.3;

    private static final int MOST_A_GAME = 2;

    /** Before this shot the board is much the same in every game. */
    private static final int FIRST_SHOT = 5;

    private final ProgressLog log;
    private final OwnGames games;
    private final Set<String> useless = new HashSet<>();

    /** Proven mistakes come before the review's, whatever they cost. */
    private record Found(Position mistake, double weight) {}

    public Mistakes(ProgressLog log, OwnGames games) {
        this.log = log;
        this.games = games;
    }

    /** One that was missed waits until the next day. */
    public List<Progress.Mistake> due() {
        return log.now().mistakes().stream()
                .filter(mistake -> !mistake.missedOn().equals(log.today()))
                .toList();
    }

    /** A game is looked through only when no mistake is due, so the wait is short. */
    public Sheet next() {
        List<Progress.Mistake> due = due();
        if (!due.isEmpty()) {
            return ask(Position.of(Position.SIZE, due.get(0).fleet(), due.get(0).shots()));
        }
        return sheet().readingGames(this::nextGame);
    }

    private Sheet nextGame() {
        Set<String> studied = log.now().studied;
        Optional<String> unseen = games.names().stream()
                .filter(name -> !studied.contains(Codes.id(name)) && !useless.contains(name))
                .findFirst();
        if (unseen.isPresent()) {
            return looking().working(() -> open(unseen.get()));
        }
        int waiting = log.now().mistakes().size();
        Sheet sheet = sheet().headline(Sheet.Mood.PLAIN, Message.of("coach.mistakes.none"));
        if (waiting > 0) {
            sheet.say(Message.of("coach.mistakes.tomorrow").with("number", waiting));
        }
        return sheet.say(Message.of("coach.mistakes.how"));
    }

    private Sheet open(String name) {
        Optional<OwnGame> game = games.read(name);
        if (game.isEmpty()) {
            useless.add(name);
            return next();
        }
        return study(name, game.get().hunt(), FIRST_SHOT, List.of());
    }

    private Sheet study(String name, Position hunt, int shot, List<Found> found) {
        if (shot > hunt.clues().size()) {
            log.studied(Codes.id(name), costliest(found));
            return next();
        }
        Position after = hunt.first(shot);
        Cell cell = after.last().cell();
        Optional<Proof> proof = Proof.quick(hunt.first(shot - 1));
        double cost = proof.map(proven -> proven.cost(cell))
                .orElseGet(() -> grade(after).cost());
        List<Found> more = new ArrayList<>(found);
        if (cost >= COSTLY) {
            more.add(new Found(after, cost + (proof.isPresent() ? 1 : 0)));
        }
        return looking()
                .say(Words.percent((double) shot / hunt.clues().size()))
                .working(() -> study(name, hunt, shot + 1, more));
    }

    /** Shots that follow each other tend to be the same mistake, so they are kept apart. */
    private static List<Position> costliest(List<Found> found) {
        List<Position> kept = new ArrayList<>();
        for (Found one :
                found.stream().sorted(comparingDouble(each -> -each.weight())).toList()) {
            int shot = one.mistake().clues().size();
            if (kept.size() < MOST_A_GAME
                    && kept.stream().allMatch(other -> Math.abs(other.clues().size() - shot) > FIRST_SHOT)) {
                kept.add(0, one.mistake());
            }
        }
        return kept;
    }

    private Sheet ask(Position mistake) {
        Position position = mistake.first(mistake.clues().size() - 1);
        Optional<Proof> proof = Proof.quick(position);
        Exercise exercise = new Exercise(PLACE, title(), Message.of("grades.next-mistake"), this::next);
        Message how = proof.map(proven ->
                        Message.of("coach.goal").with("layouts", proven.left().count()))
                .orElse(Message.of("coach.mistakes.unproven"));
        return exercise.ask(position, how, cell -> {
            Sheet sheet = proof.map(proven -> exercise.explain(proven, cell))
                    .orElseGet(() -> reviewed(position, cell).offer(exercise.onward(), exercise.next()));
            boolean isSolved = sheet.mood == Sheet.Mood.RIGHT;
            log.retried(mistake, isSolved);
            sheet.notes.add(
                    0,
                    Message.sentences(List.of(
                            Message.of("coach.mistakes.then")
                                    .with("cell", Position.name(mistake.last().cell())),
                            isSolved ? Message.of("coach.mistakes.solved") : Message.of("coach.mistakes.again"))));
            return sheet;
        });
    }

    private static Sheet reviewed(Position position, Cell chosen) {
        Grade grade = grade(position.after(chosen));
        Heat heat = grade.heat();
        Sea sea = Sea.of(position);
        heat.chances().forEach((cell, chance) -> {
            if (chance > 0) {
                sea.write(
                        cell,
                        Message.verbatim(heat.percent(chance)),
                        chance / grade.bestChance(),
                        Message.of("mark.chance").with("chance", chance(heat, chance)));
            }
        });
        sea.advised.add(grade.best());
        sea.chosen = Optional.of(chosen);
        List<Message> words =
                new ArrayList<>(List.of(Message.of("grades.chance").with("chance", chance(heat, grade.chance()))));
        words.add(
                grade.best().equals(chosen)
                        ? Message.of("grades.likeliest")
                        : Message.of("grades.better")
                                .with("cell", Position.name(grade.best()))
                                .with("chance", chance(heat, grade.bestChance())));
        words.addAll(grade.explanation());
        return sheet().show(sea)
                .headline(
                        grade.isMistake() ? Sheet.Mood.WRONG : Sheet.Mood.RIGHT,
                        grade.isMistake() ? Message.of("coach.mistakes.still") : Message.of("grades.no-mistake"))
                .say(Message.sentences(words))
                .note(Message.of("coach.mistakes.unproven"))
                .note(Message.of("coach.mistakes.chances"));
    }

    private static Message chance(Heat heat, double chance) {
        return Message.of("percent").with("number", heat.percent(chance));
    }

    /** The review's grade of the last shot, from a hunt with these shots. */
    private static Grade grade(Position position) {
        Setup setup = Setup.of(
                        Position.RULES.with(Contest.SOLO),
                        List.of(Player.person(GivenName.person(1).stored())))
                .orElseThrow();
        Game before = Game.start(setup)
                .play(new Move.Place(Seat.NOBODY, position.fleet()))
                .orElseThrow();
        Game after = before;
        for (Cell shot : position.shots()) {
            before = after;
            after = before.play(new Move.Fire(Seat.FIRST, Optional.empty(), List.of(shot)))
                    .orElseThrow();
        }
        return Review.ofLastVolley(after.publicView(), before.publicView())
                .grades()
                .get(0);
    }

    private static Sheet looking() {
        return sheet().headline(Sheet.Mood.PLAIN, Message.of("coach.reading"));
    }

    private static Sheet sheet() {
        return new Sheet(PLACE, title());
    }

    private static Message title() {
        return Message.of("coach.mistakes");
    }
}
