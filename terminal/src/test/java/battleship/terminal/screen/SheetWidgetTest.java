package battleship.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.coach.proof.Proof;
import battleship.coach.puzzles.Exercise;
import battleship.coach.puzzles.PuzzleSet;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.formats.Languages;
import battleship.rules.Cell;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import battleship.terminal.Io;
import battleship.terminal.Warnings;
import battleship.terminal.coach.CoachScreens;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetWidgetTest {
    private static final ScreenSize SIZE = new ScreenSize(80, 24);
    private static final String UP = "\u001b[A";
    private static final String DOWN = "\u001b[B";
    private static final String RIGHT = "\u001b[C";

    @TempDir
    Path data;

    @AfterEach
    void speakEnglish() {
        Language.use(Language.ENGLISH, Languages::all);
    }

    private String at(String place, String keys) {
        return Viewer.after(screens().open(place), keys, SIZE);
    }

    /** Once it has been answered. */
    private String inAPuzzle(String keys) {
        Proof proof = PuzzleSet.shipped().entries().get(1).puzzle().proof();
        Exercise exercise = new Exercise("", Message.verbatim(""), Message.of("coach.next-puzzle"), () -> null);
        return Viewer.after(screens().of(exercise.explain(proof, proof.best().get(0))), keys, SIZE);
    }

    private CoachScreens screens() {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        Io io = new Io(InputStream.nullInputStream(), nowhere, nowhere, Medium.TERMINAL, data);
        return CoachScreens.of(io, new Warnings(io), Optional.empty());
    }

    @Test
    void aLessonIsPlayedByArrowsByTypingAndByTheMouse() {
        String clickOnC4 = "\u001b[<0;11;6M";

        assertThat(at("lessons-following", UP + "\r")).contains("C2: hit.", "[X]");
        assertThat(at("lessons-following", "c2\r" + clickOnC4)).contains("Well done!", ">1 Go on", "Enter goes on");
        assertThat(at("lessons-following", "c2\rc4\r\r")).contains("2/3");
    }

    @Test
    void anAnswerScrollsToItsLayoutsAndIsPlayedOut() {
        assertThat(inAPuzzle("")).contains("Right!", "The layouts that were left", "more ↓");
        assertThat(inAPuzzle(DOWN)).contains("more ↑").doesNotContain("Right!");
        assertThat(inAPuzzle(RIGHT + "\r")).contains("Sink what is left.", "1 See the answer");
    }

    @Test
    void bracketsEncloseTheBestFiguresAndThePlayersOwn() {
        Sea sea = new Sea(6);
        for (int column = 0; column < sea.size; column++) {
            sea.write(new Cell(column, 0), Message.verbatim("5." + column), 0, Message.verbatim(""));
        }
        sea.advised.addAll(List.of(new Cell(1, 0), new Cell(2, 0)));
        sea.chosen = Optional.of(new Cell(5, 0));

        assertThat(new SheetLines(Palette.PLAIN, 80).stacked(new Sheet("", Message.verbatim("")).show(sea)))
                .contains(" 1  5.0[5.1|5.2]5.3 5.4(5.5)");
    }

    @Test
    void everyMenuAndAnswerFitsInEveryLanguage() {
        for (Language language : Languages.all()) {
            Language.use(language, Languages::all);
            for (String place : List.of("", "lessons", "themes")) {
                assertThat(at(place, "")).doesNotContain("{");
            }
            assertThat(inAPuzzle("")).contains(Message.of("coach.play-out").text());
        }
    }
}
