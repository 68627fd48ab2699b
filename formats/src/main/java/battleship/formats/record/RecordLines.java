package battleship.formats.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.json.SetupJson;
import battleship.rules.CellNames;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * The lines of a record. Each ends with a checksum of itself and of the checksum before it, so a changed, missing
 * or misplaced line is found even where it would make a legal game.
 */
public final class RecordLines {
    static final String FORMAT = "battleship-record";
    /** Version 1 has the same lines, with fewer rules. */
    static final int VERSION = 2;

    private static final String CHECK = "check";

    private String lastCheck;

    /** Goes on from the line with this checksum. */
    public RecordLines(String lastCheck) {
        this.lastCheck = lastCheck;
    }

    /** A whole record. */
    public static String of(Setup setup, List<Move> moves) {
        RecordLines lines = new RecordLines("");
        StringBuilder text = new StringBuilder(lines.header(setup));
        moves.forEach(move -> text.append(lines.move(move, setup.rules().cellNames())));
        return text.toString();
    }

    String header(Setup setup) {
        return sealed(
                Json.object().put("format", FORMAT).put("version", VERSION).setAll(SetupJson.write(setup)));
    }

    public String move(Move move, CellNames labels) {
        return sealed(MoveJson.write(move, labels));
    }

    /** Takes the next line of a record that is being read. */
    void verify(ObjectNode line) {
        String stated = line.path(CHECK).asText();
        line.remove(CHECK);
        if (!stated.equals(checksum(line))) {
            throw new BadInput(Message.of("record.checksum"));
        }
        lastCheck = stated;
    }

    String lastCheck() {
        return lastCheck;
    }

    private String sealed(ObjectNode line) {
        lastCheck = checksum(line);
        return Json.write(line.put(CHECK, lastCheck)) + "\n";
    }

    private String checksum(ObjectNode line) {
        CRC32 crc = new CRC32();
        crc.update((lastCheck + Json.write(line)).getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
