package battleship.console.screen;

import static java.util.stream.Collectors.joining;

import battleship.console.draw.Display;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.Move;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.rules.notation.VolleyNotation;
import battleship.rules.notation.WeaponNotation;
import battleship.rules.presentation.UseWords;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A player chooses where to fire. */
record Aiming(GameScreens screens, Seat seat, View view) implements SeatQuestion {
    @Override
    public void draw(Display display) {
        display.clear();
        ScreenParts.position(screens.scene(view, display), seat, display);
        ScreenParts.notices(screens.port(), display);
        display.aim(seat);
        display.tip(Message.of("aiming.tip").with("example", example()));
        weaponTip().forEach(display::tip);
        Pencilling.help(view).forEach(display::tip);
    }

    @Override
    public Message prompt() {
        return Message.of("aiming.prompt")
                .with("player", calling())
                .with("count", view.targetAreas(seat).get(0).volleySize());
    }

    @Override
    public Commands commands() {
        return SeatQuestion.super
                .commands()
                .with(Command.BOARD, () -> screens.turnOf(seat))
                .with(
                        Command.HINT,
                        () -> hinting(
                                screens.port().hint(seat).map(screens.host().notebook()::hinted), view));
    }

    @Override
    public Screen fire(Move.Fire volley) {
        return orAgain(view.worthFiring(volley).then(screens::play));
    }

    @Override
    public Screen answer(String line) {
        return new WeaponNotation(view.setup())
                .weapon(line)
                .map(this::explaining)
                .orElseGet(() -> turn(line));
    }

    private Screen explaining(Weapon weapon) {
        return orAgain(view.scoreboard()
                .ready(seat, weapon)
                .map(stock -> showing(display -> display.weapon(weapon, example(weapon)))));
    }

    private Screen turn(String line) {
        return orAgain(Pencilling.typed(line, view, seat)
                .map(marks -> marks.map(this::pencil))
                .orElseGet(() -> new VolleyNotation(view, seat).fire(line).then(screens::play)));
    }

    @Override
    public Screen pencil(Pencilling marks) {
        return new Aiming(screens.with(marks, seat), seat, view);
    }

    @Override
    public List<Message> help() {
        return Stream.concat(
                        Stream.of(
                                Message.of("aiming.help").with("example", example()),
                                Message.of("aiming.help-target"),
                                Message.of("aiming.help-commands")),
                        Stream.concat(weaponTip(), Pencilling.help(view)))
                .toList();
    }

    private Stream<Message> weaponTip() {
        return view.stocks(seat).stream()
                .filter(stock -> stock.left() > 0)
                .findFirst()
                .map(stock -> Message.of("aiming.weapon-tip").with("example", example(stock.weapon())))
                .stream();
    }

    /** Through the middle of the board. */
    private Message example(Weapon weapon) {
        Board board = view.rules().board();
        Cell middle = new Cell((board.columns() - 1) / 2, (board.rows() - 1) / 2);
        Use use = Use.through(weapon, middle, Direction.RIGHT, board.cells());
        return Message.verbatim(
                typed(simplest(), Stream.of(UseWords.of(use, view.rules()).text())));
    }

    private String example() {
        Move.Fire volley = simplest();
        return typed(volley, volley.cells().stream().map(view.rules().cellNames()::name));
    }

    /** The simplest turn that the rules accept: it names an opponent only where they ask for one. */
    private Move.Fire simplest() {
        TargetArea area = view.targetAreas(seat).get(0);
        List<Cell> cells = area.open().stream().limit(area.volleySize()).toList();
        return view.worthFiring(new Move.Fire(seat, Optional.empty(), cells))
                .value()
                .orElseGet(() -> new Move.Fire(seat, area.target(), cells));
    }

    private static String typed(Move.Fire turn, Stream<String> words) {
        return Stream.concat(turn.target().map(opponent -> "@" + opponent.number()).stream(), words)
                .collect(joining(" "));
    }
}
