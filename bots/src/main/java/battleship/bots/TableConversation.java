package battleship.bots;

import battleship.rules.Seat;
import battleship.rules.game.Departure;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Protocol 2: the bot hears the whole table, and chooses its target. */
final class TableConversation implements Conversation {
    private final ProcessBot bot;
    private final Seat seat;
    private final Set<Seat> partnersShown = EnumSet.noneOf(Seat.class);
    private boolean begun;
    private int shotsHeard;
    private int departuresHeard;

    TableConversation(ProcessBot bot, Seat seat) {
        this.bot = bot;
        this.seat = seat;
    }

    @Override
    public void tell(View view) {
        if (!begun) {
            begun = true;
            bot.begin(view.rules());
            TableProtocol.table(view.setup(), seat).forEach(bot::tell);
            view.ownFleet().ifPresent(fleet -> bot.tell(TableProtocol.revealed(seat, fleet)));
        }
        view.teamFleets().forEach((owner, fleet) -> {
            if (owner != seat && partnersShown.add(owner)) {
                bot.tell(TableProtocol.revealed(owner, fleet));
            }
        });
        for (Shot shot : view.shots().subList(shotsHeard, view.shots().size())) {
            shotsHeard++;
            tellDeparturesBefore(shot.move(), view);
            bot.tell(TableProtocol.shot(shot));
            shot.total()
                    .flatMap(whole -> shot.announced())
                    .ifPresent(total -> bot.tell(TableProtocol.total(shot.seat(), total)));
        }
        tellDeparturesBefore(Integer.MAX_VALUE, view);
        view.ending().ifPresent(ending -> {
            ending.fleets().forEach((owner, fleet) -> bot.tell(TableProtocol.revealed(owner, fleet)));
            bot.end(Conversation.outcome(view, seat));
        });
    }

    @Override
    public Move ask(View view) {
        if (view.phase() != Phase.BATTLE) {
            return new Move.Place(seat, bot.place());
        }
        List<TargetArea> choices = view.targetAreas(seat);
        if (choices.get(0).target().isEmpty()) {
            return new Move.Fire(
                    seat, Optional.empty(), bot.shoot(choices.get(0).volleySize()));
        }
        return bot.fire(TableProtocol.aim(choices), text -> TableProtocol.readAimed(text, seat, view.setup()));
    }

    private void tellDeparturesBefore(int move, View view) {
        List<Departure> departures = view.departures();
        while (departuresHeard < departures.size()
                && departures.get(departuresHeard).move() < move) {
            bot.tell(TableProtocol.out(departures.get(departuresHeard++)));
        }
    }
}
