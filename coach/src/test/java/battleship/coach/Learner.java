package battleship.coach;

import static java.util.stream.Collectors.joining;

import battleship.coach.mistakes.OwnGame;
import battleship.coach.mistakes.OwnGames;
import battleship.coach.progress.ProgressLog;
import battleship.coach.progress.Store;
import battleship.coach.proof.Codes;
import battleship.coach.proof.Proof;
import battleship.coach.puzzles.Puzzle;
import battleship.coach.puzzles.PuzzleSet;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.rules.Cell;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A player at the coach, whose progress is in memory. Each sheet that they see is put into words. */
final class Learner implements Store, OwnGames {
    static final PuzzleSet PUZZLES = PuzzleSet.shipped();

    final List<String> lines = new ArrayList<>();
    final Map<String, OwnGame> games = new LinkedHashMap<>();
    List<String> setAside = List.of();
    String day = "2026-12-25";
    final ProgressLog log = new ProgressLog(this, () -> day + "T12:00:00");
    final Coach coach = new Coach(PUZZLES, log, this, new SplittableRandom(1));
    Sheet sheet = coach.open("");

    Learner open(String place) {
        sheet = coach.open(place);
        return this;
    }

    Learner fire(Cell cell) {
        sheet = sheet.onCell.orElseThrow().apply(cell);
        return this;
    }

    Learner fire(String cells) {
        Codes.cells(cells).forEach(this::fire);
        return this;
    }

    Learner choose(String label) {
        sheet = sheet.actions.stream()
                .filter(action -> action.label().english().equals(label))
                .findFirst()
                .orElseThrow()
                .next()
                .get();
        return this;
    }

    Learner waiting() {
        sheet = sheet.workedOn(Integer.MAX_VALUE);
        return this;
    }

    Sea sea() {
        return sheet.sea.orElseThrow();
    }

    String words() {
        return Stream.of(
                        Stream.of(sheet.title),
                        coach.trouble().stream(),
                        sheet.headline.stream(),
                        sheet.text.stream(),
                        sheet.table.stream().flatMap(List::stream),
                        sheet.notes.stream(),
                        sheet.actions.stream().flatMap(action -> action.about().stream()))
                .flatMap(part -> part.map(Message::english))
                .collect(joining("\n"));
    }

    /** The shipped puzzle that is on the board. */
    Puzzle puzzle() {
        Set<Cell> marked = sea().marks.keySet();
        return PUZZLES.entries().stream()
                .filter(entry -> entry.words().get(3).replace("10", "0").length() == 2 * marked.size())
                .filter(entry -> Set.copyOf(Codes.cells(entry.words().get(3))).equals(marked))
                .findFirst()
                .orElseThrow()
                .puzzle();
    }

    Learner answer(boolean rightly) {
        Proof proof = puzzle().proof();
        return fire(proof.left().open().stream()
                .filter(cell -> proof.best().contains(cell) == rightly)
                .findFirst()
                .orElseThrow());
    }

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public List<String> read() {
        return lines;
    }

    @Override
    public void add(String line) {
        lines.add(line);
    }

    @Override
    public void replace(List<String> readable) {
        setAside = List.copyOf(lines);
        lines.clear();
        lines.addAll(readable);
    }

    @Override
    public List<String> names() {
        return List.copyOf(games.keySet());
    }

    @Override
    public Optional<OwnGame> read(String name) {
        return Optional.of(games.get(name));
    }
}
