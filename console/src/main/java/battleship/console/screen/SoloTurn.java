package battleship.console.screen;

import static java.util.Objects.requireNonNull;

import battleship.console.draw.Display;
import battleship.console.draw.Layout;
import battleship.console.solo.BoardPrinter;
import battleship.console.solo.Debug;
import battleship.console.solo.Square;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Layers;
import battleship.rules.game.Move;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.notation.CellNotation;
import battleship.rules.notation.RuleBook;
import battleship.rules.port.Port;
import battleship.rules.presentation.Outcome;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The solo board and its prompt. Each turn clears the screen, so a message is part of the next page. */
record SoloTurn(Port port, Notebook notebook, Debug debug, List<Message> message) implements SoloQuestion {
    @Override
    public void draw(Display display) {
        display.lineByLine();
        display.clear();
        display.print(board(debug));
        message.forEach(display::say);
    }

    @Override
    public Message prompt() {
        return Message.of("solo.prompt");
    }

    @Override
    public Commands commands() {
        return SoloQuestion.super
                .commands()
                .with(
                        Command.HINT,
                        () -> hinting(port.hint(Seat.FIRST).map(notebook::hinted), port.viewFor(Seat.FIRST)));
    }

    @Override
    public Screen answer(String line) {

        return play(CellNotation.of(port.publicView().setup())
                .cell(line)
                .map(cell -> new Move.Fire(Seat.FIRST, Optional.empty(), List.of(cell))));
    }

    @Override
    public Screen resign() {
        return play(Verdict.accept(Move.Resign.by(Seat.FIRST)));
    }

    @Override
    public Screen saying(List<Message> paragraphs) {
        return new SoloTurn(port, notebook, debug, paragraphs);
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("solo.help"), Message.of("solo.legend"));
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(port.publicView().setup());
    }

    private Screen play(Verdict<Move> move) {
        return orAgain(move.then(port::send).map(view -> Stage.in(view).inSolo(this)));
    }

    Screen end() {
        Map<Outcome, List<String>> lastWords = Map.of(
                Outcome.WIN, Banner.saying(Message.of("solo.you-win").text()),
                Outcome.LOSS, Layout.wrap(Message.of("solo.resigned")));
        List<String> words = requireNonNull(lastWords.get(Outcome.of(port.publicView(), Seat.FIRST)));
        return new Farewell(display -> {
            display.clear();
            display.print(board(Debug.ON));
            display.print(words);
        });
    }

    /** The squares hold the whole truth, and the printer decides what shows. */
    private List<String> board(Debug showing) {
        View truth = port.viewFor(Seat.NOBODY);
        Fleet fleet = truth.ownFleet().orElseThrow();
        Layers<Square.State> states = Layers.on(Square.State.UNTRIED)
                .cover(Cells.of(truth.shots().stream().map(Shot::cell).toList()), Square.State.HIT);
        List<List<Square>> rows = truth.setup().chart().rows().stream()
                .map(row -> row.stream()
                        .map(cell -> square(fleet, cell, states.at(cell)))
                        .toList())
                .toList();
        return BoardPrinter.drawBoard(rows, showing);
    }

    private static Square square(Fleet fleet, Cell cell, Square.State state) {
        return fleet.shipAt(cell)
                .map(ship -> new Square(Square.Type.of(ship), fleet.ships().indexOf(ship) + 1, state))
                .orElse(new Square(Square.Type.EMPTY, 0, state));
    }
}
