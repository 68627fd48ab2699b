package battleship.app.study;

import battleship.app.options.CommonOptions;
import battleship.console.draw.Layout;
import battleship.formats.RulesFile;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.notation.RuleBook;
import battleship.terminal.Io;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "List the presets, or print one as a rules file to start house rules from.")
public final class RulesCommand implements Runnable {
    private final Io io;

    @Parameters(paramLabel = "R", arity = "0..1", description = "A preset, or a rules file to check.")
    private @Nullable String name;

    public RulesCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        if (name != null) {
            io.out().print(RulesFile.print(CommonOptions.rules(name)));
            return;
        }
        for (Preset preset : Preset.values()) {
            Rules rules = preset.rules();
            io.display()
                    .print(List.of(Layout.padRight(rules.name(), 13)
                            + Layout.padRight(rules.board().toString(), 7)
                            + RuleBook.about(preset).text()));
        }
    }
}
