package battleship.formats.record;

import battleship.formats.input.BadInput;
import battleship.formats.input.LineReader;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.json.SetupJson;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Replays a record through the rules. A torn last line is left out; any other damage is a fault. */
final class RecordReader {
    private final LineReader reader;
    private final RecordLines lines = new RecordLines("");
    private final List<Game> games = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();

    RecordReader(InputStream in) {
        reader = new LineReader(in);
    }

    GameRecord read() throws IOException {
        GameRecord.Tail tail = new GameRecord.Tail(0, "", false, false);
        int number = 0;
        for (LineReader.Line line = reader.next(); line != null; line = reader.next()) {
            number++;
            boolean unfinished = line.end() == LineReader.End.END_OF_INPUT;
            if (line.end() == LineReader.End.TOO_LONG) {
                throw BadInput.atLine(number, Message.of("file.line-too-long"));
            }
            if (line.text().isBlank()) {
                continue;
            }
            if (unfinished && !games.isEmpty() && !isWhole(line.text())) {
                tail = new GameRecord.Tail(tail.offset(), tail.check(), false, true);
                break;
            }
            take(number, line.text());
            tail = new GameRecord.Tail(reader.consumed(), lines.lastCheck(), unfinished, false);
        }
        if (games.isEmpty()) {
            throw new BadInput(Message.of("record.empty"));
        }
        return new GameRecord(List.copyOf(games), List.copyOf(moves), tail);
    }

    private static boolean isWhole(String line) {
        try {
            Json.readObject(line);
            return true;
        } catch (BadInput torn) {
            return false;
        }
    }

    private void take(int number, String text) {
        try {
            if (games.isEmpty()) {
                header(text.replaceFirst("^\uFEFF", ""));
            } else {
                move(Json.readObject(text));
            }
        } catch (BadInput fault) {
            throw BadInput.atLine(
                    number,
                    games.isEmpty()
                            ? fault.sentence()
                            : Message.of("record.damaged").with("fault", fault.sentence()));
        }
    }

    private void header(String text) {
        ObjectNode json = isWhole(text) ? Json.readObject(text) : Json.object();
        if (!json.path("format").asText().equals(RecordLines.FORMAT)) {
            throw new BadInput(Message.of("record.not-a-record"));
        }
        Fields header = new Fields(json);
        if (header.number("version") > RecordLines.VERSION) {
            throw new BadInput(Message.of("record.too-new")
                    .with("version", header.number("version"))
                    .with("newest", RecordLines.VERSION));
        }
        lines.verify(json);
        games.add(Game.start(SetupJson.read(header)));
    }

    private void move(ObjectNode json) {
        lines.verify(json);
        Game game = games.get(games.size() - 1);
        Fields fields = new Fields(json);
        Move move = MoveJson.read(fields, game.setup());
        games.add(fields.accepted("move", game.play(move)));
        moves.add(move);
    }
}
