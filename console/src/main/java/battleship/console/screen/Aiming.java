package battleship.console.screen;

import static java.util.stream.Collectors.joining;

import battleship.console.draw.Display;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Front;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.notation.VolleyNotation;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A player chooses where to fire. */
record Aiming(Match match, Seat seat, View view) implements SeatQuestion {
    @Override
    public void draw(Display display) {
        display.clear();
        Pages.position(view, seat, display);
        Pages.notices(match.port(), display);
        display.aim(seat);
        display.tip(Message.of("aiming.tip").with("example", example()));
    }

    @Override
    public Message prompt() {
        return Message.of("aiming.prompt")
                .with("player", player())
                .with("count", view.fronts(seat).get(0).volleySize());
    }

    @Override
    public Commands commands() {
        return SeatQuestion.super
                .commands()
                .with(Command.BOARD, () -> match.turnOf(seat))
                .with(Command.HINT, () -> hinting(match.port(), seat));
    }

    @Override
    public Screen fire(Move.Fire volley) {
        return orAgain(view.worthFiring(volley).then(match::play));
    }

    @Override
    public Screen answer(String line) {
        return orAgain(new VolleyNotation(view, seat).fire(line).then(match::play));
    }

    @Override
    public List<Message> help() {
        return List.of(
                Message.of("aiming.help").with("example", example()),
                Message.of("aiming.help-target"),
                Message.of("aiming.help-commands"));
    }

    /** The simplest turn that the rules accept: it names an opponent only where they ask for one. */
    private String example() {
        Front front = view.fronts(seat).get(0);
        List<Cell> cells = front.open().stream().limit(front.volleySize()).toList();
        Move.Fire volley = view.worthFiring(new Move.Fire(seat, Optional.empty(), cells))
                .value()
                .orElseGet(() -> new Move.Fire(seat, front.target(), cells));
        return Stream.concat(
                        volley.target().map(opponent -> "@" + opponent.number()).stream(),
                        cells.stream().map(view.rules().labels()::name))
                .collect(joining(" "));
    }
}
