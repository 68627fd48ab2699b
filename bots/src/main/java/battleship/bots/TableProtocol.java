package battleship.bots;

import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Call;
import battleship.rules.game.Departure;
import battleship.rules.game.Hit;
import battleship.rules.game.Move;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.notation.CallNotation;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** How protocol 2 spells a table, and what happens at it. */
final class TableProtocol {
    /** Between ready and the name, from a bot that speaks it. */
    static final String MARK = "protocol=2";

    private static final String NOBODY = "nobody";
    private static final String SOMEONE = "someone";
    private static final String UNKNOWN = "unknown";

    private TableProtocol() {}

    /** The lines that follow those of the rules. */
    static List<String> table(Setup setup, Seat you) {
        List<String> lines = new ArrayList<>();
        if (setup.rules().contest() != Contest.BATTLE) {
            lines.add("option contest " + Json.word(setup.rules().contest()));
        }
        if (setup.seas() != Seas.SEPARATE) {
            lines.add("option seas " + Json.word(setup.seas()));
        }
        if (setup.attribution() != Attribution.NAMED) {
            lines.add("option hits " + Json.word(setup.attribution()));
        }
        lines.add("you " + word(you));
        for (Seat seat : setup.seats()) {
            lines.add("player " + word(seat) + " " + setup.name(seat));
        }
        for (Seat owner : setup.owners()) {
            lines.add("waters " + word(owner) + " "
                    + Protocol.LABELS.name(setup.waters(owner).corner()));
        }
        return lines;
    }

    /** An answer for each fleet that the shot reached, and then the hits whose owners are withheld. */
    static String shot(Shot shot) {
        List<Hit> anonymous =
                shot.hits().stream().filter(hit -> hit.owner().isEmpty()).toList();
        StringJoiner answers = new StringJoiner("; ");
        for (Seat owner : shot.reached()) {
            Answer answer = shot.answerFrom(owner);
            boolean isKnown = anonymous.isEmpty() || !answer.equals(Answer.MISS);
            answers.add(word(owner) + " " + (isKnown ? Protocol.answer(answer) : UNKNOWN));
        }
        anonymous.forEach(hit -> answers.add(SOMEONE + " " + Protocol.answer(hit.answer())));
        return "shot " + word(shot.seat()) + " " + Protocol.LABELS.name(shot.cell()) + " " + answers;
    }

    static Shot readShot(String text, int move, Setup setup) {
        Line shooter = Line.of(text);
        Line at = Line.of(shooter.rest());
        Cell cell = Protocol.readCells(at.word()).get(0);
        List<Seat> reached = new ArrayList<>();
        List<Hit> hits = new ArrayList<>();
        for (String part : at.rest().split(";", -1)) {
            Line said = Line.of(part);
            Optional<Seat> owner = Optional.of(said.word())
                    .filter(word -> !word.equals(SOMEONE))
                    .map(word -> readSeat(word, setup.owners()));
            owner.ifPresent(reached::add);
            if (!said.rest().equals(UNKNOWN) && !said.rest().equals("miss")) {
                // The notation knows a board, and not a chart, so it is given a cell that every board has.
                Call call = new CallNotation(setup.rules())
                        .call("A1 " + said.rest())
                        .orElseThrow();
                hits.add(new Hit(owner, call.answer()));
            }
        }
        if (!reached.stream().allMatch(owner -> setup.waters(owner).cells().contains(cell))) {
            throw new BadInput(at.word() + " is outside the waters of a fleet that answers.");
        }
        return new Shot(move, readSeat(shooter.word(), setup.seats()), Optional.empty(), cell, reached, hits);
    }

    static String out(Departure departure) {
        return "out " + word(departure.seat()) + " " + Json.word(departure.exit());
    }

    static String revealed(Seat owner, Fleet fleet) {
        return "revealed " + word(owner) + " " + Protocol.fleet(fleet);
    }

    /** Each opponent, with the size of a volley at them. */
    static String aim(List<TargetArea> choices) {
        return choices.stream()
                .map(area -> word(area.target().orElseThrow()) + ":" + area.volleySize())
                .collect(joining(" ", "aim ", ""));
    }

    static String aimed(Move.Fire fire) {
        return fire.target().map(target -> word(target) + " ").orElse("") + Protocol.cells(fire.cells());
    }

    /** Whether that seat may be fired at is for the rules to say. */
    static Move.Fire readAimed(String text, Seat shooter, Setup setup) {
        Line line = Line.of(text);
        return new Move.Fire(
                shooter, Optional.of(readSeat(line.word(), setup.seats())), Protocol.readCells(line.rest()));
    }

    static Seat readSeat(String word, List<Seat> among) {
        for (Seat seat : among) {
            if (word(seat).equals(word)) {
                return seat;
            }
        }
        throw new BadInput(Text.quote(word) + " is not a seat: "
                + among.stream().map(TableProtocol::word).collect(joining(", ")) + ".");
    }

    private static String word(Seat seat) {
        return seat == Seat.NOBODY ? NOBODY : Integer.toString(seat.index());
    }
}
