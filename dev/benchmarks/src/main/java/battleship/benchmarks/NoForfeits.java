package battleship.benchmarks;

import battleship.arena.Plan;
import battleship.bots.Forfeit;
import java.util.Optional;
import java.util.function.Consumer;

/** Watches a run in silence, and stops it at a forfeit, which would spoil the measurement. */
record NoForfeits(Optional<Consumer<String>> transcript) implements Plan.Observer {
    @Override
    public void played() {}

    @Override
    public void forfeited(long game, String bot, Forfeit.Account account) {
        throw new IllegalStateException(account.full());
    }
}
