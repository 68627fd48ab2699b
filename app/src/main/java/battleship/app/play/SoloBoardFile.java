package battleship.app.play;

import battleship.console.solo.Square;
import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.rules.Limit;
import battleship.rules.words.Message;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the solo assignment's board: a JSON array of rows of cells. It may be pasted from JavaScript. */
final class SoloBoardFile {
    private final JsonParser tokens;
    private final List<List<Square>> rows = new ArrayList<>();

    private SoloBoardFile(JsonParser tokens) {
        this.tokens = tokens;
    }

    static List<List<Square>> parse(String text) {
        JsonMapper mapper = JsonMapper.builder()
                .enable(
                        JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                        JsonReadFeature.ALLOW_SINGLE_QUOTES,
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try (JsonParser tokens = mapper.createParser(text)) {
            return new SoloBoardFile(tokens).board();
        } catch (IOException impossibleForAString) {
            throw BadInput.of(impossibleForAString);
        }
    }

    private List<List<Square>> board() {
        try {
            require(tokens.nextToken() == JsonToken.START_ARRAY);
            while (tokens.nextToken() != JsonToken.END_ARRAY) {
                require(tokens.currentToken() == JsonToken.START_ARRAY);
                rows.add(row());
            }
            require(!rows.isEmpty() && tokens.nextToken() == null);
            return rows;
        } catch (IOException malformed) {
            JsonLocation where = tokens.currentLocation();
            throw BadInput.atLine(where.getLineNr(), Message.of("solo.not-json").with("column", where.getColumnNr()));
        }
    }

    private List<Square> row() throws IOException {
        int line = line();
        requireRoom(Limit.ROWS, rows.size());
        String label = Character.toString('A' + rows.size());
        List<Square> row = new ArrayList<>();
        while (tokens.nextToken() != JsonToken.END_ARRAY) {
            require(tokens.currentToken() == JsonToken.START_OBJECT);
            requireRoom(Limit.COLUMNS, row.size());
            row.add(square(label + row.size()));
        }
        require(!row.isEmpty());
        if (!rows.isEmpty() && row.size() != rows.get(0).size()) {
            throw BadInput.atLine(
                    line,
                    Message.of("solo.row-length")
                            .with("row", label)
                            .with("length", row.size())
                            .with("first", rows.get(0).size()));
        }
        return row;
    }

    private Square square(String name) throws IOException {
        int line = line();
        Fields cell = new Fields(tokens.<JsonNode>readValueAsTree());
        try {
            cell.allowOnly(List.of("type", "id", "hit"));
            // An option may be left out, but a text may not.
            cell.text("type");
            return new Square(
                    cell.option("type", Square.Type.EMPTY),
                    cell.has("id") ? cell.number("id") : 0,
                    cell.flag("hit") ? Square.State.HIT : Square.State.UNTRIED);
        } catch (BadInput fault) {
            throw BadInput.atLine(
                    line, Message.of("solo.at-cell").with("cell", name).with("fault", fault.sentence()));
        }
    }

    private void requireRoom(Limit limit, int taken) {
        if (taken == limit.most()) {
            throw BadInput.atLine(
                    line(), limit.exceededBy(taken + 1L).findAny().orElseThrow().sentence());
        }
    }

    private void require(boolean isABoardSoFar) {
        if (!isABoardSoFar) {
            throw BadInput.atLine(Math.max(1, line()), Message.of("solo.not-a-board"));
        }
    }

    private int line() {
        return tokens.currentTokenLocation().getLineNr();
    }
}
