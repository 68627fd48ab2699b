package battleship.app.study;

import battleship.app.options.CommonOptions;
import battleship.console.draw.Ink;
import battleship.console.screen.Dialogue;
import battleship.console.screen.Screen;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.formats.json.Json;
import battleship.formats.json.OddsJson;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Rules;
import battleship.rules.notation.ShotLog;
import battleship.rules.words.Message;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.review.PaperOdds;
import battleship.terminal.Io;
import battleship.terminal.Keyboard;
import battleship.terminal.review.OddsPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Show where the ships can be, given a log of shots such as E5 miss. On a terminal, with no log, it asks for them.")
public final class OddsCommand implements Callable<Integer> {
    private final Io io;

    @Option(names = "--rules", paramLabel = "R", description = CommonOptions.RULES_HELP)
    private String rules = "classic";

    @Option(names = "--exact", description = "Count exactly, even where that is slow.")
    private boolean exact;

    @Option(names = "--json", description = "One line of JSON for each log.")
    private boolean json;

    @Parameters(paramLabel = "LOG", description = "Shot logs. Default: standard input.")
    private List<Path> logs = new ArrayList<>();

    public OddsCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        Rules chosen = CommonOptions.rules(rules);
        if (logs.isEmpty() && io.isTerminal() && !json) {
            Screen board = page().board(chosen).orElseThrow();
            Dialogue.hold(board, io.display(), new Keyboard(io.in()));
        } else if (logs.isEmpty()) {
            io.display().print(result(TextFile.read(io.in()), chosen, io::complain));
        }
        for (Path file : logs) {
            List<String> result = TextFile.read(
                    file,
                    text -> result(
                            text,
                            chosen,
                            skipped ->
                                    io.complain(new BadInput(skipped).in(file).sentence())));
            if (logs.size() > 1 && !json) {
                io.display().say(Ink.HEADING, Message.verbatim(file.toString()));
            }
            io.display().print(result);
            io.out().flush();
        }
        return 0;
    }

    private List<String> result(String text, Rules chosen, Consumer<Message> skipped) {
        ShotLog log = ShotLogFile.parse(text, chosen);
        log.skipped().forEach(skipped);
        PaperOdds odds = PaperOdds.of(log, page().patience()).match(counted -> counted, refusal -> {
            throw new BadInput(refusal.sentence());
        });
        return json
                ? List.of(Json.write(OddsJson.write(
                        chosen, odds.odds().layouts(), odds.odds().cells(), odds.heat())))
                : page().of(log, odds);
    }

    private OddsPage page() {
        return new OddsPage(io.display(), exact ? Oddsmaker.Patience.ENDLESS : Oddsmaker.Patience.USUAL);
    }
}
