package battleship.dojo.check;

import battleship.formats.input.BadInput;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The code cells of a Jupyter notebook, as one Python file. */
final class Notebook {
    static final String EXTENSION = "ipynb";

    private static final Pattern SOURCE = Pattern.compile("(/cells/\\d+)/source(/\\d+)?");
    private static final Pattern MAGIC = Pattern.compile("^(\\s*)(%%?[a-zA-Z]|![^=]).*");

    private final StringBuilder code = new StringBuilder();
    private final List<Integer> lines = new ArrayList<>();

    Notebook(String json) {
        ObjectMapper mapper = new ObjectMapper();
        try (JsonParser tokens = mapper.createParser(json)) {
            JsonNode whole = mapper.readTree(json);
            if (!whole.path("cells").isArray()) {
                throw new BadInput("This notebook has no list of cells.");
            }
            // Only the stream of tokens knows the lines of the file.
            for (JsonToken token = tokens.nextToken(); token != null; token = tokens.nextToken()) {
                Matcher source = SOURCE.matcher(
                        tokens.getParsingContext().pathAsPointer().toString());
                if (token == JsonToken.VALUE_STRING
                        && source.matches()
                        && whole.at(source.group(1) + "/cell_type").asText().equals("code")) {
                    add(tokens.getText(), tokens.currentTokenLocation().getLineNr());
                }
            }
        } catch (IOException malformed) {
            throw new BadInput("This notebook is not JSON.");
        }
    }

    String code() {
        return code.toString();
    }

    /** The line of the notebook that holds this row of the code. */
    int line(int row) {
        return lines.get(Math.min(row, lines.size() - 1));
    }

    private void add(String source, int lineInFile) {
        source.lines().forEach(line -> {
            code.append(MAGIC.matcher(line).replaceFirst("$1pass")).append('\n');
            lines.add(lineInFile);
        });
    }
}
