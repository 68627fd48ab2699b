package battleship.bots;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Clue;
import battleship.rules.game.Ending;
import battleship.rules.game.Event;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.rules.presentation.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Protocol 1: a game with one fleet to fire at. */
final class DuelConversation implements Conversation {
    private final Bot bot;
    private final Seat seat;
    /** The seat's shots from before this bot took it over. */
    private final Map<Cell, Clue> inherited = new HashMap<>();

    DuelConversation(Bot bot, Seat seat, View first) {
        this.bot = bot;
        this.seat = seat;
        begin(first);
    }

    @Override
    public void tell(List<Event> fresh, View view) {
        fresh.forEach(event -> event.turn().ifPresent(this::tell));
        view.ending().ifPresent(ending -> end(ending, view));
    }

    @Override
    public Move ask(View view) {
        if (view.phase() != Phase.BATTLE) {
            return new Move.Place(seat, bot.place());
        }
        TargetArea opponent = view.targetAreas(seat).get(0);
        if (view.rules().weapons().isEmpty()) {
            return new Move.Fire(seat, opponent.target(), volley(opponent.volleySize()));
        }
        Move.Fire fire;
        do {
            fire = bot.shootOrUse(seat, view.stocks(seat));
        } while (fire.use().isEmpty()
                && fire.cells().size() == 1
                && forgives(fire.cells().get(0)));
        return fire.at(opponent.target());
    }

    private void begin(View view) {
        bot.begin(view.rules());
        if (view.ownFleet().isPresent()) {
            // The seat keeps its fleet, but a bot may count on having placed one before it hears of a shot.
            bot.place();
        }
        view.events().stream()
                .filter(event -> event.seat() == seat)
                .flatMap(event -> event.announcements().stream())
                .map(DuelConversation::clue)
                .forEach(clue -> clue.cells().forEach(cell -> inherited.put(cell, clue)));
    }

    private void tell(Event.Fired turn) {
        turn.use().ifPresent(turn.seat() == seat ? bot::used : bot::incoming);
        turn.scan().ifPresent(scan -> tell(new Clue(scan), turn.seat()));
        turn.announcements().forEach(said -> tell(clue(said), turn.seat()));
    }

    private void tell(Clue clue, Seat shooter) {
        if (shooter == seat) {
            bot.answered(clue);
        } else {
            bot.incoming(clue);
        }
    }

    /** What the one fleet that a shot can reach said after it. */
    private static Clue clue(Announcement said) {
        return said.clueAbout(said.reached().get(0));
    }

    private List<Cell> volley(int shots) {
        List<Cell> volley = new ArrayList<>();
        int forgivable;
        do {
            forgivable = inherited.size();
            for (Cell cell : bot.shoot(shots - volley.size())) {
                if (!forgives(cell)) {
                    volley.add(cell);
                }
            }
        } while (inherited.size() < forgivable && volley.size() < shots);
        return volley;
    }

    /** A bot may remember only the cells that it has named itself, so it is forgiven each inherited shot once. */
    private boolean forgives(Cell cell) {
        Clue known = inherited.remove(cell);
        if (known != null && known.cells().size() == 1) {
            // No ship sinks twice.
            bot.result(cell, known.sinkings().isEmpty() ? known.answer() : Answer.HIT);
        }
        return known != null;
    }

    private void end(Ending ending, View view) {
        ending.fleets().forEach((owner, fleet) -> {
            if (owner != seat) {
                bot.reveal(fleet);
            }
        });
        bot.end(Outcome.of(view, seat));
    }
}
