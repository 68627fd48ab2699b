package battleship.rules.presentation;

import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Hit;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.util.stream.Stream;

/** A sentence for each ship that goes down. */
public final class Sinkings {
    private Sinkings() {}

    public static Stream<Message> in(Event event, Setup setup) {
        return event.announcements().stream()
                .flatMap(said -> said.hits().stream())
                .filter(hit -> hit.answer().result() == Result.SUNK)
                .map(hit -> hit.answer()
                        .ship()
                        .map(ship -> named(ship, hit, setup.displayName(event.seat()), setup))
                        .orElseGet(() -> unnamed(hit, setup.displayName(event.seat()), setup)));
    }

    private static Message unnamed(Hit hit, Message shooter, Setup setup) {
        return hit.owner()
                .flatMap(Seat::player)
                .map(owner ->
                        Message.of("news.sank-unnamed").with("player", shooter).with("owner", setup.shortName(owner)))
                .orElseGet(() -> Message.of("news.sank-a-ship").with("player", shooter));
    }

    private static Message named(String ship, Hit hit, Message shooter, Setup setup) {
        return hit.owner()
                .map(owner -> owner.player()
                        .map(player -> Message.of("news.sank")
                                .with("player", shooter)
                                .with("owner", setup.shortName(player))
                                .with("ship", ship))
                        .orElseGet(() -> Message.of("news.sank-hidden")
                                .with("player", shooter)
                                .with("ship", ship)))
                .orElseGet(() -> Message.of("news.sank-anonymous")
                        .with("player", shooter)
                        .with("ship", ship));
    }
}
