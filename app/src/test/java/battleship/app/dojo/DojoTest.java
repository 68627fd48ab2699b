package battleship.app.dojo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Launcher;
import battleship.app.Run;
import battleship.formats.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class DojoTest {
    private static final Path PYTHON_ANSWER = Launcher.CHECKOUT.resolve("dojo/src/main/python/battleship.py");

    /** The body of a shell loop that passes the first step. */
    private static final String MISSES = "case $line in fire*) answer=miss;; *) answer=ok;; esac";

    @TempDir
    Path folder;

    private Run dojo(String command, Object... arguments) {
        Object[] all = new Object[arguments.length + 2];
        all[0] = "dojo";
        all[1] = command;
        System.arraycopy(arguments, 0, all, 2, arguments.length);
        return Run.of(folder, "", all);
    }

    @Test
    void startWritesNothingWhereAnyOfItsFilesIs() throws IOException {
        Files.writeString(folder.resolve("test_game.py"), "mine");
        Files.writeString(folder.resolve("src"), "mine");
        Files.createSymbolicLink(folder.resolve("game.js"), folder.resolve("elsewhere"));

        assertThat(dojo("start", folder, "--language", "python").refused()).contains("test_game.py is there already");
        assertThat(dojo("start", folder).refused()).contains("src is there already");
        assertThat(dojo("start", folder, "--language", "javascript").refused()).contains("game.js is there already");
        assertThat(dojo("start", folder, "--language", "cobol").refused()).contains("cobol", "python", "any");
        assertThat(dojo("start", folder, "--kata", "solo", "--language", "go").refused())
                .contains("Choose java, python, javascript, typescript, or any");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("test_game.py", "src", "game.js");
        assertThat(folder.resolve("test_game.py")).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"no-conditionals, battleship dojo test \"YOUR COMMAND\"", "solo, \\_/  \\___/ \\___/"})
    void anyLanguageGetsTheBriefAlone(String kata, String inTheBrief) {
        dojo("start", folder.resolve("ours"), "--kata", kata, "--language", "any")
                .ok();

        assertThat(folder.resolve("ours").toFile().list()).containsExactly("README.md");
        assertThat(folder.resolve("ours/README.md"))
                .content(UTF_8)
                .contains(inTheBrief)
                .doesNotContainPattern("\\{\\w+}");
    }

    @ParameterizedTest
    @CsvSource({
        "a.py, x = 1, '', 0, 0 conditionals",
        "a.py, x = a or b, '', 1, a.py:1: short-circuit or.",
        "a.py, {True: hit}[a in b], '', 1, a.py:1: true or false picks a value",
        "eslint.config.js, x = 1, '', 2, There is no source file here",
        "a.py, assert x, '', 0, a.py:1: warning: assert",
        "a.py, assert x, --strict, 1, 1 warning",
        "a.py, x = = 1, '', 2, a.py: Cannot parse line 1",
        "a.rb, x = 1, '', 2, a.rb: Not checked",
        "a\u001b.py, x = a or b, '', 1, a<U+001B>.py:1:"
    })
    void checkSaysByItsStatusWhatItFound(String name, String code, String flag, int status, String said)
            throws IOException {
        Files.writeString(folder.resolve(name), code);

        Run run = flag.isEmpty() ? dojo("check", folder) : dojo("check", folder, flag);

        assertThat(run.out() + run.err()).contains(said);
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void thePythonAnswerPassesEveryStepInOneRun() {
        Bots.assumeInstalled("python3");
        String command =
                "echo run >>" + Shell.quote(folder + "/runs") + "; python3 -S " + Shell.quote(PYTHON_ANSWER.toString());

        assertThat(dojo("test", "--extras", "--seed", 1, command).ok())
                .contains("passed  1. ", "passed  8. ", "and both extras");
        assertThat(folder.resolve("runs")).hasContent("run");
    }

    @Test
    void oneStepCanBeRunAlone() {
        String command = "while read -r line; do " + MISSES + "; echo $answer; done";

        assertThat(dojo("test", "--step", 1, command).ok()).isEqualTo("passed  1. A shot at water misses\n");
        assertThat(dojo("test", "--step", 7, command).out()).startsWith("FAILED  7. ");
        assertThat(dojo("test", "--step", 9, command).refused()).contains("--step must be from 1 to 8");
    }

    @Test
    void aLaterStepsCrashDoesNotFailAnEarlierStep() {
        String command =
                "lines=$(cat); case $lines in *status*) exit 3;; esac; echo \"$lines\" | while read -r line; do "
                        + MISSES + "; echo $answer; done";

        assertThat(dojo("test", "--timeout", 1, command).out()).contains("passed  1. ", "FAILED  2. ");
    }

    /** Each is a slip that a pair might make, put into the model answer. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    2; "Destroyer": (0, 1); "Destroyer": (0,)
                    2; shot in ship.cells; shot == min(ship.cells)
                    3; sunk {self.name}; sunk Carrier
                    4; 9, 10)}; 9, 10, 11)}
                    4; for other in self.ships; for other in self.ships[:0]
                    5; self.fleets[1].shots; self.fleets[0].shots | self.fleets[1].shots
                    5; "already tried", self; "already tried", Battle(self.fleets[::-1])
                    6; Over(shooter.owner); Over(target.owner)
                    7; zip(shooter.afloat(); zip(shooter.ships
                    8; (*rivals, shooter); (rivals[0], shooter, *rivals[1:])
                    """)
    void aSlipFailsTheStepThatIsAboutIt(int step, String right, String wrong) throws IOException {
        Bots.assumeInstalled("python3");
        String answer = Files.readString(PYTHON_ANSWER);
        assertThat(answer).containsOnlyOnce(right);
        Path program = Files.writeString(folder.resolve("slip.py"), answer.replace(right, wrong));

        Run run = dojo("test", "--extras", "--seed", 1, "--", "python3", "-S", program);

        assertThat(run.out())
                .contains(
                        "FAILED  " + step + ". ",
                        "Sent:  ",
                        "Expected: ",
                        "Got:  ",
                        "Why:  ",
                        "--step " + step + " --seed 1.");
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo $answer; done",
                "echo $answer; done | sed -n 'H;${x;s/^.//;p;}'",
                "printf '%s\\r\\n' $answer; done",
                "printf 'Your move: %s\\n> ' $answer; done",
                "echo 'Your move?'; echo \"$line\"; echo $answer; done",
                "printf '\\033[32m%s\\033[0m\\n' $answer | tr kis KIS; done",
                "echo $answer; head -c 100000 /dev/zero >&2; done; exit 3"
            })
    void anAnswerCountsHoweverItIsWritten(String ending) {
        Run run = dojo("test", "while read -r line; do " + MISSES + "; " + ending);

        assertThat(run.out()).contains("passed  1. ", "FAILED  2. ", "Expected: hit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    echo broken >&2; exit 3       | a crash: it exited with status 3 | broken
                    sleep 60 & exit 3             | a crash: it exited with status 3 | Expected: ok
                    cat                           | no answer: it exited with status 0 | Expected: ok
                    exec >&-; sleep 60            | it closed its standard output    | Expected: ok
                    yes                           | flood: it wrote over 10,000 lines | Expected: ok
                    yes ok                        | flood: it wrote over 10,000 lines | Expected: miss
                    yes 'Your move?'              | flood: it wrote over 10,000 lines | Expected: ok
                    cat /dev/zero                 | flood: it wrote a line of over   | Expected: ok
                    cat /dev/zero >&2             | flood: it wrote over 16 MiB      | Expected: ok
                    printf 'Hello\\007 there\\n'  | Hello<U+0007> there              | write it to standard error
                    """)
    void aBrokenProgramFailsWithItsReason(String command, String reason, String more) {
        Run run = dojo("test", command);

        assertThat(run.out()).contains("FAILED  1. ", reason, more).hasSizeLessThan(4_000);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void silenceFailsAndLeavesNoProcessBehind() throws Exception {
        Path pid = folder.resolve("pid");

        Run run = dojo(
                "test", "--step", 1, "--timeout", 1, "sleep 60 & echo $! >" + Shell.quote(pid.toString()) + "; wait");

        assertThat(run.out()).contains("Got:      silence for 1 s.");
        assertThat(run.status()).isEqualTo(1);
        // A process that has ended and is not yet reaped has no command.
        long child = Long.parseLong(Files.readString(pid).strip());
        for (int wait = 0; wait < 100 && isRunning(child); wait++) {
            TimeUnit.MILLISECONDS.sleep(50);
        }
        assertThat(isRunning(child)).isFalse();
    }

    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    @Test
    void badArgumentsAreRefused() {
        assertThat(dojo("test", "no-such-program").refused())
                .contains("\"no-such-program\" is not a command that runs");
        assertThat(dojo("test", " ").refused()).contains("empty");
        assertThat(dojo("test", "cat", "--timeout", 0).refused()).contains("--timeout");
        assertThat(dojo("test").refused()).contains("empty");
        assertThat(dojo("test", "cat", "--csv", "a.csv").refused()).contains("need --kata solo");
        assertThat(dojo("check", folder.resolve("gone")).refused()).contains("gone: No such file");
        assertThat(Run.of(folder, "", "dojo").refused()).contains("subcommand");
    }
}
