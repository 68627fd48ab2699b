import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;

/** A Battleship bot to start from. It fires at random, and beside each hit. See docs/bots.md. */
final class Starter {
    private final String seed = System.getenv("BATTLESHIP_SEED"); // so that a game can be run again
    private final Random random = seed == null ? new Random() : new Random(Long.parseLong(seed));
    private final Map<String, List<Cell>> untried = new TreeMap<>(); // for each fleet to fire at; the next shot is first
    private final List<List<String>> ships = new ArrayList<>(); // a name, then cells
    private List<Cell> home = List.of(); // where this bot hides
    private String you = "";
    private int columns;
    private int rows;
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
            bot.answer(List.of(line.split(" ")));
        }
    }

    private void answer(List<String> words) {
        switch (words.get(0)) {
            case "hello" -> System.out.println((words.get(1).equals("1") ? "ready" : "ready protocol=2") + " Java starter");
            case "board" -> start(Integer.parseInt(words.get(1)), Integer.parseInt(words.get(2)));
            case "ship" -> ships.add(words.subList(1, words.size()));
            case "option" -> margin = words.get(1).equals("touching") ? 1 : margin;
            case "place" -> System.out.println("fleet " + place());
            case "shoot" -> System.out.println("fire" + volley(Integer.parseInt(words.get(1)), untried.keySet()));
            case "result" -> hear("opponent", Cell.read(words.get(1)), words.get(2));

            // The rest is protocol 2, for races and for more than two players.
            case "you" -> {
                you = words.get(1);
                untried.clear();
            }
            case "waters" -> {
                if (words.get(1).equals(you)) {
                    home = waters(Cell.read(words.get(2)));
                } else {
                    untried.put(words.get(1), waters(Cell.read(words.get(2))));
                }
            }
            case "aim" -> {
                String[] target = words.get(1 + random.nextInt(words.size() - 1)).split(":");
                System.out.println("fire " + target[0] + volley(Integer.parseInt(target[1]), List.of(target[0])));
            }
            case "shot" -> {
                for (String said : String.join(" ", words.subList(3, words.size())).split("; ")) {
                    hear(said.split(" ")[0], Cell.read(words.get(2)), said.split(" ")[1]);
                }
            }
            case "out" -> untried.remove(words.get(1));
            default -> {}
        }
    }

    private void start(int width, int height) {
        columns = width;
        rows = height;
        margin = 0;
        home = waters(new Cell(0, 0));
        ships.clear();
        untried.clear();
        untried.put("opponent", waters(new Cell(0, 0)));
    }

    private List<Cell> waters(Cell corner) {
        List<Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < columns * rows; cell++) {
            cells.add(new Cell(corner.x + cell % columns, corner.y + cell / columns));
        }
        Collections.shuffle(cells, random);
        return cells;
    }

    private String volley(int shots, Collection<String> fleets) {
        return fleets.stream().flatMap(fleet -> untried.get(fleet).stream()).distinct().limit(shots).map(Cell::write).reduce("", String::concat);
    }

    private void hear(String fleet, Cell shot, String result) {
        if (untried.containsKey(fleet) && untried.get(fleet).remove(shot) && result.equals("hit")) {
            untried.get(fleet).sort(Comparator.comparing(cell -> Math.abs(cell.x - shot.x) + Math.abs(cell.y - shot.y) > 1));
        }
    }

    private String place() {
        Set<Cell> free = new HashSet<>(home);
        List<String> fleet = new ArrayList<>();
        for (int tries = 1; fleet.size() < ships.size(); tries++) {
            List<String> ship = ships.get(fleet.size());
            List<Cell> cells = anywhere(ship.stream().skip(1).map(Cell::read).toList());
            if (free.containsAll(cells)) {
                cells.forEach(part -> free.removeIf(cell -> Math.abs(cell.x - part.x) <= margin && Math.abs(cell.y - part.y) <= margin));
                fleet.add(cells.stream().map(Cell::write).reduce(ship.get(0), String::concat));
            } else if (tries % 1000 == 0) { // the ships so far may have left no room
                free.addAll(home);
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
        Cell at = home.get(random.nextInt(home.size()));
        return shape.stream().map(cell -> new Cell(at.x + cell.x - first.x, at.y + cell.y - first.y)).toList();
    }
}
