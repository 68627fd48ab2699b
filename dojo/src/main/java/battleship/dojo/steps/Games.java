package battleship.dojo.steps;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.ShipType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Random games for each step. Before the step on turns, both players hide the same fleet, no cell is fired at twice
 * and only one player scores, so a program that knows one fleet and no turns gives the right answers.
 */
record Games(Random random) {
    private static final List<String> NAMES =
            List.of("Ada", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lena", "Mo", "Noor");
    private static final List<ShipType> TYPES = Placement.RULES.fleet();

    Script misses() {
        List<Placement> fleet = fleet();
        Script script = start(names(2), List.of(fleet, fleet));
        shuffled(script.water()).subList(0, 4).forEach(script::fire);
        return script;
    }

    /** Hits all but one cell of each ship, and the water at its ends. The bows are spared, or else the sterns. */
    Script hits(boolean spareBows) {
        List<Placement> fleet = fleet();
        Script script = start(names(2), List.of(fleet, fleet));
        Stream<Cell> hulls = fleet.stream()
                .map(Placement::cells)
                .flatMap(cells ->
                        (spareBows ? cells.subList(1, cells.size()) : cells.subList(0, cells.size() - 1)).stream());
        Stream<Cell> ends = fleet.stream().flatMap(Placement::ends).filter(script.water()::contains);
        return oneSided(script, Stream.concat(hulls, ends).distinct().toList());
    }

    /** Sinks all the ships but one, several at a time. */
    Script sinkings(int spared) {
        List<Placement> fleet = fleet();
        return oneSided(
                start(names(2), List.of(fleet, fleet)),
                fleet.stream()
                        .filter(ship -> !ship.equals(fleet.get(spared)))
                        .flatMap(ship -> ship.cells().stream())
                        .toList());
    }

    /** Each ship is refused before it is placed. Shots then show that the refused ones left nothing behind. */
    Script placing(boolean sameFleets) {
        Script script = new Script(names(2));
        List<Placement> first = fleetAtTheEdges();
        List<Cell> refused = new ArrayList<>();
        for (int seat = 0; seat < 2; seat++) {
            List<Placement> fleet = seat == 0 || sameFleets ? first : fleetAtTheEdges();
            for (int ship = 0; ship < fleet.size(); ship++) {
                ShipType type = TYPES.get(ship);
                List<Placement> before = fleet.subList(0, ship);
                Placement outside = ship == 0
                        ? new Placement(type, offTheBoard(seat + (sameFleets ? 1 : 0)), Direction.DOWN)
                        : placement(type, each -> each.overhang() == 1 && !each.overlaps(before));
                script.place(seat, outside);
                refused.addAll(outside.cells());
                if (ship > 0) {
                    Placement across = placement(type, each -> each.overhang() == 0 && each.overlaps(before));
                    script.place(seat, across);
                    refused.addAll(across.cells());
                }
                script.place(seat, fleet.get(ship));
            }
        }
        if (sameFleets) {
            script.water().stream().filter(refused::contains).forEach(script::fire);
        }
        return script;
    }

    /** Both players fire at the same cells, which hold different things, and each is refused in every way. */
    Script turns() {
        Script script = start(names(2), List.of(fleet(), fleet()));
        script.status();
        for (int round = 0; round < 6; round++) {
            Cell shot = any(round % 3 == 2 ? script.water() : script.intact());
            for (int player = 0; player < 2; player++) {
                script.fire(shot);
                script.status();
            }
            for (Cell refused : List.of(shot, offTheBoard(round % 3))) {
                script.fire(refused);
                script.status();
            }
            script.fire(any(script.intact()));
        }
        return script;
    }

    /** A whole game, in which one player aims better than the rest and nobody else may win. */
    Script toTheEnd(int players, int winner) {
        List<String> names = names(players);
        Script script = start(names, Stream.generate(this::fleet).limit(players).toList());
        String favourite = names.get(winner);
        while (!script.isOver()) {
            boolean isFavourite = script.shooter().equals(favourite);
            boolean lastCell = script.intact().size() == 1;
            boolean hits = isFavourite || (!lastCell && random.nextInt(3) > 0);
            script.fire(any(hits ? script.intact() : script.water()));
            if (lastCell || random.nextInt(5) == 0) {
                script.status();
            }
        }
        script.fire(any(Placement.BOARD));
        script.status();
        return script;
    }

    /** Ships are sunk one after another, so that the salvos shrink well before the end. */
    Script salvos() {
        Script script = start(names(2), List.of(fleet(), fleet()));
        while (!script.isOver()) {
            List<Cell> called =
                    new ArrayList<>(script.intact().stream().limit(4).toList());
            called.addAll(shuffled(script.water()).subList(0, TYPES.size() - called.size()));
            script.salvo(shuffled(called));
            script.status();
        }
        return script;
    }

    private Script oneSided(Script script, List<Cell> shots) {
        List<Cell> elsewhere = shuffled(script.water());
        elsewhere.removeAll(shots);
        for (Cell shot : shuffled(shots)) {
            script.fire(shot);
            script.fire(elsewhere.remove(0));
        }
        return script;
    }

    private static Script start(List<String> names, List<List<Placement>> fleets) {
        Script script = new Script(names);
        for (int seat = 0; seat < fleets.size(); seat++) {
            for (Placement ship : fleets.get(seat)) {
                script.place(seat, ship);
            }
        }
        return script;
    }

    private List<Placement> fleet() {
        return fleet((ship, before) -> true);
    }

    /** The first two ships end on the last column and the last row, and the third touches one of them. */
    private List<Placement> fleetAtTheEdges() {
        return fleet((ship, before) -> switch (before.size()) {
            case 0 -> ship.ends().anyMatch(end -> end.column() == 10);
            case 1 -> ship.ends().anyMatch(end -> end.row() == 10);
            case 2 -> ship.ends().anyMatch(before.get(0).cells()::contains);
            default -> true;
        });
    }

    private List<Placement> fleet(BiPredicate<Placement, List<Placement>> wanted) {
        List<Placement> fleet = new ArrayList<>();
        for (ShipType type : TYPES) {
            fleet.add(
                    placement(type, ship -> ship.overhang() == 0 && !ship.overlaps(fleet) && wanted.test(ship, fleet)));
        }
        return fleet;
    }

    private Placement placement(ShipType type, Predicate<Placement> wanted) {
        return shuffled(Placement.all(type).toList()).stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    /** Past the right side, below the bottom, or above the top. */
    private Cell offTheBoard(int side) {
        int along = random.nextInt(10);
        return List.of(new Cell(10, along), new Cell(along, 10), new Cell(along, -1))
                .get(side);
    }

    private List<String> names(int players) {
        return shuffled(NAMES).subList(0, players);
    }

    private <T> T any(List<T> things) {
        return things.get(random.nextInt(things.size()));
    }

    private <T> List<T> shuffled(Collection<T> things) {
        List<T> shuffled = new ArrayList<>(things);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }
}
