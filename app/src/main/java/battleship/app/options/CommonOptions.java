package battleship.app.options;

import battleship.formats.RulesFile;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.formats.json.Spelling;
import battleship.formats.record.GameRecord;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.words.Message;
import battleship.terminal.Io;
import java.io.File;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Options that several commands share. */
public final class CommonOptions {
    public static final String RULES_HELP = "A preset (see battleship rules) or a rules file. Default: classic.";
    public static final String SEAS_HELP = "Where the fleets lie: separate (default), shared or overlap.";
    public static final String TEAMS_HELP =
            "Four, six or eight players form so many equal teams, which take the seats in rotation.";
    public static final String ANONYMOUS_HELP =
            "On shared or overlapping seas, only the victim knows whose ship was hit.";
    public static final String SEED_HELP = "Makes the run repeatable.";

    private CommonOptions() {}

    public static Rules rules(String presetOrFile) {
        Optional<Preset> preset = Preset.named(presetOrFile);
        if (preset.isPresent()) {
            return preset.get().rules();
        }
        if (!new File(presetOrFile).exists()) {
            List<String> presets = Arrays.stream(Preset.values())
                    .map(each -> each.rules().name())
                    .toList();
            Message advice = Spelling.suggestion(presetOrFile, presets)
                    .orElse(Message.of("flag.presets").withTexts("presets", presets));
            throw new BadInput(
                    Message.of("flag.unknown-rules").with("text", presetOrFile).with("advice", advice));
        }
        return TextFile.read(Path.of(presetOrFile), RulesFile::parse);
    }

    public static GameRecord record(Path file, Io io) {
        GameRecord record = GameRecord.read(file);
        if (record.tail().torn()) {
            io.complain(Message.of("saved.torn").with("file", file.toString()));
        }
        return record;
    }

    public static RandomGenerator random(@Nullable Long seed) {
        return seed == null ? new SecureRandom() : new SplittableRandom(seed);
    }

    /** For the commands that speak only English. */
    public static void require(boolean isRight, String otherwise) {
        if (!isRight) {
            throw new BadInput(otherwise);
        }
    }

    public static void atLeastOne(String option, long number) {
        if (number < 1) {
            throw new BadInput(
                    Message.of("flag.at-least-one").with("flag", option).with("number", number));
        }
    }
}
