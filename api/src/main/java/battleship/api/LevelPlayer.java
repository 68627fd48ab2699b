package battleship.api;

import battleship.rules.Fleet;
import battleship.rules.game.Move;
import battleship.rules.placing.Dock;
import battleship.solver.play.Computer;
import battleship.solver.play.Strategy;
import org.jspecify.annotations.Nullable;

/** A level, which may be shown views of any games in any order. */
final class LevelPlayer implements Player {
    private final Strategy strategy;
    private @Nullable Following following;

    /** A computer keeps up with one game, and only forwards. */
    private record Following(Computer computer, battleship.rules.game.View last) {
        boolean leadsTo(battleship.rules.game.View view) {
            int known = last.events().size();
            return view.you().equals(last.you())
                    && view.setup().equals(last.setup())
                    && view.events().size() > known
                    && view.events().subList(0, known).equals(last.events());
        }
    }

    LevelPlayer(Strategy strategy) {
        this.strategy = strategy;
    }

    @Override
    public Fleet place(View view) {
        return strategy.place(Dock.empty(view.rules())).orElseThrow();
    }

    @Override
    public Volley fire(View view) {
        if (view.targets().isEmpty()) {
            throw new IllegalArgumentException("It is not this view's turn to fire.");
        }
        Move.Fire fire = computer(view).fire(view.told);
        return Volley.of(fire, fire.target().orElse(view.targets().get(0)));
    }

    @Override
    public void gameOver(View view) {
        computer(view).learnFrom(view.told);
    }

    private Computer computer(View view) {
        Computer computer = following != null && following.leadsTo(view.told)
                ? following.computer
                : new Computer(strategy, view.you().orElseThrow());
        following = new Following(computer, view.told);
        return computer;
    }
}
