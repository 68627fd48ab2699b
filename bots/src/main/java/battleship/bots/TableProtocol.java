package battleship.bots;

import static battleship.bots.Protocol.UNKNOWN;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Event;
import battleship.rules.game.Hit;
import battleship.rules.game.Move;
import battleship.rules.game.Scan;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Total;
import battleship.rules.game.Use;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** How protocol 2 spells a table, and what happens at it. */
final class TableProtocol {
    /** Between ready and the name, from a bot that speaks it. */
    static final String MARK = "protocol=2";

    private static final String NOBODY = "nobody";
    private static final String SOMEONE = "someone";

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
        if (!setup.teams().partnerships().isEmpty()) {
            lines.add("option teams " + setup.teams().all().size());
        }
        lines.add("you " + word(you));
        for (Seat seat : setup.seats()) {
            lines.add("player " + word(seat) + " " + setup.name(seat));
        }
        // A bot that knows no teams takes any other waters for an opponent's.
        for (Seat owner : setup.owners().stream()
                .filter(not(setup.teams().partnersOf(you)::contains))
                .toList()) {
            lines.add("waters " + word(owner) + " "
                    + Protocol.LABELS.name(setup.waters(owner).corner()));
        }
        return lines;
    }

    /** What a bot hears of an event. The seats and the fleets are told once, with the table. */
    static List<String> lines(Event event) {
        return event.match(
                joined -> List.of(),
                placed -> List.of(),
                TableProtocol::lines,
                left -> List.of("out " + word(left.seat()) + " " + Json.word(left.exit())));
    }

    private static List<String> lines(Event.Fired fired) {
        List<String> lines = new ArrayList<>();
        if (fired.use().isPresent()) {
            String between = word(fired.seat()) + " " + word(fired.reached().get(0)) + " ";
            lines.add("used " + between + WeaponProtocol.use(fired.use().get()));
            fired.scan().ifPresent(scan -> lines.add("scan " + between + new Clue(scan).text(Protocol.LABELS)));
        }
        fired.announcements().forEach(said -> lines(said).forEach(lines::add));
        return lines;
    }

    /** A used or a scan line, as an event with no shots. */
    static Event.Fired readWeapon(Line line, int move, Setup setup) {
        Line shooter = Line.of(line.rest());
        Line owner = Line.of(shooter.rest());
        Seat seat = readSeat(shooter.word(), setup.seats());
        Seat target = readSeat(owner.word(), setup.owners());
        if (line.word().equals("used")) {
            Use use = WeaponProtocol.readUse(owner.rest(), setup.rules());
            return new Event.Fired(move, seat, target.player(), List.of(), Optional.of(use), Optional.empty());
        }
        Scan heard = ShotLogFile.clue(owner.rest(), setup.rules())
                .scan()
                .orElseThrow(() -> new BadInput("A scan ends with contact or clear."));
        Optional<Scan> scan = Optional.of(new Scan(target, heard.cells(), heard.echo()));
        return new Event.Fired(move, seat, target.player(), List.of(), Optional.empty(), scan);
    }

    private static Stream<String> lines(Announcement said) {
        return said.match(
                shot -> Stream.of(shot(shot, true)),
                total -> Stream.concat(total.shots().stream().map(shot -> shot(shot, false)), Stream.of(total(total))));
    }

    /** An answer for each fleet that the shot reached, and then the hits whose owners are withheld. */
    private static String shot(Shot shot, boolean isAnswered) {
        List<Hit> anonymous =
                shot.hits().stream().filter(hit -> hit.owner().isEmpty()).toList();
        StringJoiner answers = new StringJoiner("; ");
        for (Seat owner : shot.reached()) {
            Answer answer = shot.answerFrom(owner);
            boolean isKnown = isAnswered && (anonymous.isEmpty() || !answer.equals(Answer.MISS));
            answers.add(word(owner) + " " + (isKnown ? Protocol.answer(answer) : UNKNOWN));
        }
        anonymous.forEach(hit -> answers.add(SOMEONE + " " + Protocol.answer(hit.answer())));
        return "shot " + word(shot.seat()) + " " + Protocol.LABELS.name(shot.cell()) + " " + answers;
    }

    /** Follows a volley's shots, where the rules give only totals: an answer for each hit, in no telling order. */
    private static String total(Total total) {
        return total.hits().stream()
                .map(hit -> hit.owner().map(TableProtocol::word).orElse(SOMEONE) + " " + Protocol.answer(hit.answer()))
                .collect(joining("; ", "total " + word(total.shots().get(0).seat()) + " ", ""))
                .strip();
    }

    static List<Hit> readTotal(String text, Setup setup) {
        String hits = Line.of(text).rest();
        return hits.isEmpty()
                ? List.of()
                : Arrays.stream(hits.split(";", -1))
                        .map(Line::of)
                        .map(said -> hit(said, setup))
                        .toList();
    }

    private static Hit hit(Line said, Setup setup) {
        // The notation knows a board, and not a chart, so it is given a cell that every board has.
        Clue clue = ShotLogFile.clue("A1 " + said.rest(), setup.rules());
        return new Hit(owner(said, setup), clue.answer());
    }

    private static Optional<Seat> owner(Line said, Setup setup) {
        return said.word().equals(SOMEONE) ? Optional.empty() : Optional.of(readSeat(said.word(), setup.owners()));
    }

    static Shot readShot(String text, int move, Setup setup) {
        Line shooter = Line.of(text);
        Line at = Line.of(shooter.rest());
        Cell cell = Protocol.readCells(at.word()).get(0);
        List<Seat> reached = new ArrayList<>();
        List<Hit> hits = new ArrayList<>();
        for (String part : at.rest().split(";", -1)) {
            Line said = Line.of(part);
            owner(said, setup).ifPresent(reached::add);
            if (!said.rest().equals(UNKNOWN) && !said.rest().equals("miss")) {
                hits.add(hit(said, setup));
            }
        }
        if (!reached.stream().allMatch(owner -> setup.waters(owner).cells().contains(cell))) {
            throw new BadInput(at.word() + " is outside the waters of a fleet that answers.");
        }
        return new Shot(move, readSeat(shooter.word(), setup.seats()), Optional.empty(), cell, reached, hits);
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

    /** A bot's whole answer. */
    static String aimed(Move.Fire fire) {
        String target = fire.target().map(seat -> word(seat) + " ").orElse("");
        return fire.use()
                .map(use -> "use " + target + WeaponProtocol.use(use))
                .orElseGet(() -> "fire " + target + Protocol.cells(fire.cells()));
    }

    /** Whether that seat may be fired at is for the rules to say. */
    static Move.Fire readAimed(String text, Seat shooter, Setup setup) {
        Line line = Line.of(text);
        return new Move.Fire(
                shooter, Optional.of(readSeat(line.word(), setup.seats())), Protocol.readCells(line.rest()));
    }

    static Move.Fire readAimedUse(String text, Seat shooter, Setup setup) {
        Line line = Line.of(text);
        return new Move.Fire(
                shooter,
                Optional.of(readSeat(line.word(), setup.seats())),
                WeaponProtocol.readUse(line.rest(), setup.rules()));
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
