package battleship.bots;

import battleship.rules.game.Event;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.solver.play.Computer;
import java.util.List;

/** A level at a table that needs protocol 2. It reads the views itself. */
record LevelConversation(Computer computer) implements Conversation {
    @Override
    public void tell(List<Event> fresh, View view) {
        view.ending().ifPresent(over -> computer.learnFrom(view));
    }

    @Override
    public Move ask(View view) {
        return computer.move(view).orElseThrow();
    }
}
