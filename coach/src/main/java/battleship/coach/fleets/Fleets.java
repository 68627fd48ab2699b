package battleship.coach.fleets;

import static java.util.stream.Collectors.joining;

import battleship.coach.progress.ProgressLog;
import battleship.coach.proof.Codes;
import battleship.coach.proof.Position;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.coach.sheets.Words;
import battleship.rules.Fleet;
import battleship.rules.words.Message;
import battleship.solver.play.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Placing a fleet, its test, and the favourites. */
public final class Fleets {
    private static final String PLACE = "fleets";
    private static final int MOST_FAVOURITES = 5;

    private final ProgressLog log;
    private final RandomGenerator random;

    public Fleets(ProgressLog log, RandomGenerator random) {
        this.log = log;
        this.random = random;
    }

    /** With no favourite there is nothing to choose. */
    public Sheet menu() {
        List<Fleet> favourites = List.copyOf(log.now().favourites);
        if (favourites.isEmpty()) {
            return placing(PLACE, Fleet.NONE);
        }
        Sheet sheet = new Sheet(PLACE, title())
                .offer(Message.of("coach.fleet.new"), Message.of("coach.fleet.about"), this::placing);
        for (Fleet fleet : favourites) {
            sheet.offer(
                    Message.of("coach.fleet.favourite").with("number", favourites.indexOf(fleet) + 1),
                    Message.verbatim(fleet.ships().stream().map(Words::ends).collect(joining(" "))),
                    () -> test(fleet));
        }
        return sheet;
    }

    public Sheet placing() {
        return placing(PLACE + "-new", Fleet.NONE);
    }

    private Sheet placing(String place, Fleet draft) {
        Sheet sheet = new Sheet(place, title());
        sheet.draft = draft;
        sheet.onFleet = Optional.of(this::test);
        return sheet;
    }

    private Sheet test(Fleet fleet) {
        // A favourite is known by its code, which has the ships in order.
        return step(new Trial(Codes.fleet(Codes.of(fleet)), random));
    }

    private Sheet step(Trial trial) {
        trial.step();
        return testing(trial);
    }

    private Sheet testing(Trial trial) {
        Sheet sheet = results(trial);
        Fleet fleet = trial.fleet();
        Set<Fleet> favourites = log.now().favourites;
        boolean isKept = favourites.contains(fleet);
        sheet.offer(Message.of("coach.fleet.change"), () -> placing(PLACE + "-new", fleet));
        if (isKept || favourites.size() < MOST_FAVOURITES) {
            sheet.offer(isKept ? Message.of("coach.fleet.drop") : Message.of("coach.fleet.keep"), () -> {
                log.favour(fleet, !isKept);
                return testing(trial);
            });
        } else {
            sheet.say(Message.of("coach.fleet.full").with("most", MOST_FAVOURITES));
        }
        if (isKept) {
            sheet.say(Message.of("coach.fleet.kept"));
        }
        return trial.done() < 1 ? sheet.working(() -> step(trial)) : sheet;
    }

    /** As far as the trial has come. */
    public static Sheet results(Trial trial) {
        Sheet sheet = new Sheet(PLACE + "-new", title()).show(new Sea(Position.SIZE).with(trial.fleet()));
        sheet.table.add(List.of(
                Message.of("coach.fleet.level"),
                Message.of("board.your-fleet"),
                Message.of("coach.fleet.random"),
                Message.of("coach.fleet.first")));
        for (Level level : Level.values()) {
            Trial.Results so = trial.of(level);
            Message name = Message.of("name.level").with("level", level.toString());
            Message soon = Message.verbatim("…");
            sheet.table.add(
                    so.isReady()
                            ? List.of(
                                    name,
                                    withError(so.own()),
                                    withError(so.random()),
                                    Message.of("coach.fleet.share")
                                            .with("ship", so.firstFound())
                                            .with("share", Words.percent(so.firstFoundShare())))
                            : List.of(name, soon, soon, soon));
        }
        verdict(trial.of(Level.HARD), sheet);
        if (trial.done() < 1) {
            sheet.note(Message.of("coach.fleet.refining").with("done", Words.percent(trial.done())));
        }
        return sheet.note(Message.of("coach.fleet.method"));
    }

    /** Against the level that most people play. A difference counts from twice its error. */
    private static void verdict(Trial.Results so, Sheet sheet) {
        double gain = so.own().mean() - so.random().mean();
        String level = Level.HARD.toString();
        if (gain * gain
                <= 4 * (Math.pow(so.own().error(), 2) + Math.pow(so.random().error(), 2))) {
            sheet.headline(Sheet.Mood.PLAIN, Message.of("coach.fleet.same").with("level", level));
        } else if (gain > 0) {
            sheet.headline(
                    Sheet.Mood.RIGHT,
                    Message.of("coach.fleet.longer").with("level", level).with("shots", Words.tenths(gain)));
        } else {
            sheet.headline(
                    Sheet.Mood.WRONG,
                    Message.of("coach.fleet.shorter").with("level", level).with("shots", Words.tenths(-gain)));
        }
    }

    private static Message withError(Trial.Figure shots) {
        return Message.of("coach.fleet.figure")
                .with("mean", Words.tenths(shots.mean()))
                .with("error", Words.tenths(Math.max(0.1, shots.error())));
    }

    private static Message title() {
        return Message.of("coach.fleet");
    }
}
