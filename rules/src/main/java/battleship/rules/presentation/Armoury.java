package battleship.rules.presentation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import battleship.rules.Seat;
import battleship.rules.game.Stock;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The weapons that can still be used, in words to stand under a fleet's board. */
final class Armoury {
    private Armoury() {}

    /** The weapons that one ship or one hunter holds. */
    record Rack(Message holder, List<Message> stocks) {
        Message inALine() {
            return Message.of("weapons.held").with("holder", holder).with("stocks", stocks);
        }

        Stream<Message> inAColumn() {
            return Stream.concat(Stream.of(new Rack(holder, List.of()).inALine()), stocks.stream());
        }
    }

    /** Under the fleet that nobody owns, the holders are its hunters. Only those who play on have any. */
    static Stream<Rack> under(Seat owner, View view, Names names, Function<Stock, Message> holder) {
        List<Seat> armed = view.ending().map(over -> List.<Seat>of()).orElseGet(view::playing);
        return owner.player()
                .map(player -> racks(stocks(view, armed).getOrDefault(player, List.of()), holder))
                .orElseGet(() -> armed.stream()
                        .sorted()
                        .flatMap(hunter -> racks(view.stocks(hunter), stock -> names.brief(hunter))));
    }

    private static Map<Seat, List<Stock>> stocks(View view, List<Seat> armed) {
        return armed.stream().collect(toMap(Function.identity(), view::stocks));
    }

    static Message carrier(Stock stock) {
        return stock.weapon()
                .ship()
                .map(name -> Message.of("name.ship").with("ship", name))
                .orElse(Message.of("weapons.title"));
    }

    private static Stream<Rack> racks(List<Stock> stocks, Function<Stock, Message> holder) {
        Map<Message, List<Message>> held = stocks.stream()
                .filter(stock -> stock.left() > 0)
                .collect(groupingBy(holder, LinkedHashMap::new, mapping(Armoury::counted, toList())));
        return held.entrySet().stream().map(rack -> new Rack(rack.getKey(), rack.getValue()));
    }

    private static Message counted(Stock stock) {
        return Message.of("weapons.stock").with("weapon", stock.weapon().name()).with("left", stock.left());
    }
}
