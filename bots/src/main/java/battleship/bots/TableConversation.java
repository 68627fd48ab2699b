package battleship.bots;

import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.rules.presentation.Outcome;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Protocol 2: the bot hears the whole table, and chooses its target. */
final class TableConversation implements Conversation {
    private final ProcessBot bot;
    private final Seat seat;
    private final Set<Seat> partnersShown = EnumSet.noneOf(Seat.class);

    TableConversation(ProcessBot bot, Seat seat, View first) {
        this.bot = bot;
        this.seat = seat;
        bot.begin(first.rules());
        TableProtocol.table(first.setup(), seat).forEach(bot::tell);
        first.ownFleet().ifPresent(fleet -> bot.tell(TableProtocol.revealed(seat, fleet)));
    }

    @Override
    public void tell(List<Event> fresh, View view) {
        view.teamFleets().forEach((owner, fleet) -> {
            if (owner != seat && partnersShown.add(owner)) {
                bot.tell(TableProtocol.revealed(owner, fleet));
            }
        });
        fresh.forEach(event -> TableProtocol.lines(event).forEach(bot::tell));
        view.ending().ifPresent(ending -> {
            ending.fleets().forEach((owner, fleet) -> bot.tell(TableProtocol.revealed(owner, fleet)));
            bot.end(Outcome.of(view, seat));
        });
    }

    @Override
    public Move ask(View view) {
        if (view.phase() != Phase.BATTLE) {
            return new Move.Place(seat, bot.place());
        }
        List<TargetArea> choices = view.targetAreas(seat);
        if (!view.rules().weapons().isEmpty()) {
            return choices.get(0).target().isEmpty()
                    ? bot.shootOrUse(seat, view.stocks(seat))
                    : bot.fireOrUse(
                            TableProtocol.aim(choices),
                            view.stocks(seat),
                            text -> TableProtocol.readAimed(text, seat, view.setup()),
                            text -> TableProtocol.readAimedUse(text, seat, view.setup()));
        }
        if (choices.get(0).target().isEmpty()) {
            return new Move.Fire(
                    seat, Optional.empty(), bot.shoot(choices.get(0).volleySize()));
        }
        return bot.fire(TableProtocol.aim(choices), text -> TableProtocol.readAimed(text, seat, view.setup()));
    }
}
