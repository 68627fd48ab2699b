package battleship.console.screen;

import static java.util.stream.Collectors.joining;

import battleship.console.draw.Display;
import battleship.rules.Seat;
import battleship.rules.game.Front;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.notation.VolleyNotation;
import battleship.rules.text.Text;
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
        display.tip("Type a turn such as " + example() + ". Or: hint, board, help, rules, resign, quit.");
    }

    @Override
    public String prompt() {
        return player() + ", fire " + Text.count(view.fronts(seat).get(0).volleySize(), "shot") + ":";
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
    public List<String> help() {
        return List.of(
                "Type the cells to fire at on one line, such as " + example() + ".",
                "Where you have a choice of opponents, put a name or an @number first.",
                "board draws the boards again, with your own fleet. hint shows the odds, unless another person is playing.");
    }

    private String example() {
        List<Front> fronts = view.fronts(seat);
        Front first = fronts.get(0);
        Optional<String> target = fronts.stream()
                .skip(1)
                .findAny()
                .flatMap(choice -> first.target())
                .map(opponent -> "@" + opponent.number());
        return Stream.concat(
                        target.stream(),
                        first.open().stream()
                                .limit(first.volleySize())
                                .map(view.rules().labels()::name))
                .collect(joining(" "));
    }
}
