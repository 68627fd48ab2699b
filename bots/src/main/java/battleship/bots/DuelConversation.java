package battleship.bots;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.Ending;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Protocol 1: a game with one fleet to fire at. */
final class DuelConversation implements Conversation {
    private final Bot bot;
    private final Seat seat;
    /** The seat's shots from before this bot took it over. */
    private final Map<Cell, Answer> inherited = new HashMap<>();

    private boolean begun;
    private int shotsHeard;

    DuelConversation(Bot bot, Seat seat) {
        this.bot = bot;
        this.seat = seat;
    }

    @Override
    public void tell(View view) {
        if (!begun) {
            begun = true;
            begin(view);
        }
        for (Shot shot : view.shots().subList(shotsHeard, view.shots().size())) {
            shotsHeard++;
            if (shot.seat() == seat) {
                bot.result(shot.cell(), shot.answer());
            } else {
                bot.incoming(shot.cell(), shot.answer());
            }
        }
        view.ending().ifPresent(this::end);
    }

    @Override
    public Move ask(View view) {
        if (view.phase() != Phase.BATTLE) {
            return new Move.Place(seat, bot.place());
        }
        TargetArea opponent = view.targetAreas(seat).get(0);
        return new Move.Fire(seat, opponent.target(), volley(opponent.volleySize()));
    }

    private void begin(View view) {
        bot.begin(view.rules());
        if (view.ownFleet().isPresent()) {
            // The seat keeps its fleet, but a bot may count on having placed one before it hears of a shot.
            bot.place();
        }
        view.shots().stream()
                .filter(shot -> shot.seat() == seat)
                .forEach(shot -> inherited.put(shot.cell(), shot.answer()));
    }

    /** A bot may remember only the cells that it has named itself, so it is forgiven each inherited shot once. */
    private List<Cell> volley(int shots) {
        List<Cell> volley = new ArrayList<>();
        int forgivable;
        do {
            forgivable = inherited.size();
            for (Cell cell : bot.shoot(shots - volley.size())) {
                Answer known = inherited.remove(cell);
                if (known == null) {
                    volley.add(cell);
                } else {
                    // No ship sinks twice.
                    bot.result(cell, known.result() == Result.SUNK ? Answer.HIT : known);
                }
            }
        } while (inherited.size() < forgivable && volley.size() < shots);
        return volley;
    }

    private void end(Ending ending) {
        ending.fleets().forEach((owner, fleet) -> {
            if (owner != seat) {
                bot.reveal(fleet);
            }
        });
        bot.end(Conversation.outcome(ending, seat));
    }
}
