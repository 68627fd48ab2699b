package battleship.console.screen;

import battleship.rules.text.Text;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The words that work at every prompt. */
enum Command {
    HELP {
        @Override
        Screen at(Question question) {
            return question.saying(
                    Stream.concat(question.help().stream(), Stream.of("At any prompt: help, rules, resign, quit."))
                            .toList());
        }
    },
    RULES {
        @Override
        Screen at(Question question) {
            return question.saying(question.rules());
        }
    },
    RESIGN {
        @Override
        Screen at(Question question) {
            return question.resign();
        }
    },
    QUIT {
        @Override
        Screen at(Question question) {
            return question.quit();
        }
    };

    private static final Map<String, Command> WORDS =
            Map.of("HELP", HELP, "?", HELP, "RULES", RULES, "RESIGN", RESIGN, "QUIT", QUIT, "EXIT", QUIT);

    static Optional<Command> typed(String line) {
        return Optional.ofNullable(WORDS.get(Text.key(line)));
    }

    abstract Screen at(Question question);
}
