package battleship.dojo.steps;

import static battleship.dojo.steps.Explanation.are;
import static battleship.dojo.steps.Explanation.span;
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

    /** Why it is the shooter's turn. */
    private String lastMove = "Nobody has fired yet, and the first player named fires first.";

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

        /** Why a shot at an untried cell gets its answer. */
        String explain(Cell shot) {
            return new Fleet(ships)
                    .shipAt(shot)
                    .map(this::explain)
                    .orElse(name + " has no ship on " + Placement.name(shot) + ".");
        }

        private String explain(Ship ship) {
            List<Cell> cells = ship.cells().stream().toList();
            List<Cell> hit = cells.stream().filter(tried::contains).toList();
            return "The " + ship.name() + " is on " + span(cells) + ", and "
                    + (hit.isEmpty() ? "has not been hit before." : are(hit) + " already hit.");
        }

        Explanation board(List<Cell> named, List<String> sentences) {
            return new Explanation(sentences, name, List.copyOf(ships), tried, named);
        }
    }

    Script(List<String> names) {
        names.forEach(name -> order.add(new Player(name)));
        say(
                "new " + String.join(" ", names),
                "ok",
                Explanation.of("A new game begins, with nothing left of the last one."));
    }

    List<Exchange> exchanges() {
        return List.copyOf(exchanges);
    }

    /** A ship that is off the board or on another is refused. */
    void place(int seat, Placement placement) {
        Player player = order.get(seat);
        List<Cell> cells = placement.cells();
        List<Cell> outside =
                cells.stream().filter(cell -> !Placement.BOARD.contains(cell)).toList();
        List<Cell> taken =
                cells.stream().filter(new Fleet(player.ships).cells()::contains).toList();
        String answer = "ok";
        String reason = "those cells are all on the board and free.";
        if (!outside.isEmpty()) {
            answer = "off the board";
            reason = are(outside) + " off the board.";
        } else if (!taken.isEmpty()) {
            answer = "overlap";
            reason = are(taken) + " already under a ship of " + player.name + "'s.";
        }
        String sentence = "The " + placement.type().name() + " would be on " + span(cells) + ", and " + reason;
        say("place " + player.name + " " + placement, answer, player.board(cells, List.of(sentence)));
        if (outside.isEmpty() && taken.isEmpty()) {
            player.ships.add(placement.ship());
        }
    }

    void fire(Cell shot) {
        String name = Placement.name(shot);
        if (isOver()) {
            say("fire " + name, "game over", Explanation.of(lastMove));
        } else if (!Placement.BOARD.contains(shot)) {
            refuse(shot, "off the board", name + " is not on the board, which runs from A1 to J10.");
        } else if (target().tried.contains(shot)) {
            refuse(shot, "already tried", shooter() + " has fired at " + name + " before.");
        } else {
            Explanation why = target().board(List.of(shot), List.of(firesAt(), target().explain(shot)));
            say("fire " + name, target().answer(shot), why);
            passTheTurn();
        }
    }

    void salvo(List<Cell> called) {
        List<Cell> fired = called.stream().limit(order.get(0).afloat()).toList();
        List<String> sentences = new ArrayList<>(
                List.of(firesAt(), "Each ship afloat fires one shot, and " + shooter() + " has " + fired.size() + "."));
        Explanation why = target().board(fired, sentences);
        StringJoiner answers = new StringJoiner(", ");
        for (Cell shot : fired) {
            sentences.add(target().explain(shot));
            answers.add(target().answer(shot));
        }
        say("salvo " + called.stream().map(Placement::name).collect(joining(" ")), answers.toString(), why);
        passTheTurn();
    }

    void status() {
        say("status", shooter() + (isOver() ? " wins" : " to fire"), Explanation.of(lastMove));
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

    private String firesAt() {
        return shooter() + " fires at " + target().name + ".";
    }

    private void refuse(Cell shot, String answer, String reason) {
        say("fire " + Placement.name(shot), answer, target().board(List.of(shot), List.of(firesAt(), reason)));
        lastMove = shooter() + "'s last shot was refused, and that costs no turn.";
    }

    private void passTheTurn() {
        String fired = shooter();
        String sank = target().afloat() == 0 ? ", and sank the last of " + target().name + "'s ships" : "";
        order.removeIf(player -> player.afloat() == 0);
        Collections.rotate(order, -1);
        lastMove = fired + " fired last" + sank
                + (isOver() ? ". Nobody else is afloat." : ". Hit or miss, the turn passes to the next player afloat.");
    }

    private void say(String line, String answer, Explanation why) {
        exchanges.add(new Exchange(line, answer, why));
    }
}
