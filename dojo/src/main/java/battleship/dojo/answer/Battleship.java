package battleship.dojo.answer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Battleship for two, with no conditionals. Play it with {@code java Battleship.java}. */
public final class Battleship {
    private static final String CLEAR_SCREEN = "\033[H\033[2J\033[3J";

    private Battleship() {}

    /** Answers go to standard output. Charts go to standard error, so one program serves people and dojo test. */
    public static void main(String[] arguments) {
        Iterable<String> lines = () -> new Scanner(System.in, UTF_8).useDelimiter("\n");
        Game game = Game.between("Ada", "Bo");
        System.err.print(game.screen());
        for (String line : lines) {
            Reply reply = game.hear(line);
            game = reply.game();
            System.err.print(CLEAR_SCREEN);
            System.out.println(reply.answer());
            System.err.print(game.screen());
        }
    }

    /** A cell need not lie on the board: K11 is a cell, and a bad shot. */
    record Cell(char column, int row) {
        static final List<Character> COLUMNS = List.of('A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J');
        static final List<Integer> ROWS = List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        static final List<Cell> BOARD = ROWS.stream().flatMap(Cell::inRow).toList();

        static Stream<Cell> inRow(int row) {
            return COLUMNS.stream().map(column -> new Cell(column, row));
        }

        static Cell named(String name) {
            return new Cell(Character.toUpperCase(name.charAt(0)), Integer.parseInt(name.substring(1)));
        }

        Cell across(int distance) {
            return new Cell((char) (column + distance), row);
        }

        Cell down(int distance) {
            return new Cell(column, row + distance);
        }
    }

    /** A ship still in its box. Its shape says how far each of its cells lies from the bow. */
    record Piece(String name, List<Integer> shape) {
        static final List<Piece> CLASSIC = List.of(
                new Piece("Carrier", List.of(0, 1, 2, 3, 4)),
                new Piece("Battleship", List.of(0, 1, 2, 3)),
                new Piece("Cruiser", List.of(0, 1, 2)),
                new Piece("Submarine", List.of(0, 1, 2)),
                new Piece("Destroyer", List.of(0, 1)));

        Ship across(Cell bow) {
            return new Ship(this, shape.stream().map(bow::across).toList());
        }

        Ship down(Cell bow) {
            return new Ship(this, shape.stream().map(bow::down).toList());
        }
    }

    record Ship(Piece piece, List<Cell> cells) {
        Stream<Cell> intactCells(List<Cell> shots) {
            return cells.stream().filter(not(shots::contains));
        }

        /** A ship with no intact cell has sunk. */
        String answer(List<Cell> shots) {
            return intactCells(shots).findAny().map(intact -> "hit").orElse("sunk " + piece.name());
        }
    }

    /** One player's ships, and the shots fired at them. */
    record Fleet(String owner, List<Ship> ships, List<Cell> shots) {
        static Fleet of(String owner) {
            return new Fleet(owner, List.of(), List.of());
        }

        Fleet with(Ship ship) {
            return new Fleet(owner, plus(ships, ship), shots);
        }

        Fleet firedAt(Cell shot) {
            return new Fleet(owner, ships, plus(shots, shot));
        }

        /** A shot that finds no ship has missed. */
        String answer(Cell shot) {
            return ships.stream()
                    .filter(ship -> ship.cells().contains(shot))
                    .findAny()
                    .map(ship -> ship.answer(shots))
                    .orElse("miss");
        }

        /** Each rule of placing lists the ways in which this ship breaks it. */
        Stream<String> objectionsTo(Ship ship) {
            return Stream.concat(
                    ship.cells().stream().filter(not(Cell.BOARD::contains)).map(outside -> "off the board"),
                    cells().filter(ship.cells()::contains).map(shared -> "overlap"));
        }

        Stream<Piece> unplaced() {
            List<Piece> placed = ships.stream().map(Ship::piece).toList();
            return Piece.CLASSIC.stream().filter(not(placed::contains));
        }

        Stream<Cell> cells() {
            return ships.stream().flatMap(ship -> ship.cells().stream());
        }

        Stream<Cell> intactCells() {
            return ships.stream().flatMap(ship -> ship.intactCells(shots));
        }

        /** What both players know. */
        Chart chart() {
            return new Chart(owner, Map.of())
                    .cover(Cell.BOARD.stream(), Mark.WATER)
                    .cover(shots.stream(), Mark.MISS)
                    .cover(cells().filter(shots::contains), Mark.HIT);
        }

        Chart revealed() {
            return chart().cover(intactCells(), Mark.SHIP);
        }
    }

    /** How a cell looks, and what comes of firing at it. */
    record Mark(String symbol, BiFunction<Battle, Cell, Reply> whenFiredAt) {
        static final Mark WATER = new Mark(".", Battle::strike);
        static final Mark SHIP = new Mark("#", Battle::strike);
        static final Mark MISS = new Mark("o", (battle, shot) -> battle.say("already tried"));
        static final Mark HIT = new Mark("X", MISS.whenFiredAt());
        static final Mark OUTSIDE = new Mark(" ", (battle, shot) -> battle.say("off the board"));
    }

    /** Marks in layers: each covers those before it. */
    record Chart(String owner, Map<Cell, Mark> marks) {
        Chart cover(Stream<Cell> cells, Mark mark) {
            Map<Cell, Mark> covered = new HashMap<>(marks);
            cells.forEach(cell -> covered.put(cell, mark));
            return new Chart(owner, covered);
        }

        Mark at(Cell cell) {
            return marks.getOrDefault(cell, Mark.OUTSIDE);
        }

        /** Side by side. */
        static String draw(Chart... charts) {
            Stream<String> heading = Stream.of(
                    line(charts, chart -> "   " + chart.owner() + "'s fleet"),
                    line(charts, chart -> "   " + spaced(Cell.COLUMNS.stream())));
            Stream<String> rows = Cell.ROWS.stream().map(row -> line(charts, chart -> chart.row(row)));
            return Stream.concat(heading, rows).collect(joining());
        }

        private String row(int row) {
            return "%2d %s".formatted(row, spaced(Cell.inRow(row).map(this::at).map(Mark::symbol)));
        }

        private static String line(Chart[] charts, Function<Chart, String> part) {
            return spaced(Stream.of(charts).map(part).map("%-28s"::formatted)).stripTrailing() + "\n";
        }
    }

    /** A move gives an answer and the next game. A refused move gives the same game again. */
    record Reply(String answer, Game game) {}

    /** A form of words, and what they do. */
    record Command(String form, Function<MatchResult, Reply> action) {
        /** The words before the cell may be left out, since a person has just read them in the prompt. */
        static Command atCell(String before, String after, Function<Cell, Reply> action) {
            String form = "(?:" + Pattern.quote(before) + ")?([A-Z]\\d\\d?)" + after;
            return new Command(form, words -> action.apply(Cell.named(words.group(1))));
        }

        Stream<Reply> replies(String line) {
            Pattern wholeLine = Pattern.compile("^" + form + "$", Pattern.CASE_INSENSITIVE);
            return wholeLine.matcher(line.strip()).results().map(action);
        }
    }

    /** A game is in one of three phases, and each knows which moves it awaits. */
    sealed interface Game permits Placing, Battle, Over {
        Stream<Command> moves();

        String status();

        String screen();

        static Game between(String first, String second) {
            return Placing.of(Fleet.of(first), one -> Placing.of(Fleet.of(second), two -> new Battle(one, two)));
        }

        default Reply hear(String line) {
            Stream<Command> always = Stream.of(
                    new Command("status", words -> say(status())),
                    new Command("new (\\S+) (\\S+)", names -> ok(between(names.group(1), names.group(2)))));
            return Stream.concat(moves(), always)
                    .flatMap(command -> command.replies(line))
                    .findFirst()
                    .orElse(say("not understood"));
        }

        default Reply say(String answer) {
            return new Reply(answer, this);
        }
    }

    record Placing(Fleet fleet, Piece piece, Function<Fleet, Game> then) implements Game {
        /** When no piece is left to place, the game goes on. */
        static Game of(Fleet fleet, Function<Fleet, Game> then) {
            Optional<Game> placing = fleet.unplaced().findFirst().map(piece -> new Placing(fleet, piece, then));
            return placing.orElseGet(() -> then.apply(fleet));
        }

        Reply place(Ship ship) {
            Optional<Reply> refusal = fleet.objectionsTo(ship).findFirst().map(this::say);
            return refusal.orElseGet(() -> ok(Placing.of(fleet.with(ship), then)));
        }

        @Override
        public Stream<Command> moves() {
            String opening = "place " + fleet.owner() + " " + piece.name() + " ";
            return Stream.of(
                    Command.atCell(opening, " +across", bow -> place(piece.across(bow))),
                    Command.atCell(opening, " +down", bow -> place(piece.down(bow))));
        }

        @Override
        public String status() {
            int length = piece.shape().size();
            return "%s to place the %s (%d cells)".formatted(fleet.owner(), piece.name(), length);
        }

        @Override
        public String screen() {
            return Chart.draw(fleet.revealed()) + status() + ", in secret.\nAs in B2 across or B2 down: ";
        }
    }

    record Battle(Fleet shooter, Fleet target) implements Game {
        Reply fire(Cell shot) {
            return target.chart().at(shot).whenFiredAt().apply(this, shot);
        }

        /** The two change places, for as long as the target has anything left to hit. */
        Reply strike(Cell shot) {
            Fleet struck = target.firedAt(shot);
            Optional<Game> nextTurn = struck.intactCells().findAny().map(intact -> new Battle(struck, shooter));
            return new Reply(struck.answer(shot), nextTurn.orElse(new Over(shooter, struck)));
        }

        @Override
        public Stream<Command> moves() {
            return Stream.of(Command.atCell("fire ", "", this::fire));
        }

        @Override
        public String status() {
            return shooter.owner() + " to fire";
        }

        @Override
        public String screen() {
            return Chart.draw(target.chart(), shooter.chart()) + status() + ", as in E5: ";
        }
    }

    record Over(Fleet winner, Fleet loser) implements Game {
        @Override
        public Stream<Command> moves() {
            return Stream.of(Command.atCell("fire ", "", shot -> say("game over")));
        }

        @Override
        public String status() {
            return winner.owner() + " wins";
        }

        @Override
        public String screen() {
            return Chart.draw(loser.revealed(), winner.revealed()) + status() + "! For more, type new Ada Bo: ";
        }
    }

    private static Reply ok(Game next) {
        return new Reply("ok", next);
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    private static String spaced(Stream<?> things) {
        return things.map(String::valueOf).collect(joining(" "));
    }
}
