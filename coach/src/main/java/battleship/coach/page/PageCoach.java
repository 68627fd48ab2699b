package battleship.coach.page;

import battleship.coach.Coach;
import battleship.coach.mistakes.OwnGame;
import battleship.coach.mistakes.OwnGames;
import battleship.coach.progress.ProgressLog;
import battleship.coach.progress.Store;
import battleship.coach.proof.Codes;
import battleship.coach.proof.Position;
import battleship.coach.puzzles.PuzzleSet;
import battleship.coach.sheets.Sheet;
import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.MoveJson;
import battleship.formats.record.GameRecord;
import battleship.rules.RefusedException;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The coach in a page's worker. Each question brings the stored progress and the time, and its answer has what to store. */
public final class PageCoach {
    /** Work goes on for this long before the page hears of it, in milliseconds. */
    private static final long SLICE = 120;

    private final PageStore store = new PageStore();
    private final Map<String, Fields> records = new LinkedHashMap<>();
    private final Coach coach;
    private String time = "";
    private Sheet sheet = new Sheet("", Message.verbatim(""));

    /** Rises with each move, so that a second tap on a sheet that has gone does nothing. */
    private int turn;

    private static final class PageStore implements Store {
        List<String> lines = new ArrayList<>();
        final List<String> added = new ArrayList<>();
        boolean isReplaced;

        @Override
        public String name() {
            return "IndexedDB";
        }

        @Override
        public List<String> read() {
            return lines;
        }

        @Override
        public void add(String line) {
            lines.add(line);
            added.add(line);
        }

        @Override
        public void replace(List<String> readable) {
            lines.clear();
            isReplaced = true;
            readable.forEach(this::add);
        }
    }

    private final class PageGames implements OwnGames {
        @Override
        public List<String> names() {
            return List.copyOf(records.keySet());
        }

        @Override
        public Optional<OwnGame> read(String name) {
            try {
                return Optional.ofNullable(records.get(name)).flatMap(game -> {
                    View end = GameRecord.read(game.text("record")).last().publicView();
                    return MoveJson.readSeat(game, "seat", end.setup()).flatMap(seat -> OwnGame.of(end, seat));
                });
            } catch (BadInput | RefusedException unreadable) {
                return Optional.empty();
            }
        }
    }

    public PageCoach(PuzzleSet puzzles, RandomGenerator random) {
        coach = new Coach(puzzles, new ProgressLog(store, () -> time), new PageGames(), random);
    }

    /** The question is {@code open}, {@code choose}, {@code cell}, {@code fleet} or {@code work}. */
    public String answer(String question, String json) {
        Fields body = new Fields(Json.readObject(json));
        time = body.text("time");
        store.lines = new ArrayList<>(body.texts("progress"));
        store.added.clear();
        store.isReplaced = false;
        if (body.has("games")) {
            records.clear();
            body.objects("games", Message.of("expected.object")).forEach(game -> records.put(game.text("id"), game));
        }
        if (question.equals("open") || body.number("turn") == turn) {
            sheet = next(question, body).orElse(sheet);
            turn += question.equals("work") ? 0 : 1;
        }
        ObjectNode answer = Json.object().put("isReplaced", store.isReplaced);
        store.added.forEach(answer.putArray("added")::add);
        ObjectNode shown = SheetJson.write(sheet).put("turn", turn);
        coach.trouble().ifPresent(why -> shown.set("trouble", MessageJson.write(why)));
        return Json.write(answer.set("sheet", shown));
    }

    private Optional<Sheet> next(String question, Fields body) {
        return switch (question) {
            case "open" -> Optional.of(coach.open(body.text("place")));
            case "choose" ->
                Optional.of(sheet.actions.get(body.number("action")).next().get());
            case "cell" ->
                sheet.onCell.map(
                        next -> next.apply(Codes.cells(body.text("cell")).get(0)));
            case "fleet" ->
                sheet.onFleet.map(next -> next.apply(FleetJson.readShips(body, "ships", Position.DUEL)
                        .then(fleet -> Dock.empty(Position.RULES).placeAll(fleet.ships()))
                        .then(Dock::launch)
                        .orElseThrow()));
            case "work" -> Optional.of(sheet.workedOn(SLICE));
            default -> throw new IllegalArgumentException(question);
        };
    }
}
