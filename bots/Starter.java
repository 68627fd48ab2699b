import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;

/** A Battleship bot to start from. It fires at random, and beside each hit. See docs/bots.md. */
final class Starter {
    private final Random random = new Random();
    private final List<Cell> untried = new ArrayList<>(); // the next shot is first
    private final List<List<String>> ships = new ArrayList<>(); // a name, then cells
    private int margin;

    private record Cell(int x, int y) {
        static Cell read(String name) {
            return new Cell(name.charAt(0) - 'A', Integer.parseInt(name.substring(1)) - 1);
        }

        String write() {
            return " " + (char) ('A' + x) + (y + 1);
        }
    }

    public static void main(String[] arguments) {
        Starter bot = new Starter();
        Scanner host = new Scanner(System.in);
        for (String line; host.hasNextLine() && !(line = host.nextLine()).equals("quit"); ) {
            bot.hear(List.of(line.split(" ")));
        }
    }

    private void hear(List<String> words) {
        switch (words.get(0)) {
            case "hello" -> System.out.println("ready Java starter");
            case "board" -> start(Integer.parseInt(words.get(1)), Integer.parseInt(words.get(2)));
            case "ship" -> ships.add(words.subList(1, words.size()));
            case "option" -> margin = words.get(1).equals("touching") ? 1 : margin;
            case "place" -> System.out.println("fleet " + place());
            case "shoot" -> {
                List<Cell> volley = untried.subList(0, Integer.parseInt(words.get(1)));
                System.out.println(volley.stream().map(Cell::write).reduce("fire", String::concat));
                volley.clear();
            }
            case "result" -> {
                Cell shot = Cell.read(words.get(1));
                if (words.get(2).equals("hit")) {
                    untried.sort(Comparator.comparing(cell -> Math.abs(cell.x - shot.x) + Math.abs(cell.y - shot.y) > 1));
                }
            }
            default -> {}
        }
    }

    private void start(int columns, int rows) {
        margin = 0;
        ships.clear();
        untried.clear();
        for (int cell = 0; cell < columns * rows; cell++) {
            untried.add(new Cell(cell % columns, cell / columns));
        }
        Collections.shuffle(untried, random);
    }

    private String place() {
        Set<Cell> free = new HashSet<>(untried);
        List<String> fleet = new ArrayList<>();
        while (fleet.size() < ships.size()) {
            List<String> ship = ships.get(fleet.size());
            List<Cell> cells = anywhere(ship.stream().skip(1).map(Cell::read).toList());
            if (free.containsAll(cells)) {
                cells.forEach(part -> free.removeIf(cell -> Math.abs(cell.x - part.x) <= margin && Math.abs(cell.y - part.y) <= margin));
                fleet.add(cells.stream().map(Cell::write).reduce(ship.get(0), String::concat));
            } else { // any clash starts the whole fleet again
                free.addAll(untried);
                fleet.clear();
            }
        }
        return String.join("; ", fleet);
    }

    private List<Cell> anywhere(List<Cell> shape) {
        for (int turns = random.nextInt(4); turns > 0; turns--) {
            shape = shape.stream().map(cell -> new Cell(-cell.y, cell.x)).toList();
        }
        Cell first = shape.get(0);
        Cell at = untried.get(random.nextInt(untried.size()));
        return shape.stream().map(cell -> new Cell(at.x + cell.x - first.x, at.y + cell.y - first.y)).toList();
    }
}
