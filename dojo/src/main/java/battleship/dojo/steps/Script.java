package battleship.dojo.steps;

import static java.util.stream.Collectors.joining;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** Writes down one game with its right answers. What a shot does is left to the project's own rules. */
final class Script {
    private final List<Exchange> exchanges = new ArrayList<>();

    /** Those afloat. The first fires at the second. */
    private final List<Player> order = new ArrayList<>();

    private static final class Player {
        final String name;
        final List<Ship> ships = new ArrayList<>();
        Cells tried = Cells.NONE;

        Player(String name) {
            this.name = name;
        }

        long afloat() {
            return ships.stream().filter(ship -> !ship.isSunk(tried)).count();
        }

        String answer(Cell shot) {
            String answer = new Fleet(ships)
                    .answer(shot, tried, Placement.RULES.disclosure())
                    .toString();
            tried = tried.with(shot);
            return answer;
        }
    }

    Script(List<String> names) {
        names.forEach(name -> order.add(new Player(name)));
        say("new " + String.join(" ", names), "ok");
    }

    List<Exchange> exchanges() {
        return List.copyOf(exchanges);
    }

    void place(int seat, Placement placement) {
        order.get(seat).ships.add(placement.ship());
        offer(seat, placement, "ok");
    }

    void offer(int seat, Placement placement, String answer) {
        say("place " + order.get(seat).name + " " + placement, answer);
    }

    void fire(Cell shot) {
        String line = "fire " + Placement.name(shot);
        if (isOver()) {
            say(line, "game over");
        } else if (!Placement.BOARD.contains(shot)) {
            say(line, "off the board");
        } else if (target().tried.contains(shot)) {
            say(line, "already tried");
        } else {
            say(line, target().answer(shot));
            passTheTurn();
        }
    }

    void salvo(List<Cell> called) {
        StringJoiner answers = new StringJoiner(", ");
        called.stream().limit(order.get(0).afloat()).forEachOrdered(shot -> answers.add(target().answer(shot)));
        say("salvo " + called.stream().map(Placement::name).collect(joining(" ")), answers.toString());
        passTheTurn();
    }

    void status() {
        say("status", shooter() + (isOver() ? " wins" : " to fire"));
    }

    boolean isOver() {
        return order.size() == 1;
    }

    String shooter() {
        return order.get(0).name;
    }

    /** The target's ship cells that have not been hit. */
    List<Cell> intact() {
        return new Fleet(target().ships)
                .cells().without(target().tried).stream().toList();
    }

    /** The target's empty cells that have not been tried. */
    List<Cell> water() {
        List<Cell> water = new ArrayList<>(Placement.BOARD);
        water.removeAll(intact());
        water.removeIf(target().tried::contains);
        return water;
    }

    private Player target() {
        return order.get(1);
    }

    private void passTheTurn() {
        order.removeIf(player -> player.afloat() == 0);
        Collections.rotate(order, -1);
    }

    private void say(String line, String answer) {
        exchanges.add(new Exchange(line, answer));
    }
}
