package battleship.bots;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Ending;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.table.Agent;
import java.util.List;
import java.util.Optional;

/** A bot in one seat of one game for two. It has been greeted. If it breaks the protocol, its seat forfeits. */
public final class BotAgent implements Agent {
    private final Bot bot;
    private Optional<Forfeit> forfeit = Optional.empty();
    private boolean begun;
    private int shotsHeard;
    private long shootingNanos;

    public BotAgent(Bot bot) {
        this.bot = bot;
    }

    public Optional<Forfeit> forfeit() {
        return forfeit;
    }

    /** The time that it has taken to choose its shots. */
    public long shootingNanos() {
        return shootingNanos;
    }

    @Override
    public void ask(View view, Reply reply) {
        talk(() -> {
            if (!begun) {
                begun = true;
                bot.begin(view.rules());
                tellShots(view);
            }
            reply.play(move(view)).ifPresent(refusal -> {
                throw Forfeit.illegal(bot, refusal);
            });
        });
        if (forfeit.isPresent()) {
            reply.play(new Move.Resign(seat(view), Exit.FORFEITED));
        }
    }

    @Override
    public void see(View view) {
        if (begun) {
            talk(() -> {
                tellShots(view);
                view.ending().ifPresent(ending -> tellEnd(ending, seat(view)));
            });
        }
    }

    private Move move(View view) {
        if (view.phase() != Phase.BATTLE) {
            return new Move.Place(seat(view), bot.place());
        }
        TargetArea opponent = view.targetAreas(seat(view)).get(0);
        long start = System.nanoTime();
        List<Cell> volley = bot.shoot(opponent.volleySize());
        shootingNanos += System.nanoTime() - start;
        return new Move.Fire(seat(view), opponent.target(), volley);
    }

    private void tellShots(View view) {
        for (List<Shot> shots = view.shots(); shotsHeard < shots.size(); shotsHeard++) {
            Shot shot = shots.get(shotsHeard);
            if (shot.seat() == seat(view)) {
                bot.result(shot.cell(), shot.answer());
            } else {
                bot.incoming(shot.cell(), shot.answer());
            }
        }
    }

    private void tellEnd(Ending ending, Seat seat) {
        ending.fleets().forEach((owner, fleet) -> {
            if (owner != seat) {
                bot.reveal(fleet);
            }
        });
        bot.end(ending.winner()
                .map(winner -> winner == seat ? Bot.Outcome.WIN : Bot.Outcome.LOSS)
                .orElse(Bot.Outcome.DRAW));
    }

    /** A bot that has forfeited is told nothing more. */
    private void talk(Runnable conversation) {
        try {
            if (forfeit.isEmpty()) {
                conversation.run();
            }
        } catch (Forfeit broken) {
            forfeit = Optional.of(broken);
        }
    }

    private static Seat seat(View view) {
        return view.you().orElseThrow();
    }
}
