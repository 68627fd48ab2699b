package battleship.coach;

import battleship.coach.fleets.Fleets;
import battleship.coach.fleets.Habits;
import battleship.coach.lessons.Lesson;
import battleship.coach.lessons.Lessons;
import battleship.coach.mistakes.Mistakes;
import battleship.coach.mistakes.OwnGames;
import battleship.coach.progress.Progress;
import battleship.coach.progress.ProgressLog;
import battleship.coach.proof.Theme;
import battleship.coach.puzzles.PuzzleSet;
import battleship.coach.puzzles.Puzzles;
import battleship.coach.sheets.Sheet;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The coach of one player. */
public final class Coach {
    private final ProgressLog log;
    private final OwnGames games;
    private final Puzzles puzzles;
    private final Lessons lessons;
    private final Mistakes mistakes;
    private final Fleets fleets;

    public Coach(PuzzleSet set, ProgressLog log, OwnGames games, RandomGenerator random) {
        this.log = log;
        this.games = games;
        puzzles = new Puzzles(set, log);
        lessons = new Lessons(log, puzzles::rated);
        mistakes = new Mistakes(log, games);
        fleets = new Fleets(log, random);
    }

    /** The sheet at an {@linkplain Sheet#place address}. One that it does not know leads to the menu. */
    public Sheet open(String place) {
        return switch (place) {
            case "puzzles" -> puzzles.rated();
            case "daily" -> puzzles.daily();
            case "themes" -> puzzles.themes();
            case "mistakes" -> mistakes.next();
            case "fleets" -> fleets.menu();
            case "fleets-new" -> fleets.placing();
            case "habits" -> Habits.of(games);
            default -> place.startsWith("lessons") ? lessons.open(place) : menu();
        };
    }

    /** Why progress is not being saved, for a screen to show with every sheet. */
    public Optional<Message> trouble() {
        return log.trouble();
    }

    private Sheet menu() {
        Progress progress = log.now();
        Sheet menu = new Sheet("", Message.of("start.coach"));
        Message taken = Message.of("coach.lessons.about")
                .with("some", lessons.finished())
                .with("all", Lesson.values().length);
        Message daily = Optional.ofNullable(progress.dailies.get(log.today()))
                .map(isSolved -> isSolved ? Message.of("coach.daily.solved") : Message.of("coach.daily.missed"))
                .orElse(Message.of("coach.daily.about"));
        int due = mistakes.due().size();
        List<Theme> weak = progress.rating.weakThemes();
        menu.offer(Message.of("coach.lessons"), taken, () -> open("lessons"))
                .offer(
                        Message.of("coach.puzzles"),
                        progress.rating.tried() == 0
                                ? Message.of("coach.puzzles.about")
                                : Message.of("coach.rating").with("rating", progress.rating.points()),
                        puzzles::rated)
                .offer(Message.of("coach.daily"), daily, puzzles::daily)
                .offer(
                        Message.of("coach.themes"),
                        weak.isEmpty()
                                ? Message.of("coach.themes.about")
                                : Message.of("coach.themes.weakest")
                                        .with("theme", weak.get(0).title()),
                        puzzles::themes)
                .offer(
                        Message.of("coach.mistakes"),
                        due == 0
                                ? Message.of("coach.mistakes.about")
                                : Message.of("coach.mistakes.due").with("number", due),
                        mistakes::next)
                .offer(Message.of("coach.fleet"), Message.of("coach.fleet.about"), fleets::menu)
                .offer(Message.of("coach.habits"), Message.of("coach.habits.about"), () -> Habits.of(games));
        if (log.canRepair()) {
            menu.offer(Message.of("coach.progress.repair"), Message.of("coach.progress.repair.about"), () -> {
                log.repair();
                return menu();
            });
        }
        return menu;
    }
}
