package battleship.api;

import battleship.rules.RefusedException;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.table.Agent;

/** A program's player in a seat. */
record PlayerAgent(Player player) implements Agent {
    @Override
    public void ask(battleship.rules.game.View told, Reply reply) {
        View view = new View(told);
        Seat seat = view.you().orElseThrow();
        Move move =
                view.turn().isPresent() ? player.fire(view).firedBy(seat) : new Move.Place(seat, player.place(view));
        reply.play(move).ifPresent(refusal -> {
            throw new RefusedException(refusal);
        });
    }

    @Override
    public void see(battleship.rules.game.View told) {
        if (told.phase() == Phase.OVER) {
            player.gameOver(new View(told));
        }
    }
}
