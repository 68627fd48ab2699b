package battleship.bots;

import battleship.formats.input.BadInput;
import battleship.rules.Answers;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.History;
import battleship.rules.game.Phase;
import battleship.rules.game.Scoreboard;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Total;
import battleship.rules.game.View;
import battleship.solver.play.Computer;
import battleship.solver.play.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The bot's end of one game in protocol 2. It makes views of the host's lines, for a level to play from. */
final class TablePlayer {
    private final Setup setup;
    private final Seat you;
    private final Strategy strategy;
    private final Computer computer;
    private final List<Shot> shots = new ArrayList<>();
    private final List<Shot> unanswered = new ArrayList<>();
    private Map<Seat, Fleet> own = Map.of();
    private History events = History.EMPTY;

    TablePlayer(Setup setup, Seat you, Strategy strategy) {
        this.setup = setup;
        this.you = you;
        this.strategy = strategy;
        computer = new Computer(strategy, you);
        setup.owners().forEach(owner -> hear(new Event.Placed(events.size() + 1, owner)));
    }

    /** Gives the answer, if the line asks for one. */
    Optional<String> hear(Line line) {
        switch (line.word()) {
            case "place" -> {
                return Optional.of("fleet " + place());
            }
            case "shot" -> shot(line.rest());
            case "total" -> total(line.rest());
            case "used", "scan" -> hear(TableProtocol.readWeapon(line, events.size() + 1, setup));
            case "out" -> out(line.rest());
            default -> {
                return Optional.of(fire());
            }
        }
        return Optional.empty();
    }

    private void shot(String text) {
        Shot shot = TableProtocol.readShot(text, events.size() + 1, setup);
        for (Shot earlier : shots) {
            if (earlier.cell().equals(shot.cell()) && !Collections.disjoint(earlier.reached(), shot.reached())) {
                throw new BadInput("That fleet has already been fired on there.");
            }
        }
        shots.add(shot);
        if (setup.rules().answers() == Answers.TOTALS) {
            unanswered.add(shot);
        } else {
            hear(Event.Fired.of(List.of(shot)));
        }
    }

    private void total(String text) {
        if (unanswered.isEmpty()) {
            throw new BadInput("No volley is waiting for its total.");
        }
        hear(Event.Fired.of(List.of(new Total(List.copyOf(unanswered), TableProtocol.readTotal(text, setup)))));
        unanswered.clear();
    }

    /** How a player went out makes no difference to a level. */
    private void out(String text) {
        Seat seat = TableProtocol.readSeat(Line.of(text).word(), List.of(Seat.values()));
        hear(new Event.Left(events.size() + 1, seat, Exit.RESIGNED));
    }

    private void hear(Event event) {
        events = events.then(event);
    }

    private String place() {
        if (!setup.owners().contains(you)) {
            throw new BadInput("In this game the fleet is nobody's.");
        }
        Fleet fleet = strategy.place(setup.dock(you)).orElseThrow();
        own = Map.of(you, fleet);
        return Protocol.fleet(fleet);
    }

    String fire() {
        Scoreboard scoreboard = Scoreboard.retold(setup, events).withOrder(List.of(you));
        Optional<Seat> seat = Optional.of(you);
        View view = new View(events.size(), Phase.BATTLE, seat, seat, own, scoreboard, events, Optional.empty());
        List<TargetArea> choices = view.targetAreas(you);
        if (choices.isEmpty() || choices.stream().anyMatch(area -> area.volleySize() == 0)) {
            throw new BadInput("There is nothing left to fire at, or to fire with.");
        }
        return TableProtocol.aimed(computer.fire(view));
    }
}
